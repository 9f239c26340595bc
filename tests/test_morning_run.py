"""A run of the forecast alone, and a first run over what an earlier version left."""

import json
import shutil

import duckdb
import pyarrow.parquet as pq
import pytest

from profiles.trailcast_plugin import Publisher
from support.publisher_log import write_publisher_log
from support.warehouse import NO_TESTS

FORECAST = ("--select", "+tag:forecast", *NO_TESTS)
STUDY_FOLDERS = {"context_study", "study", "topic_study", "topics"}


@pytest.fixture
def built(demo, warehouse):
    shutil.copytree(demo.folder, warehouse.folder, symlinks=True, ignore=shutil.ignore_patterns("target", "logs"))
    return warehouse


def files(warehouse):
    return {file.stem: file for file in Publisher(warehouse.path).current.iterdir()}


def builds(warehouse):
    return {row["mart"]: row["build_id"] for row in pq.read_table(files(warehouse)["mart_builds"]).to_pylist()}


def build_id(warehouse):
    return warehouse.value("select build_id from build_status")


def status(warehouse):
    return warehouse.rows("select is_complete, is_forecast_complete from build_status")


def as_the_earlier_version_left_it(warehouse):
    for name in ("mart_builds", "study_run_info"):
        files(warehouse)[name].unlink()
    with duckdb.connect(warehouse.path) as connection:
        connection.execute("alter table build_status drop column is_forecast_complete")
        connection.execute(f"copy build_status to '{files(warehouse)['build_status']}'")
        connection.execute("comment on table build_status is null")


def test_the_forecast_needs_nothing_of_the_studies(demo):
    nodes = json.loads((demo.folder / "target" / "manifest.json").read_text())["nodes"]
    needed = [node for node in nodes.values() if node["resource_type"] == "model" and "forecast" in node["tags"]]
    assert {"user_interests", "data_quality", "run_info", "build_status"} <= {node["name"] for node in needed}
    for node in needed:
        parents = [nodes[parent] for parent in node["depends_on"].get("nodes", []) if parent in nodes]
        needed += [parent for parent in parents if parent not in needed]
    assert [node["name"] for node in needed if STUDY_FOLDERS & set(node["fqn"])] == []


@pytest.mark.parametrize("is_upgrade", [False, True])
@pytest.mark.slow
def test_a_forecast_is_published_beside_the_studies_of_the_last_full_build(built, is_upgrade):
    full_build = build_id(built)
    before = {name: file.read_bytes() for name, file in files(built).items()}
    if is_upgrade:
        as_the_earlier_version_left_it(built)

    for _ in range(2 if is_upgrade else 1):
        built.build(*FORECAST, variables={"as_of": "2025-04-10"})
        assert status(built) == [(False, True)]
        assert files(built).keys() == before.keys() == {*builds(built), "mart_builds"}
        for mart in ("context_scores", "topic_study", "study_run_info"):
            assert (builds(built)[mart], files(built)[mart].read_bytes()) == (full_build, before[mart])
        for mart in ("user_interests", "run_info", "data_quality"):
            assert builds(built)[mart] == build_id(built) != full_build
            assert files(built)[mart].read_bytes() != before[mart]
        assert "Their published results remain those of 20" in built.output
        assert "incomplete" not in built.output


@pytest.mark.slow
def test_make_forecast_on_other_data_publishes_no_study_of_the_old(built, tmp_path):
    write_publisher_log(tmp_path / "other", readers=100)
    built.make("forecast", f"DATA_DIR={tmp_path / 'other'}", "VARS={preset: light}")

    assert "No study of this data is published" in built.output
    assert status(built) == [(False, True)]
    assert set(builds(built).values()) == {build_id(built)}
    assert "user_interests" in files(built)
    assert not {"context_scores", "study_run_info"} & set(files(built))


@pytest.mark.slow
def test_the_forecast_marts_without_what_they_read_are_not_published(built):
    before = builds(built)
    built.build("--select", "tag:forecast", *NO_TESTS)
    assert status(built) == [(False, False)]
    assert builds(built) == before
