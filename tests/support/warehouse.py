"""Run dbt as a user does, into a scratch warehouse, and query the result."""

import json
import os
import subprocess
import sys
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

import duckdb


@cache
def scratch():
    return TemporaryDirectory(prefix="trailcast-tests-")


def without_saved_vars(root):
    """dbt always reads a project's vars.yml, so tests run in a folder of links to all the rest."""
    if not (root / "vars.yml").exists():
        return root
    for entry in root.iterdir():
        if entry.name != "vars.yml":
            Path(scratch().name, entry.name).symlink_to(entry)
    return Path(scratch().name)


ROOT = Path(__file__).resolve().parents[2]
PROJECT = without_saved_vars(ROOT)
DBT = Path(sys.executable).with_name("dbt")
PARSED_DBT = Path(__file__).with_name("parsed_dbt.py")
NO_TESTS = ("--exclude-resource-type", "test", "unit_test")
FORECAST = ("--select", "+tag:forecast", "--exclude-resource-type", "unit_test")


@dataclass
class Warehouse:
    folder: Path
    output: str = ""
    # Gives the path of a shared manifest. conftest.py sets it.
    parsed = None

    @property
    def path(self):
        return self.folder / "trailcast.duckdb"

    def environment(self, **more):
        self.folder.mkdir(parents=True, exist_ok=True)
        return os.environ | {
            "TRAILCAST_DB": str(self.path),
            "DBT_TARGET_PATH": str(self.folder / "target"),
            "DBT_LOG_PATH": str(self.folder / "logs"),
            "DBT_USE_COLORS": "false",
            **more,
        }

    def dbt(self, *arguments, variables=None, env=None, succeeds=True, project=PROJECT):
        # Only the demo and tables as inputs change the graph. Failures are left to dbt's own command.
        is_usual = project == PROJECT and succeeds and "data_dir" in (variables or {}) and "inputs" not in variables
        program = [sys.executable, PARSED_DBT, self.parsed()] if is_usual and self.parsed else [DBT]
        command = [*program, *arguments, "--vars", json.dumps(variables or {}, default=str)]
        done = subprocess.run(command, cwd=project, env=self.environment(**env or {}), capture_output=True, text=True)
        self.output = done.stdout + done.stderr
        assert (done.returncode == 0) == succeeds, self.output[-6000:]
        return self

    def build(self, *arguments, **options):
        return self.dbt("build", *arguments, **options)

    def make(self, *arguments, project=PROJECT, succeeds=True):
        command = ["make", "--old-file", ".venv/.installed-requirements", *map(str, arguments)]
        done = subprocess.run(command, cwd=project, env=self.environment(), capture_output=True, text=True)
        self.output = done.stdout + done.stderr
        assert (done.returncode == 0) == succeeds, self.output[-6000:]
        return self

    def rows(self, sql, *parameters):
        with duckdb.connect(self.path, read_only=True) as connection:
            schemas = connection.sql("select distinct schema_name from duckdb_schemas() where schema_name ^@ 'main'")
            connection.execute("set search_path = ?", [",".join(sorted(name for (name,) in schemas.fetchall()))])
            return connection.execute(sql, parameters).fetchall()

    def value(self, sql, *parameters):
        [(value,)] = self.rows(sql, *parameters)
        return value
