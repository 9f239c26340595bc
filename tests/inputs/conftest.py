"""Reading is tested through dbt itself, in this process and parsed once, since each case needs only a few models."""

import gc
import json
import os
from pathlib import Path
from unittest import mock

import pytest
from dbt.adapters.duckdb.connections import DuckDBConnectionManager
from dbt.cli.main import dbtRunner

from support.warehouse import PROJECT, Warehouse

EXPORTS = Path(__file__).with_name("exports")
STAND_INS = {"page_views": str(EXPORTS / "wakoopa.csv"), "directory": str(EXPORTS / "domains.csv")}


class Reader(Warehouse):
    manifest = None

    def invoke(self, *arguments, variables):
        messages = []
        runner = dbtRunner(self.manifest, [lambda event: messages.append(event.info)])
        folders = ["--project-dir", str(PROJECT), "--profiles-dir", str(PROJECT)]
        quiet = ["--log-level", "none", "--log-level-file", "none", "--no-write-json"]
        with mock.patch.dict(os.environ, self.environment()):
            done = runner.invoke([*arguments, *folders, *quiet, "--vars", json.dumps(variables, default=str)])
        DuckDBConnectionManager.close_all_connections()
        gc.collect()
        self.output = "\n".join(message.msg for message in messages if message.level != "debug")
        self.log = "\n".join(message.msg for message in messages)
        return done

    def start(self):
        variables = {"inputs": STAND_INS}
        self.manifest = self.invoke("parse", variables=variables).result
        assert self.invoke("seed", variables=variables).success, self.output
        return self.run("+int_urls", {})

    def run(self, select, inputs, succeeds=True, **variables):
        inputs = inputs if "data_dir" in variables else STAND_INS | inputs
        done = self.invoke("run", "--select", select, variables={"inputs": inputs, **variables})
        assert done.success == succeeds, self.output
        return self

    def read(self, name, spec, columns, **variables):
        """The given columns of an input's staged rows, as text and sorted."""
        self.run(f"+stg_{name}", {name: spec}, **variables)
        return sorted(self.rows(f"select columns(*)::varchar from (select {columns} from stg_{name})"), key=str)

    def refusal(self, inputs, select="+int_urls", **variables):
        """The message with which a run stops."""
        output = self.run(select, inputs, succeeds=False, **variables).output
        assert "trailcast: " in output, output
        return output[output.index("trailcast: ") :].split("\n\n")[0]


@pytest.fixture(scope="session")
def reader(tmp_path_factory):
    return Reader(tmp_path_factory.mktemp("reader")).start()


@pytest.fixture
def exports():
    return EXPORTS


@pytest.fixture
def save(tmp_path):
    def write(name, content):
        path = tmp_path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return path

    return write
