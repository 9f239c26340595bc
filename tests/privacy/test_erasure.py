"""`excluded_users`, and the size of the file that it rewrites. The log is synthetic."""

import stat

import duckdb
import pytest

from support.publisher_log import write_publisher_log
from support.warehouse import FORECAST, NO_TESTS

ERASED = ["zq-account", "zq-laptop", "zq-phone", "zq-shared", "zq-stranger", "zq-page", "zq-query"]
VISITS = [
    ("zq-laptop", "zq-account"),
    ("zq-laptop", None),
    ("zq-phone", "zq-account"),
    ("zq-shared", "zq-account"),
    ("zq-shared", "housemate"),
    ("zq-stranger", "guest"),
    ("bystander", "guest"),
]


def write_log(folder):
    write_publisher_log(folder, readers=300)
    with duckdb.connect() as connection:
        connection.execute(f"create table log as from '{folder}/page_views.parquet'")
        connection.execute("create table visits (cookie_id text, user_id text)")
        connection.executemany("insert into visits values (?, ?)", VISITS)
        connection.sql("""
            select user_id as cookie_id, null as user_id, viewed_at, url from log
            union all
            select cookie_id, visits.user_id, viewed_at, url || if(cookie_id = 'zq-phone', '?zq-page', '')
            from visits, (from log order by hash(viewed_at) limit 60)
        """).to_csv(str(folder / "page_views.csv"))
    (folder / "page_views.parquet").unlink()
    with (folder / "page_views.csv").open("a") as file:
        file.write("zq-laptop,zq-account,a,ragged,row\n")
    (folder / "search_clicks.csv").write_text("query,url,user_id\nzq-query,a.example,zq-phone\ngolf,a.example,other\n")


def words_in(warehouse):
    """Text can be packed in a file, so the tables are searched as well as the bytes."""
    pattern = "|".join(ERASED)
    tables = [name for (name,) in warehouse.rows("select schema_name || '.' || table_name from duckdb_tables()")]
    tables += [f"'{file}'" for file in warehouse.path.with_suffix(".published").glob(".*/*.parquet")]
    search = " union ".join(f"select regexp_extract(t::text, '{pattern}') from {table} as t" for table in tables)
    files = [file.read_bytes() for file in warehouse.folder.rglob("*") if file.is_file()]
    in_bytes = {word for word in ERASED if any(word.encode() in content for content in files)}
    return {word for (word,) in warehouse.rows(search) if word} | in_bytes


@pytest.mark.slow
def test_a_morning_run_erases_people_from_everything_that_was_kept(warehouse, tmp_path):
    write_log(tmp_path / "log")
    variables = {"data_dir": tmp_path / "log", "preset": "light"}
    warehouse.build(*NO_TESTS, variables=variables)
    assert words_in(warehouse) == set(ERASED)
    size = warehouse.path.stat().st_size
    assert warehouse.build(*NO_TESTS, variables=variables).path.stat().st_size < 1.1 * size

    with duckdb.connect(warehouse.path) as connection:
        connection.execute("create table mine (id int primary key); insert into mine values (7)")
        connection.execute("create view mine_too as from mine; comment on table mine is 'My own'")
    warehouse.path.chmod(0o600)
    (tmp_path / "log/excluded_users.csv").write_text("user_id\n zq-laptop\n\nzq-stranger\nzq-account-never-seen\n")
    warehouse.build(*FORECAST, variables=variables)

    assert words_in(warehouse) == set()
    known = {user for (user,) in warehouse.rows("select distinct user_id from user_interests")}
    assert {"housemate", "bystander"} <= known
    assert warehouse.rows(
        "select input_name, row_count from data_quality where reason = 'excluded user' order by 1"
    ) == [
        ("page_views", 300),
        ("search_clicks", 1),
    ]
    published = warehouse.path.with_suffix(".published")
    assert len(list(published.glob(".build-*"))) == 3
    assert duckdb.sql(f"select count(*) from '{published}/current/next_topics.parquet'").fetchall() > [(0,)]
    assert warehouse.rows("from mine_too") == [(7,)]
    assert warehouse.value("select comment from duckdb_tables() where table_name = 'mine'") == "My own"
    assert stat.S_IMODE(warehouse.path.stat().st_mode) == 0o600
    # The copy is still known for trailcast's own.
    warehouse.build("--select", "+stg_page_views", *NO_TESTS, variables=variables)
