"""What the docs site and docs/marts.md promise, checked against the project as dbt parsed it."""

import json
import re
from urllib.parse import unquote

import pytest

from report.queries import FORECAST_QUERIES, STUDY_QUERIES
from support.warehouse import PROJECT


@pytest.fixture(scope="module")
def manifest(demo):
    return json.loads((demo.folder / "target" / "manifest.json").read_text())


@pytest.fixture(scope="module")
def models(manifest):
    return {node["name"]: node for node in manifest["nodes"].values() if node["resource_type"] == "model"}


@pytest.fixture(scope="module")
def marts(models):
    return {name: model for name, model in models.items() if model["fqn"][1] == "marts"}


def test_every_model_seed_and_analysis_has_a_description(manifest):
    nodes = [node for node in manifest["nodes"].values() if node["resource_type"] in ("model", "seed", "analysis")]
    assert [node["name"] for node in nodes if not node["description"].strip()] == []


def test_every_mart_has_an_enforced_contract_and_describes_every_column(demo, marts):
    assert [name for name, mart in marts.items() if not mart["contract"]["enforced"]] == []
    built = demo.rows("select table_name, column_name from information_schema.columns where table_schema = 'main'")
    described = {
        (name, column["name"])
        for name, mart in marts.items()
        for column in mart["columns"].values()
        if column["description"].strip()
    }
    assert set(built) == described


def test_the_exposure_lists_what_the_report_reads(manifest, marts):
    read = set(re.findall(r"(?<!derived )\bfrom (\w+)", " ".join((FORECAST_QUERIES | STUDY_QUERIES).values())))
    assert {ref["name"] for ref in manifest["exposures"]["exposure.trailcast.report"]["refs"]} == read
    assert read <= set(marts)


def test_the_overview_links_to_nodes_that_exist(manifest):
    overview = manifest["docs"]["doc.trailcast.__overview__"]["block_contents"]
    linked = set(re.findall(r"#!/\w+/([\w.]+)", overview))
    for selectors in re.findall(r"g_i=([^)]*)\)", overview):
        linked |= {f"model.trailcast.{name}" for name in re.findall(r"[a-z]\w+", unquote(selectors))}
    assert linked
    assert linked <= {*manifest["nodes"], *manifest["exposures"]}


def test_the_manual_has_a_row_for_every_mart_and_analysis(marts):
    listed = re.findall(r"^\| `(\w+)` \|", (PROJECT / "docs/marts.md").read_text(), re.M)
    assert sorted(listed) == sorted([*marts, *(file.stem for file in (PROJECT / "analyses").glob("*.sql"))])


def test_no_product_reads_another(manifest, models):
    folders = {"context_study": 1, "study": 1, "topic_study": 2, "topics": 2, "forecast": 3, "interests": 3}
    product = {model["unique_id"]: folders.get(model["fqn"][2]) for model in models.values()}
    crossings = [
        (model["name"], parent)
        for model in models.values()
        for parent in model["depends_on"]["nodes"]
        if product.get(parent) not in (None, product[model["unique_id"]])
    ]
    # It says whether the forecast had enough history to learn from.
    assert crossings == [("run_info", "model.trailcast.int_forecast_fits")]


def test_every_mart_has_a_test_of_its_grain(manifest, marts):
    tested = {node["attached_node"] for node in manifest["nodes"].values() if node["name"].endswith("_grain")}
    assert tested == {mart["unique_id"] for mart in marts.values()}
