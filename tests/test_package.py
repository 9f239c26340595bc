"""trailcast installed in another dbt project, and built on that project's own tables."""

import shutil
import subprocess

import duckdb
import pytest
import yaml

from support.publisher_log import write_publisher_log

pytestmark = pytest.mark.slow


def git(repository, *arguments):
    identity = ["-c", "user.name=test", "-c", "user.email=test@example.com", "-c", "commit.gpgsign=false"]
    subprocess.run(["git", *identity, *arguments], cwd=repository, check=True, capture_output=True)


@pytest.fixture
def repository(project_copy):
    git(project_copy, "init", "--initial-branch", "main")
    git(project_copy, "add", ".")
    git(project_copy, "commit", "--message", "Release")
    return project_copy


@pytest.fixture
def consumer(tmp_path, warehouse):
    """Returns a function that installs a package in a new project, and gives a way to run dbt there."""
    folder = tmp_path / "gazette"
    write_publisher_log(folder / "raw", readers=300)
    (folder / "models").mkdir()
    (folder / "models/events.sql").write_text(
        f"select user_id as reader, viewed_at, url from '{folder}/raw/page_views.parquet'"
    )
    (folder / "models/sections.sql").write_text(f"select * from '{folder}/raw/directory.parquet'")
    (folder / "models/readers_by_interest.sql").write_text(
        "select label, count(*) as readers from {{ ref('trailcast', 'user_interests') }} group by label"
    )
    # The project's own models, under names that trailcast has too.
    (folder / "models/stg_page_views.sql").write_text("{{ config(schema='staging') }} select 'mine' as owner")
    (folder / "models/audiences.sql").write_text("select * from {{ ref('stg_page_views') }}")
    (folder / "models/int_sources.sql").write_text("select 'mine' as owner")
    inputs = {
        "page_views": {"table": "ref('events')", "columns": {"user_id": "reader"}},
        "directory": {"table": "ref('sections')"},
    }
    project = {
        "name": "gazette",
        "profile": "gazette",
        "flags": {"send_anonymous_usage_stats": False},
        # This writes over the comments by which trailcast knows its tables.
        "models": {"+persist_docs": {"relation": True}},
        # The project's own `folds` means something else, and must lose to the one scoped to the package.
        "vars": {"folds": "broadsheet", "trailcast": {"preset": "light", "folds": 4, "inputs": inputs}},
    }
    (folder / "dbt_project.yml").write_text(yaml.safe_dump(project))

    def install(package, **profile):
        output = {"type": "duckdb", "path": str(warehouse.path), "schema": "main", "threads": 2, **profile}
        (folder / "profiles.yml").write_text(yaml.safe_dump({"gazette": {"target": "dev", "outputs": {"dev": output}}}))
        (folder / "packages.yml").write_text(yaml.safe_dump({"packages": [package]}))

        def dbt(*arguments, **options):
            return warehouse.dbt(*arguments, variables={"edition": "weekend"}, project=folder, **options)

        dbt("deps")
        return dbt

    return install


def assert_built_on_the_consumers_tables(warehouse):
    assert "WARNING" not in warehouse.output
    assert warehouse.rows("from audiences") == warehouse.rows("from main_staging.stg_page_views") == [("mine",)]
    assert warehouse.value("select count(*) from main_trailcast.audiences") > 0
    assert warehouse.value("select is_complete from build_status")
    assert warehouse.value("select sum(views) from browse_trails") == warehouse.value("select count(*) from events")
    assert warehouse.value("select max(fold) from context_trails") == 4
    assert warehouse.value("select count(*) from readers_by_interest") > 0
    # Both of these come through Python models.
    assert warehouse.value("select count(p_value) from significance_tests") > 0
    assert warehouse.value("select count(distinct combination) from combination_scores") == 11


def test_installs_from_a_git_url(consumer, repository, warehouse):
    dbt = consumer({"git": repository.as_uri(), "revision": "main"})
    dbt("build")
    assert_built_on_the_consumers_tables(warehouse)
    assert not warehouse.path.with_suffix(".published").exists()

    before = warehouse.rows("from build_status")
    dbt("build", "--select", "readers_by_interest")
    assert warehouse.rows("from build_status") == before
    assert "incomplete" not in warehouse.output

    comment = warehouse.value("select comment from duckdb_tables() where table_name = 'run_info'")
    assert comment.startswith("One row per fact")
    assert comment.endswith("Made by trailcast as run_info.")
    with duckdb.connect(warehouse.path) as connection:
        connection.execute("create or replace view recommendations as select 'mine'")
        # As an earlier version left them.
        for table in ("main.user_interests", "main_staging.stg_directory"):
            connection.execute(f"drop view if exists {table}; create table {table} as select 'old'")
            connection.execute(f"comment on table {table} is 'Made by trailcast as {table.split('.')[1]}.'")
    dbt("build", "--select", "+tag:forecast")
    assert warehouse.rows("select is_complete, is_forecast_complete from build_status") == [(False, True)]
    assert warehouse.rows("from recommendations") == [("mine",)]
    assert warehouse.value("select count(distinct user_id) from user_interests") > 100
    assert warehouse.rows("from duckdb_tables() where schema_name = 'main_staging'") == []

    dbt("run-operation", "trailcast.check_adapter", "--args", "{adapter_type: postgres}", succeeds=False)
    assert "runs on DuckDB and Spark, not on postgres" in warehouse.output


def test_installs_from_a_release_archive_and_can_publish(consumer, repository, warehouse, tmp_path):
    git(repository, "archive", "--prefix", "trailcast/", "--output", tmp_path / "release.tar.gz", "main")
    shutil.rmtree(repository)
    subprocess.run(["tar", "-xzf", "release.tar.gz"], cwd=tmp_path, check=True)
    dbt = consumer(
        {"local": str(tmp_path / "trailcast")},
        module_paths=["dbt_packages/trailcast/profiles"],
        plugins=[{"module": "trailcast_plugin"}],
    )
    dbt("build", "--select", "+tag:forecast")
    assert (warehouse.path.with_suffix(".published") / "current/audiences.parquet").exists()
    dbt("build")
    assert_built_on_the_consumers_tables(warehouse)
    assert (warehouse.path.with_suffix(".published") / "current/context_scores.parquet").exists()
