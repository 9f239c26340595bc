"""Runs the slower models of a build again under DuckDB's profiler, to see what kind of work holds their time."""

import heapq
import json
import os
from collections import defaultdict
from collections.abc import Iterator
from typing import Any

import duckdb
import yaml

from bench.processes import PROJECT, Build
from profiles.trailcast_plugin import register_host_functions, tune

KINDS = {
    "GROUP_BY": "grouping",
    "JOIN": "joining",
    "WINDOW": "sorting",
    "ORDER_BY": "sorting",
    "TABLE_SCAN": "reading",
    "CREATE_TABLE": "writing",
}


def operators(node: dict[str, Any]) -> Iterator[dict[str, Any]]:
    yield node
    for child in node.get("children", []):
        yield from operators(child)


def kind_of(operator: dict[str, Any]) -> str:
    return next((kind for word, kind in KINDS.items() if word in operator["type"]), "expressions")


def seconds_by_kind(build: Build, models: int = 40) -> dict[str, float]:
    """The time that the slowest models took in the build, each shared out as its operators' times are."""
    profile = yaml.safe_load((PROJECT / "profiles/profiles.yml").read_text())["trailcast"]["outputs"]["duckdb"]
    config = profile["config_options"] | {"memory_limit": os.environ.get("TRAILCAST_MEMORY", "8GB")}
    compiled = {file.stem: file for file in build.warehouse.parent.glob("compiled/*/models/[im]*/**/*.sql")}
    seconds: dict[str, float] = defaultdict(float)
    with duckdb.connect(build.warehouse, config=config) as connection:
        register_host_functions(connection)
        tune(connection)
        for name, value in profile["settings"].items():
            connection.execute(f"set {name} = '{value}'")
        for total, name in heapq.nlargest(models, ((build.node_seconds[name], name) for name in compiled)):
            explain = f"explain (analyze, format json) create or replace table replayed as {compiled[name].read_text()}"
            [(_, plan)] = connection.execute(explain).fetchall()
            steps = list(operators(json.loads(plan)["operator"][0]))
            for step in steps:
                seconds[kind_of(step)] += total * step["timing"] / sum(one["timing"] for one in steps)
    seconds["other nodes, and dbt itself"] = build.cost.seconds - sum(seconds.values())
    return seconds
