"""A run replaces only what trailcast made, and one that cannot use its inputs leaves all as it was."""

import gzip
import shutil

import duckdb
import pyarrow as pa
import pytest

from profiles.trailcast_plugin import Publisher

pytestmark = pytest.mark.slow

HEADER = "user_id,viewed_at,url\n"
LOG = HEADER + "".join(
    f"u{n % 9},2024-03-14 10:{n // 60:02}:{n % 60:02},https://golf.example/club/{n * 7919}\n" for n in range(3000)
)
DIRECTORY = "url,category\ngolf.example/club,Sports/Golf\n"
CLICKS = "user_id,clicked_at,query,url\nu1,2024-03-14 10:00:00,putter,{}\n"
LABELLING = "+int_page_labels int_horizons"


def another(reader, folder):
    warehouse = type(reader)(folder)
    warehouse.manifest = reader.manifest
    folder.mkdir(exist_ok=True)
    return warehouse


def execute(warehouse, sql):
    with duckdb.connect(warehouse.path) as connection:
        connection.execute(sql)


def contents(warehouse):
    """Each table's rows and each view's query."""
    with duckdb.connect(warehouse.path, read_only=True) as connection:
        found = dict(connection.execute("select view_name, sql from duckdb_views() where not internal").fetchall())
        for schema, table in connection.execute("select schema_name, table_name from duckdb_tables()").fetchall():
            found[table] = connection.execute(f"select count(*), sum(hash(t)) from {schema}.{table} as t").fetchall()
    return found


@pytest.fixture(scope="module")
def labelled(reader, tmp_path_factory):
    data = tmp_path_factory.mktemp("data")
    (data / "page_views.csv").write_text(LOG)
    (data / "directory.csv").write_text(DIRECTORY)
    warehouse = another(reader, tmp_path_factory.mktemp("labelled"))
    warehouse.inputs = {name: data / f"{name}.csv" for name in ("page_views", "directory")}
    assert warehouse.invoke("seed", variables={"inputs": warehouse.inputs}).success
    return warehouse.run(LABELLING, warehouse.inputs)


@pytest.fixture
def empty(reader, tmp_path):
    return another(reader, tmp_path / "warehouse")


@pytest.fixture
def built(labelled, empty):
    shutil.copy(labelled.path, empty.path)
    empty.inputs = labelled.inputs
    return empty


def assert_refused(warehouse, phrases, inputs, select=LABELLING, **variables):
    before = contents(warehouse)
    message = warehouse.refusal(inputs, select, **variables)
    assert [phrase for phrase in phrases if phrase not in message] == [], message
    assert contents(warehouse) == before


def cut(packed):
    return packed[: len(packed) * 9 // 10]


def zstd_frames(text):
    return b"".join(pa.compress(half.encode(), "zstd", asbytes=True) for half in (text[:60_000], text[60_000:]))


UNUSABLE = {
    "header only": ({"page_views.csv": HEADER}, {}, ["page_views.csv has no rows"]),
    "no usable URL": (
        {"page_views.csv": HEADER + "u1,2024-03-14 10:00:00,0a1b2c\nu1,2024-03-14 10:01:00,chrome://newtab\n"},
        {},
        ["page_views.csv", "not a public host (1), not a web page (1)"],
    ),
    "directory of ids": ({"directory.csv": "url,category\n100,Sports\n"}, {}, ["directory", "not a public host (1)"]),
    "directory header only": ({"directory.csv": "url,category\n"}, {}, ["directory.csv has no rows"]),
    "other sites listed": ({"directory.csv": "url,category\nsoup.example,Food\n"}, {}, ["usable label"]),
    "empty window": ({}, {"as_of": "2020-01-01"}, ["all 3000 readable rows are after as_of"]),
    "unreadable": ({"page_views.csv": HEADER + "u1,soon,golf.example\n"}, {}, ["1 of 1 rows"]),
    "cut zst": ({"page_views.csv.zst": cut(zstd_frames(LOG))}, {}, ["page_views.csv.zst is cut short"]),
    "unlabelled clicks": (
        {"search_clicks.csv": CLICKS.format("soup.example")},
        {"topic_events": "search_clicks"},
        ["input search_clicks", "usable label"],
    ),
}


@pytest.mark.parametrize("case", UNUSABLE)
def test_unusable_inputs_leave_the_warehouse_as_it_was(built, save, case):
    files, variables, phrases = UNUSABLE[case]
    inputs = built.inputs | {name.split(".")[0]: save(name, content) for name, content in files.items()}
    assert_refused(built, phrases, inputs, **variables)
    # A cut-short file is found before any model runs.
    assert ("was undone" in built.output) != (case == "cut zst")


def test_an_error_of_the_reader_is_undone_too(built, save):
    before = contents(built)
    log = save("log.csv.gz", cut(gzip.compress(LOG.encode())))
    built.run(LABELLING, built.inputs | {"page_views": log}, succeeds=False)
    assert contents(built) == before


@pytest.mark.parametrize(
    ("files", "off", "variables", "labelled_pages"),
    [
        ({"page_views.csv.zst": zstd_frames(LOG)}, None, {}, 3001),
        (
            {"search_clicks.csv": CLICKS.format("golf.example/club/a")},
            "page_views",
            {"topic_events": "search_clicks"},
            2,
        ),
        ({}, "directory", {"path_label_depth": 1}, 3000),
        ({}, "directory", {}, 0),
    ],
    ids=["whole zst", "search log alone", "path labels", "sites to label"],
)
def test_usable_inputs_replace_the_old(built, save, files, off, variables, labelled_pages):
    execute(built, "create index mine on main_intermediate.int_page_labels (page_id)")
    inputs = built.inputs | {name.split(".")[0]: save(name, content) for name, content in files.items()}
    built.run("+int_page_labels", inputs | ({off: False} if off else {}), **variables)
    assert built.value("select count(usable_label_id) from int_page_labels") == labelled_pages
    assert [name for name in contents(built) if "__" in name or name == "int_horizons"] == []


@pytest.mark.parametrize(
    ("sql", "name"),
    [
        ("create table Recommendations as select 'mine'", "main.Recommendations"),
        ("create view build_status as select 'mine'", "main.build_status"),
        ("create table recommendations__dbt_tmp as select 'mine'", "main.recommendations__dbt_tmp"),
        ("create table recommendations__dbt_backup as select 'mine'", "main.recommendations__dbt_backup"),
    ],
)
def test_a_first_run_stops_at_a_name_in_use(empty, sql, name):
    execute(empty, sql)
    assert_refused(empty, [name, "TRAILCAST_DB"], {}, "+recommendations")


@pytest.mark.parametrize(
    "sql",
    [
        "create table audiences as select 'added later'",
        "create or replace table main_intermediate.int_listings as from main_intermediate.int_listings",
        "alter table build_status rename to audiences",
    ],
)
def test_a_later_run_stops_at_a_table_that_became_the_users(built, sql):
    execute(built, sql)
    assert_refused(built, ["which trailcast did not make"], built.inputs, "+audiences")


def test_a_seed_does_not_replace_the_users_table(built):
    execute(built, "create or replace table main_seeds.search_engines as select 'mine' as engine")
    assert not built.invoke("seed", variables={"inputs": built.inputs}).success
    assert built.rows("from main_seeds.search_engines") == [("mine",)]


@pytest.mark.parametrize("table", ["page_labels", "MAIN_STAGING.base_directory"])
def test_an_input_is_never_one_of_trailcasts_names(built, table):
    execute(built, "create table page_labels as select 'golf.example' as url, 'Sports' as category")
    assert_refused(built, ["input directory", "own tables"], built.inputs | {"directory": {"table": table}})


def test_other_data_and_retirement_drop_only_what_is_marked(built):
    execute(
        built,
        """
        create table recommendations as select 'mine';
        create table main_staging.demo_pages as select 'mine';
        create table main_intermediate.int_mine as select 'mine';
        create table main_intermediate.int_gone as select 1;
        comment on table main_intermediate.int_gone is 'Made by trailcast as int_gone.';
        alter table main_intermediate.int_labels rename to int_labels__trailcast_kept;
        alter table main_intermediate.int_listings rename to int_listings__dbt_backup;
        """,
    )
    seeds = {name for (name,) in built.rows("select table_name from duckdb_tables() where schema_name = 'main_seeds'")}
    built.run("base_links", {})
    assert set(contents(built)) - seeds == {"recommendations", "demo_pages", "int_mine", "base_links", "build_status"}


def test_an_earlier_version_is_known_by_names_and_columns(empty):
    execute(
        empty,
        """
        create table build_status as select false as is_complete, 'b' as build_id, now() as started_at, 'k' as data_key;
        create table run_info as select 'var' as kind, 'seed' as name, '0' as value;
        create table recommendations as select 'mine' as user_id;
        create table audiences as select 'mine' as user_id;
        """,
    )
    assert_refused(empty, ["replace main.audiences, main.recommendations, which"], {}, "+tag:forecast")
    empty.run("base_links", {})
    assert set(contents(empty)) == {"recommendations", "audiences", "base_links", "build_status"}


def test_listing_the_sites_to_label_never_replaces_real_interests(built):
    execute(built, "create table user_interests as select 'u1' as user_id, 'Sports' as label")
    assert_refused(built, ["input directory", "with empty ones"], built.inputs | {"directory": False})


def test_the_demo_never_replaces_real_data(built):
    def is_refused(holder):
        done = built.invoke("build", variables={})
        return not done.success and f"{holder} holds the results of real data" in built.output

    before = contents(built)
    assert is_refused("trailcast.duckdb")
    assert contents(built) == before

    # With the warehouse deleted, and then made again by a run that reads no data.
    publisher = Publisher(built.path)
    execute(built, f"copy build_status to '{publisher.start('b')}/build_status.parquet'")
    publisher.finish("b")
    built.path.unlink()
    assert built.invoke("seed", variables={}).success
    assert is_refused("trailcast.published")
