"""No text from the log with fewer than five visitors reaches a published file, the report or the console."""

import duckdb
import pytest

from report.marts import read_marts
from report.page import render
from support.private_log import SECRET, SECTIONS, SHARED_BY_FIVE


def published_files_with(warehouse, text):
    files = sorted(warehouse.path.with_suffix(".published").glob("current/*.parquet"))
    assert {"next_topics", "recommendations", "label_hosts", "run_info"} <= {file.stem for file in files}
    found = "select count(*) from read_parquet(?) as row where contains(lower(row::text), ?)"
    return {file.stem for file in files if duckdb.execute(found, [str(file), text]).fetchall() != [(0,)]}


@pytest.mark.parametrize("log", ["panel", pytest.param("one_site", marks=pytest.mark.slow)])
def test_no_secret_is_published_reported_or_printed(request, log):
    built = request.getfixturevalue(log)
    assert built.value("select count(*) from page_labels where contains(page, ?)", SECRET) >= 20
    assert published_files_with(built, SECRET) == set()
    assert SECRET not in render(read_marts(built.path)).lower()
    assert SECRET not in built.output.lower()
    assert published_files_with(built, SHARED_BY_FIVE) >= {"next_topics", "topic_shares", "label_hosts"}


@pytest.mark.slow
def test_a_rare_folder_takes_its_nearest_common_parent(one_site):
    assert one_site.rows("select distinct label from page_labels where page like ?", f"%/sport/{SECRET}%/share") == [
        ("sport",)
    ]
    labels = {label for (label,) in one_site.rows("select label from int_labels")}
    assert labels == {*SECTIONS, "sport", "arts", "cars", SHARED_BY_FIVE}
