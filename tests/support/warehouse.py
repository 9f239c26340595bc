"""Run dbt as a user does, into a scratch warehouse, and query the result."""

import json
import os
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

import duckdb

PROJECT = Path(__file__).resolve().parents[2]
DBT = Path(sys.executable).with_name("dbt")
NO_TESTS = ("--exclude-resource-type", "test", "unit_test")
FORECAST = ("--select", "+tag:forecast", "--exclude-resource-type", "unit_test")


@dataclass
class Warehouse:
    folder: Path
    output: str = ""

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
        command = [DBT, *arguments, "--vars", json.dumps(variables or {}, default=str)]
        done = subprocess.run(command, cwd=project, env=self.environment(**env or {}), capture_output=True, text=True)
        self.output = done.stdout + done.stderr
        assert (done.returncode == 0) == succeeds, self.output[-6000:]
        return self

    def build(self, *arguments, **options):
        return self.dbt("build", *arguments, **options)

    def rows(self, sql, *parameters):
        with duckdb.connect(self.path, read_only=True) as connection:
            connection.execute("set search_path = 'main,main_intermediate,main_staging'")
            return connection.execute(sql, parameters).fetchall()

    def value(self, sql, *parameters):
        [(value,)] = self.rows(sql, *parameters)
        return value
