"""Parsing and full builds are costly, so each is done once per run and shared, read-only, between tests and workers."""

import os
import shutil
import subprocess

import pytest
from filelock import FileLock

from support.reference import reference_vars
from support.warehouse import ROOT, Warehouse


@pytest.fixture(scope="session")
def root(tmp_path_factory):
    """A folder that all workers share."""
    folder = tmp_path_factory.getbasetemp()
    return folder.parent if "PYTEST_XDIST_WORKER" in os.environ else folder


@pytest.fixture(scope="session", autouse=True)
def parsed_once(root):
    def manifest():
        file = root / "parsed/target/partial_parse.msgpack"
        with FileLock(root / "parsed.lock"):
            if not file.exists():
                Warehouse(root / "parsed").dbt("parse", variables={"inputs": {"links": False}})
        return file

    Warehouse.parsed = staticmethod(manifest)


@pytest.fixture(scope="session")
def built_once(root):
    def build(name, *arguments, variables=None):
        warehouse, log = Warehouse(root / name), root / f"{name}.log"
        with FileLock(root / f"{name}.lock"):
            if not log.exists():
                log.write_text(warehouse.build(*arguments, variables=variables).output)
        warehouse.output = log.read_text()
        return warehouse

    return build


@pytest.fixture
def warehouse(tmp_path):
    """An empty warehouse of the test's own."""
    return Warehouse(tmp_path / "warehouse")


@pytest.fixture
def project_copy(tmp_path):
    """The project's own files as they are now, in a folder that the test may change."""
    listing = ["git", "ls-files", "-z", "--cached", "--others", "--exclude-standard"]
    for name in subprocess.check_output(listing, cwd=ROOT, text=True).split("\0"):
        if (ROOT / name).is_file():
            (tmp_path / "project" / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, tmp_path / "project" / name, follow_symlinks=False)
    return tmp_path / "project"


@pytest.fixture(scope="session")
def demo(built_once):
    return built_once("demo")


def reference_build(built_once, name):
    return built_once(name, "--exclude-resource-type", "unit_test", variables=reference_vars(name))


@pytest.fixture(scope="session")
def edge_cases(built_once):
    return reference_build(built_once, "edge_cases")


@pytest.fixture(scope="session")
def wikispeedia(built_once):
    return reference_build(built_once, "wikispeedia")


@pytest.fixture(scope="session")
def web_panel(built_once):
    return reference_build(built_once, "web_panel")
