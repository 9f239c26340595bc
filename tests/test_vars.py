import re

import pytest
import yaml
from dbt.cli.main import dbtRunner

from scripts.dbt_vars import dbt_vars
from support.defaults import DEFAULTS, PRESETS
from support.warehouse import PROJECT


@pytest.fixture(scope="module")
def check_vars(tmp_path_factory):
    """Runs the start-up check alone, on a project parsed once, and returns its complaint."""
    folder = tmp_path_factory.mktemp("vars")
    places = ["--project-dir", PROJECT, "--profiles-dir", PROJECT, "--target-path", folder, "--log-path", folder]
    options = [*map(str, places), "--no-write-json"]
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("TRAILCAST_DB", ":memory:")
        manifest = dbtRunner().invoke(["parse", *options]).result

        def check(variables):
            said = []
            runner = dbtRunner(manifest, callbacks=[lambda event: said.append(event.info.msg)])
            done = runner.invoke(["run-operation", "check_vars", "--vars", variables, *options])
            return None if done.success else next(line for line in said if "trailcast: " in line)

        yield check


REFUSED = {
    "{flods: 5}": "there is no var flods. Did you mean folds?",
    "{Data_Dir: x}": "Did you mean data_dir?",
    "{xyzzy: 1}": "docs/vars.md lists them",
    "{folds: ten}": "var folds must be a whole number, at least 1, not 'ten'.",
    "{allowed_labels: Health}": "var allowed_labels must be a list",
    "{extra_withheld_labels: [Kids, 7]}": "var extra_withheld_labels, item 2, must be text",
    "{folds: 0}": "not 0.",
    "{folds: 2.5}": "not 2.5.",
    "{folds: true}": "not True.",
    "{folds: null}": "not null.",
    "{smoothing: 0}": "var smoothing must be a number, above 0, at most 1",
    "{as_of: yesterday}": "var as_of must be a date",
    "{lookback_days: 0}": "var lookback_days must be a number, above 0",
    "{min_probability: 0}": "var min_probability must be a number, above 0, at most 1",
    "{outlier_share: 1}": "below 1",
    "{min_labelled_share: .nan}": "var min_labelled_share",
    "{trail_timeout_minutes: .inf}": "var trail_timeout_minutes",
    "{preset: lihgt}": "one of paper, light, not 'lihgt'",
    "{preset: [light]}": "one of paper, light",
    "{data_dir: ''}": "var data_dir must be text",
    "{label_methods: exact}": "var label_methods must be a list",
    "{label_methods: [exact, prefx]}": "Did you mean prefix?",
    "{extra_uninformative_sites: [a.com, 7]}": "var extra_uninformative_sites, item 2, must be text",
    "{history_end: '2025-02-30'}": "var history_end must be a date",
    "{current_end: 03/04/2025}": "var current_end must be a date",
    "{max_study_hours: 0.5}": "var max_study_hours must be at least 1, the shortest horizon.",
    "{horizons: {}}": "with at least one entry",
    "{horizons: {soon: 2}}": "var horizons.soon must be a mapping with hours, min_views",
    "{horizons: {soon: {hours: 2}}}": "var horizons.soon.min_views must be a whole number",
    "{horizons: {soon: {hours: -2, min_views: 1}}}": "var horizons.soon.hours must be a number, above 0",
    "{horizons: {soon: {hours: 2, min_view: 1}}}": "var horizons.soon has no field min_view. Did you mean min_views?",
}
ACCEPTED = [
    "{}",
    "{as_of: 2017-10-10T03:00, lookback_days: 0.5, min_probability: 1}",
    "{preset: light, outlier_share: 0, smoothing: 1, seed: -3, excluded_top_categories: []}",
    "{history_end: 2024-02-29, current_end: 2024-03-05T10:00:00+02:00, topic_start: '2024-01-01 06:30'}",
    '{horizons: {"it\'s soon": {hours: 0.25, min_views: 0}}}',
]


@pytest.mark.slow
def test_wrong_vars_are_named(check_vars):
    complaints = {given: check_vars(given) or "accepted" for given in REFUSED}
    assert {given: said for given, said in complaints.items() if REFUSED[given] not in said} == {}


def test_values_at_the_edge_of_their_range_are_accepted(check_vars):
    assert [check_vars(given) for given in ACCEPTED] == [None] * len(ACCEPTED)


@pytest.mark.parametrize(
    ("variables", "line"),
    [({"flods": 5}, "there is no var flods"), ({"horizons": ["short"]}, "var horizons must be a mapping")],
)
def test_a_build_stops_with_one_line_before_it_makes_anything(warehouse, variables, line):
    output = warehouse.build(variables=variables, succeeds=False).output
    assert line in output.strip().splitlines()[-1]
    assert not warehouse.path.exists()


def test_every_var_has_a_row_in_the_docs():
    assert set(DEFAULTS) <= set(re.findall(r"^\| `(\w+)` \|", (PROJECT / "docs/vars.md").read_text(), re.M))


def test_presets_fill_the_same_vars_and_no_default_hides_them():
    paper, light = PRESETS.values()
    assert set(paper) == set(light)
    assert {DEFAULTS[name] for name in paper} == {None}


def test_make_joins_the_data_folder_to_the_vars():
    joined = dbt_vars("{history_end: 2024-02-29, folds: 5}", '/data/Jo\'s "logs"')
    assert yaml.safe_load(joined) == yaml.safe_load("{history_end: 2024-02-29, folds: 5}") | {
        "data_dir": '/data/Jo\'s "logs"'
    }
    assert dbt_vars("folds=5", "/data") == "folds=5"
