"""The published folder: which builds it keeps, what it deletes, and who may read it."""

import os
import shutil
import stat
from datetime import datetime, timedelta
from itertools import count

import duckdb
import pyarrow as pa
import pyarrow.parquet as pq
import pytest
from dbt.adapters.duckdb.credentials import DuckDBCredentials

from profiles.trailcast_plugin import Plugin, Publisher
from profiles.trailcast_plugin.access import denied_bits
from report.__main__ import save

MINUTES = count()


@pytest.fixture
def publisher(tmp_path):
    (tmp_path / "w.duckdb").touch()
    return Publisher(tmp_path / "w.duckdb")


def draft(publisher, build, marts=("context_scores",), is_listed=True):
    publisher.start(build)
    started_at = datetime(2025, 1, 1) + timedelta(minutes=next(MINUTES))
    tables = {mart: {"build": [build]} for mart in marts}
    tables["build_status"] = {"build_id": [build], "started_at": [started_at], "data_key": ["key"]}
    if is_listed:
        tables["mart_builds"] = {"mart": list(tables)}
    for name, columns in tables.items():
        pq.write_table(pa.table(columns), publisher.draft(build) / f"{name}.parquet")


def publish(publisher, *builds, **options):
    for build in builds:
        draft(publisher, build, **options)
        publisher.finish(build)


def names(folder):
    return {path.name for path in folder.iterdir()}


def visible(publisher):
    return pq.read_table(publisher.current / "context_scores.parquet")["build"].to_pylist()


def mode(path):
    return stat.S_IMODE(path.stat().st_mode)


def test_the_last_three_builds_are_kept(publisher):
    publish(publisher, "e", "d", "c", "b", "a")
    assert names(publisher.root) == {"current", ".build-c", ".build-b", ".build-a"}
    assert visible(publisher) == ["a"]


@pytest.mark.parametrize("is_listed", [True, False])
def test_only_trailcasts_own_files_are_deleted(publisher, is_listed):
    publish(publisher, "first", is_listed=is_listed)
    shutil.copytree(publisher.current, publisher.root / ".build-my-copy")
    for name in ("notes.txt", "audiences.parquet"):
        (publisher.current / name).write_text("mine")
    publish(publisher, "b", "c", "d", "e", marts=["audiences"])
    assert names(publisher.folder("first")) == {"notes.txt", "audiences.parquet"}
    assert "context_scores.parquet" in names(publisher.root / ".build-my-copy")


def test_a_current_that_is_no_link_is_left_alone(publisher):
    draft(publisher, "a")
    publisher.current.write_text("mine")
    assert publisher.finish("a") == ""
    assert publisher.current.read_text() == "mine"


def test_publishing_that_was_cut_short_is_never_seen_and_is_cleared_later(publisher):
    publish(publisher, "first")
    draft(publisher, "killed")
    assert visible(publisher) == ["first"]
    publish(publisher, "last")
    assert names(publisher.root) == {"current", ".build-first", ".build-last"}


def test_results_are_carried_over_by_copy_where_there_are_no_hard_links(publisher, monkeypatch):
    def refuse(*_):
        raise OSError("not supported")

    monkeypatch.setattr("pathlib.Path.hardlink_to", refuse)
    publish(publisher, "full")
    draft(publisher, "morning", marts=[])
    assert [publisher.carry_over("morning", mart, mart) for mart in ("context_scores", "absent")] == [True, False]
    publisher.finish("morning")
    assert visible(publisher) == ["full"]


def test_every_build_kept_is_closed_to_those_whom_the_warehouse_shuts_out(publisher):
    publish(publisher, "open")
    publisher.warehouse.chmod(0o600)
    publish(publisher, "closed")
    assert {mode(path) for path in [publisher.root, *publisher.root.rglob("*")]} == {0o600, 0o700}


@pytest.mark.parametrize(
    ("warehouse_mode", "is_same_group", "denied"),
    [(0o644, True, 0o022), (0o640, True, 0o027), (0o640, False, 0o077), (0o664, False, 0o022)],
)
def test_another_group_counts_as_others(publisher, warehouse_mode, is_same_group, denied):
    publisher.warehouse.chmod(warehouse_mode)
    assert denied_bits(publisher.warehouse, publisher.warehouse.stat().st_gid + (not is_same_group)) == denied


def test_the_report_is_no_more_readable_than_the_warehouse(publisher, tmp_path):
    report = tmp_path / "w.report.html"
    report.write_text("old")
    report.chmod(0o644)
    publisher.warehouse.chmod(0o600)
    save("new", report, publisher.warehouse)
    assert (report.read_text(), mode(report), names(tmp_path)) == ("new", 0o600, {"w.duckdb", report.name})


def test_spill_files_are_no_more_readable_than_the_warehouse(tmp_path):
    path = tmp_path / "w.duckdb"
    duckdb.connect(path).close()
    path.chmod(0o600)
    umask = os.umask(0o022)
    try:
        Plugin("trailcast", {}).update_connection_config(DuckDBCredentials(path=str(path), database="w"), {})
        with duckdb.connect(path, config={"memory_limit": "20MB", "threads": 1}) as connection:
            connection.execute("create table logged as select 1")
            connection.execute("create temporary table spilt as select hash(range) from range(5000000)")
            made = {file.name: mode(file) for file in tmp_path.rglob("*")}
    finally:
        os.umask(umask)
    assert {"w.duckdb.wal", "w.duckdb.tmp"} < made.keys()
    assert set(made.values()) == {0o600, 0o700}
