"""Whatever happens to a build, readers see one complete set of results, and the warehouse admits its state."""

import json
import shutil
import subprocess
import threading

import duckdb
import pyarrow.parquet as pq
import pytest

from profiles.trailcast_plugin import Publisher
from support.publisher_log import write_publisher_log
from support.warehouse import DBT, NO_TESTS, PROJECT


@pytest.fixture
def built(demo, warehouse):
    """A copy of the complete demo build, with its published results."""
    shutil.copytree(demo.folder, warehouse.folder, symlinks=True, ignore=shutil.ignore_patterns("target", "logs"))
    return warehouse


@pytest.fixture
def other_data(tmp_path):
    write_publisher_log(tmp_path / "other", readers=100)
    return {"data_dir": str(tmp_path / "other"), "preset": "light"}


def current(warehouse):
    return Publisher(warehouse.path).current


def published(warehouse):
    return {file.name: file.read_bytes() for file in current(warehouse).iterdir()}


def is_complete(warehouse):
    return warehouse.value("select is_complete or is_forecast_complete from build_status")


def tables_with_demo_data(warehouse):
    tables = warehouse.rows(
        "select schema_name || '.' || table_name from duckdb_tables() where schema_name != 'main_seeds'"
    )
    search = "select count(*) from {} as t where regexp_matches(t::text, 'demo-[0-9]|-daily\\.example|Arts/Music')"
    return [table for (table,) in tables if "demo_" in table or warehouse.value(search.format(table))]


def test_a_complete_build_publishes_its_marts_but_nobodys_browsing(demo):
    assert is_complete(demo)
    files = {file.stem: file for file in current(demo).iterdir()}
    assert {"build_status", "run_info", "context_scores", "data_quality", "user_interests"} <= set(files)
    assert not {"browse_trails", "context_trails", "page_labels", "set_aside_rows"} & set(files)
    builds = pq.read_table(files.pop("mart_builds")).to_pydict()
    assert (builds["mart"], set(builds["build_id"])) == (
        sorted(files),
        {demo.value("select build_id from build_status")},
    )
    for name, file in files.items():
        table = "run_info" if name == "study_run_info" else name
        assert demo.value(f"select count(*) from (from {table} except all from read_parquet(?))", str(file)) == 0
        columns = set(pq.read_schema(file).names)
        assert name == "recommendations" or not ("user_id" in columns and columns & {"url", "page", "host"})


def test_a_killed_build_leaves_the_published_results_whole(built, other_data):
    before = published(built)
    command = [DBT, "build", *NO_TESTS, "--vars", json.dumps(other_data)]
    with subprocess.Popen(command, cwd=PROJECT, env=built.environment(), stdout=subprocess.PIPE, text=True) as build:
        assert any("OK created" in line and ".page_labels " in line for line in build.stdout)
        build.kill()
    assert published(built) == before
    assert not is_complete(built)


def test_a_partial_build_of_other_data_keeps_nothing_old_and_publishes_nothing(built, other_data):
    before = published(built)
    assert tables_with_demo_data(built)
    built.build("--select", "+tag:papers", *NO_TESTS, variables=other_data)
    assert tables_with_demo_data(built) == []
    assert published(built) == before
    assert not is_complete(built)
    assert "Context trails:" in built.output
    assert "marked incomplete" in built.output


@pytest.mark.slow
def test_readers_see_the_old_results_until_the_new_are_whole(built, other_data):
    def snapshot(folder):
        return pq.read_table(folder / "build_status.parquet")["build_id"][0].as_py(), tuple(
            (file.name, pq.read_metadata(file).num_rows) for file in sorted(folder.iterdir())
        )

    def read_until_done():
        while not done.wait(0.05):
            folder = current(built).resolve()
            try:
                found = snapshot(folder)
            except FileNotFoundError:
                found = None
            # A read that straddles the swap is repeated, as docs/running.md advises.
            if current(built).resolve() == folder:
                seen.add(found)

    old, seen, done = snapshot(current(built)), set(), threading.Event()
    reader = threading.Thread(target=read_until_done)
    reader.start()
    try:
        built.build(*NO_TESTS, variables=other_data)
    finally:
        done.set()
        reader.join()
    new = snapshot(current(built))

    assert old != new
    assert seen == {old, new}
    assert is_complete(built)
    assert tables_with_demo_data(built) == []
    assert set(current(built).parent.iterdir()) == {current(built), current(built).resolve()}


def test_publishing_that_was_cut_short_is_never_seen_and_is_cleared_later(tmp_path):
    publisher = Publisher(tmp_path / "w.duckdb")
    for build, finishes, visible in [("first", True, "first"), ("killed", False, "first"), ("last", True, "last")]:
        publisher.start(build)
        (publisher.folder(build) / "scores.parquet").write_text(build)
        if finishes:
            publisher.finish(build)
        assert [file.read_text() for file in publisher.current.iterdir()] == [visible]
    assert set(publisher.root.iterdir()) == {publisher.current, publisher.folder("last")}


def test_results_are_carried_over_by_copy_where_there_are_no_hard_links(tmp_path, monkeypatch):
    def refuse(*_):
        raise OSError("not supported")

    monkeypatch.setattr("pathlib.Path.hardlink_to", refuse)
    publisher = Publisher(tmp_path / "w.duckdb")
    publisher.start("full")
    (publisher.folder("full") / "scores.parquet").write_text("full")
    publisher.finish("full")
    publisher.start("morning")
    assert [publisher.carry_over("morning", mart, mart) for mart in ("scores", "absent")] == [True, False]
    publisher.finish("morning")
    assert [file.read_text() for file in publisher.current.iterdir()] == ["full"]


def test_a_locked_warehouse_gets_a_short_message(built):
    with duckdb.connect(built.path, read_only=True):
        built.build(succeeds=False)
    assert "is locked by PID" in built.output
    assert "Traceback" not in built.output
    assert is_complete(built)


@pytest.mark.slow
def test_a_failed_test_stops_publishing_though_every_model_was_built(built, project_copy):
    before = published(built)
    (project_copy / "tests/data").mkdir(parents=True, exist_ok=True)
    (project_copy / "tests/data/fails.sql").write_text("select 1 as found")
    built.build("--exclude-resource-type", "unit_test", succeeds=False, project=project_copy)
    assert "SKIP=0" in built.output
    assert "incomplete, because fails failed" in built.output
    assert published(built) == before
    assert not is_complete(built)


@pytest.mark.slow
def test_a_build_with_no_rows_is_not_published(built):
    before = published(built)
    built.dbt("run", "--empty")
    assert published(built) == before
    assert not is_complete(built)


@pytest.mark.slow
@pytest.mark.parametrize(
    "command", ["test --select context_scores", "show --select run_info", "compile", "docs generate"]
)
def test_commands_that_build_nothing_leave_the_status_alone(built, command):
    before = built.rows("from build_status")
    built.dbt(*command.split())
    assert built.rows("from build_status") == before
    assert "incomplete" not in built.output.split("Concurrency")[-1]
