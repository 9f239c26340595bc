"""Runs whole processes, one at a time, and measures them."""

import json
import os
import subprocess
import sys
import time
from dataclasses import dataclass
from pathlib import Path

PROJECT = Path(__file__).resolve().parents[1]
PEER_TOOLS = Path(os.environ.get("TRAILCAST_SHARED", PROJECT.parent / "shared")) / "bench"
NO_TESTS = ("--exclude-resource-type", "test", "unit_test")
PAPERS_ONLY = ("--select", "+tag:papers", *NO_TESTS)


@dataclass(frozen=True)
class Cost:
    seconds: float
    gigabytes: float

    def __str__(self) -> str:
        return f"{self.seconds:7.1f} s {self.gigabytes:5.1f} GB"


@dataclass(frozen=True)
class Build:
    cost: Cost
    warehouse: Path
    start_up_seconds: float
    node_seconds: dict[str, float]


def measure(command: list[str | Path], log: Path, env: dict[str, str] | None = None) -> Cost:
    with log.open("w") as output:
        start = time.perf_counter()
        process = subprocess.Popen(command, cwd=PROJECT, env=os.environ | (env or {}), stdout=output, stderr=output)
        _, status, usage = os.wait4(process.pid, 0)
        seconds = time.perf_counter() - start
    if status:
        sys.exit(f"{' '.join(map(str, command))} failed:\n{log.read_text()[-3000:]}")
    return Cost(seconds, usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024) / 1e9)


def peer_tool(name: str, *arguments: str | Path) -> list[str | Path]:
    return [sys.executable, PEER_TOOLS / name, *arguments]


def build(data_dir: Path, folder: Path, *arguments: str, memory: str = "", **variables: object) -> Build:
    """A dbt build into a new warehouse, with nothing parsed beforehand."""
    folder.mkdir()
    warehouse = folder / "trailcast.duckdb"
    env = {"TRAILCAST_DB": str(warehouse), "DBT_TARGET_PATH": str(folder), "DBT_LOG_PATH": str(folder)}
    env |= {"TRAILCAST_MEMORY": memory} if memory else {}
    given = json.dumps({"data_dir": str(data_dir), **variables})
    dbt = Path(sys.executable).with_name("dbt")
    cost = measure([dbt, "build", *arguments, "--vars", given], folder / "output.txt", env)
    run = json.loads((folder / "run_results.json").read_text())
    nodes = {node["unique_id"].split(".")[2]: node["execution_time"] for node in run["results"]}
    return Build(cost, warehouse, cost.seconds - run["elapsed_time"], nodes)
