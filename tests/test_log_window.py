"""`as_of` and `lookback_days` hide rows from every model, and stray dates move nothing. All logs here are synthetic."""

import csv
from datetime import datetime, timedelta

import duckdb
import pytest

from support.warehouse import NO_TESTS

pytestmark = pytest.mark.slow

START = datetime(2024, 3, 1)
AS_OF = START + timedelta(days=20)
SITE = "https://paper.example"
CORE = ("--select", "+data_quality", "+run_info", "+int_query_clicks", "+int_page_links", *NO_TESTS)
LIGHT = {"preset": "light", "path_label_depth": 2}

# 120 readers view a page each day up to AS_OF, the last of them exactly then.
VIEWS = [
    (f"reader-{reader}", AS_OF - timedelta(days=day, minutes=reader), f"{SITE}/section{reader % 3}/story{day % 4}", "")
    for reader in range(120)
    for day in range(20)
]
CLICKS = [("stories", f"{SITE}/section0/story{day % 4}", AS_OF - timedelta(days=day)) for day in range(20)]
READ = {
    "int_views": "*",
    "int_users": "*",
    "int_periods": "*",
    "int_log_days": "*",
    "int_as_of": "*",
    "int_main_site": "*",
    "int_pages": "*",
    "int_page_labels": "*",
    "int_labels": "*",
    "int_query_clicks": "*",
    "int_page_links": "*",
    "stg_inputs": "input_name, is_present",
}


def burst(user, start, url, referrer=""):
    return [(user, start + timedelta(seconds=second), url, referrer) for second in range(1, 3001)]


def upheaval(start):
    """Views that would make an outlier, turn a story into a section, unseat the main site and derive links."""
    return [
        *burst("a-heavy-user", start, "https://other.example/shop/toys/ball", f"{SITE}/section1/story1"),
        ("reader-1", start + timedelta(seconds=1), f"{SITE}/section0/story0/comments", ""),
    ]


def write_log(folder, views, clicks=CLICKS):
    folder.mkdir(exist_ok=True)
    inputs = {
        "page_views": ("user_id,viewed_at,url,referrer", views),
        "search_clicks": ("query,url,clicked_at", clicks),
    }
    for name, (header, rows) in inputs.items():
        with (folder / f"{name}.csv").open("w", newline="") as file:
            csv.writer(file).writerows([header.split(","), *rows])
    return LIGHT | {"data_dir": folder}


def all_read(warehouse):
    return {name: warehouse.rows(f"select {columns} from {name} order by all") for name, columns in READ.items()}


def build_all_read(warehouse, variables):
    return all_read(warehouse.build(*CORE, variables=variables))


def counts(warehouse, outcome):
    rows = warehouse.rows("select input_name, reason, row_count from data_quality where outcome = ?", outcome)
    return {(name, reason): count for name, reason, count in rows}


@pytest.fixture(scope="module")
def plain(built_once, tmp_path_factory):
    variables = write_log(tmp_path_factory.mktemp("plain"), VIEWS)
    return all_read(built_once("plain_log", *CORE, variables=variables))


def test_rows_after_as_of_change_nothing(plain, warehouse, tmp_path):
    later_click = ("stories", f"{SITE}/new/page", AS_OF + timedelta(seconds=1))
    variables = write_log(tmp_path / "log", VIEWS + upheaval(AS_OF), [*CLICKS, later_click])

    assert build_all_read(warehouse, variables | {"as_of": AS_OF}) == plain
    assert len(plain["int_views"]) == len(VIEWS)
    assert counts(warehouse, "set aside") == {("page_views", "after as_of"): 3001, ("search_clicks", "after as_of"): 1}
    assert warehouse.rows("select user_id, occurred_at, url, detail from set_aside_rows") == [(None,) * 4] * 2
    assert warehouse.value("select value from run_info where name = 'as_of_in_force'") == str(AS_OF)


def test_a_lookback_finds_as_of_despite_wrong_clocks_and_a_crawler(plain, warehouse, tmp_path):
    wrong_clocks = [("reader-2", datetime(2036, 1, 1), SITE, ""), *burst("crawler", datetime(2030, 1, 1), SITE)]
    # Over 5% of the rows in the window, but not of the input.
    undated = [("reader-3", "", SITE, "")] * 200
    older = [(user, time - timedelta(days=21), *rest) for user, time, *rest in VIEWS]
    old_click = ("stories", f"{SITE}/old/page", START - timedelta(seconds=1))
    variables = write_log(tmp_path / "log", VIEWS + older + wrong_clocks + undated, [*CLICKS, old_click])

    found = build_all_read(warehouse, variables | {"lookback_days": 20})
    assert found == plain
    assert counts(warehouse, "set aside") == {
        ("page_views", "after as_of"): 3001,
        ("page_views", "before lookback_days"): len(older),
        ("page_views", "no time"): 200,
        ("search_clicks", "before lookback_days"): 1,
    }


def test_stray_views_and_a_crawler_move_no_period(plain, warehouse, tmp_path):
    strays = [(f"reader-{n}", datetime(year, 1, 1), SITE, "") for n in range(8) for year in (2001, 2036)]
    crawler = burst("crawler", AS_OF - timedelta(days=2), SITE)
    found = build_all_read(warehouse, write_log(tmp_path / "log", VIEWS + strays + crawler))

    assert (found["int_periods"], found["int_as_of"]) == (plain["int_periods"], plain["int_as_of"])
    assert counts(warehouse, "stray") == {("page_views", "far from the rest of the log"): 16}
    assert "16 have stray dates" in warehouse.output


def test_a_window_with_no_views_stops_the_build(warehouse, tmp_path):
    variables = write_log(tmp_path / "log", VIEWS) | {"as_of": "2023-03-21"}
    warehouse.build("--select", "+int_normalised_urls", *NO_TESTS, variables=variables, succeeds=False)
    assert "all 2400 readable rows are after as_of or before lookback_days" in warehouse.output


@pytest.mark.parametrize("window", [{}, {"as_of": AS_OF}])
def test_parquet_files_outside_the_window_are_counted_and_not_loaded(plain, warehouse, tmp_path, window):
    older = [(user, time - timedelta(days=21), *rest) for user, time, *rest in VIEWS]
    wrong_clock = ("reader-2", datetime(2036, 1, 1), SITE, "")
    variables = write_log(tmp_path / "log", [*VIEWS, *older, wrong_clock]) | window | {"lookback_days": 20}
    log = duckdb.read_csv(str(tmp_path / "log/page_views.csv"), dtype={"referrer": "text"})
    by_day = log.select("*, if(year(viewed_at) = 2036, date '2024-02-10', viewed_at::date) as folder")
    by_day.to_parquet(str(tmp_path / "log/page_views"), partition_by=["folder"])
    (tmp_path / "log/page_views.csv").unlink()

    found = build_all_read(warehouse, variables)
    for model in ("int_users", "int_periods", "int_log_days", "int_as_of", "int_labels"):
        assert found[model] == plain[model]
    assert counts(warehouse, "set aside") == {
        ("page_views", "after as_of"): 1,
        ("page_views", "before lookback_days"): len(older),
    }
    assert warehouse.value("select count(*) from base_page_views") < 1.2 * len(VIEWS)
