"""Whatever happens to a build, readers see one complete set of results, and the warehouse admits its state."""

import json
import resource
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


@pytest.mark.slow
def test_a_killed_build_leaves_the_published_results_whole(built, other_data):
    before = published(built)
    command = [DBT, "build", *NO_TESTS, "--vars", json.dumps(other_data)]
    with subprocess.Popen(command, cwd=PROJECT, env=built.environment(), stdout=subprocess.PIPE, text=True) as build:
        assert any("OK created" in line and ".page_labels " in line for line in build.stdout)
        build.kill()
    assert published(built) == before
    assert not is_complete(built)
    # All that it left is known as trailcast's, or this would stop.
    built.build("--empty", "--select", "+page_labels", *NO_TESTS, variables=other_data)


@pytest.mark.slow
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
    assert snapshot(Publisher(built.path).folder(old[0])) == old


@pytest.mark.slow
def test_a_kill_while_publishing_leaves_the_warehouse_marked_incomplete(built, project_copy):
    before = published(built)
    plugin = project_copy / "profiles/trailcast_plugin/publisher.py"
    plugin.write_text(plugin.read_text().replace("draft.rename(folder)", "os.kill(os.getpid(), 9)"))
    built.build("--select", "+tag:forecast", *NO_TESTS, succeeds=False, project=project_copy)
    assert list(current(built).parent.glob(".draft-*/user_interests.parquet"))
    assert published(built) == before
    assert not is_complete(built)


@pytest.mark.slow
def test_a_refused_build_of_other_data_leaves_everything_as_it_was(built, tmp_path):
    def state():
        relations = built.rows("select table_schema, table_name from information_schema.tables order by all")
        return published(built), relations, built.rows("from build_status"), built.rows("from run_info")

    (tmp_path / "page_views.csv").write_text("user_id,viewed_at,url\n")
    (tmp_path / "directory.csv").write_text("url,category\ngolf.example,Sports\n")
    before = state()
    built.build(variables={"data_dir": tmp_path}, succeeds=False)
    assert "page_views.csv has no rows" in built.output
    assert state() == before


@pytest.mark.slow
def test_a_full_disk_ends_in_one_line(warehouse):
    def limit_file_size():
        resource.setrlimit(resource.RLIMIT_FSIZE, (200_000, 200_000))

    warehouse.dbt("parse")
    command = [DBT, "build", "--select", "+int_page_labels", *NO_TESTS, "--no-write-json", "--vars", "{}"]
    options = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "text": True, "preexec_fn": limit_file_size}
    done = subprocess.run(command, cwd=PROJECT, env=warehouse.environment(DBT_LOG_LEVEL_FILE="none"), **options)
    assert done.returncode != 0
    assert done.stdout.splitlines()[-1].startswith("trailcast: the disk is full")
    assert "Traceback" not in done.stdout


@pytest.mark.parametrize(
    "command", [["make", "clean"], pytest.param([DBT, "clean"], marks=pytest.mark.slow)], ids=["make", "dbt"]
)
def test_cleaning_keeps_inputs(project_copy, command):
    inputs = ["logs/page_views.csv", "logs/access.log", "target/directory.json", "target/run/links.csv"]
    compiled = "target/compiled/trailcast/model.sql"
    for name in [*inputs, compiled]:
        (project_copy / name).parent.mkdir(parents=True, exist_ok=True)
        (project_copy / name).touch()
    subprocess.run(command, cwd=project_copy, check=True, capture_output=True)
    assert [name for name in [*inputs, compiled] if (project_copy / name).exists()] == inputs


@pytest.mark.slow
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
