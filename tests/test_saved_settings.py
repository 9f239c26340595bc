"""`make init`, and the vars.yml that it writes."""

import duckdb
import pytest
import yaml

from scripts.init_vars import Settings, find_inputs
from support.publisher_log import write_publisher_log
from support.warehouse import NO_TESTS, ROOT


@pytest.fixture
def project(project_copy):
    (project_copy / ".venv").symlink_to(ROOT / ".venv")
    return project_copy


def write_nine_days_of_ga4(folder):
    """Synthetic. A folder for each day's table, labelled by content groups alone."""
    write_publisher_log(folder.parent / "raw", readers=600)
    events = f"""
        select
            'page_view' as event_name, epoch_us(viewed_at) as event_timestamp, user_id as user_pseudo_id,
            [
                {{key: 'page_location', value: {{string_value: url}}}},
                {{key: 'content_group', value: {{string_value: split_part(url, '/', 4)}}}}
            ] as event_params,
            viewed_at::date - min(viewed_at::date) over () as day
        from '{folder.parent}/raw/page_views.parquet'
    """
    for day in range(9):
        (folder / f"events_2024030{day + 1}").mkdir(parents=True)
        file = folder / f"events_2024030{day + 1}" / "000000000000"
        duckdb.sql(f"select * exclude (day) from ({events}) where day = {day}").to_parquet(str(file))


@pytest.mark.slow
def test_init_leads_from_a_short_ga4_export_to_studies_and_an_audience(project, warehouse, tmp_path):
    write_nine_days_of_ga4(tmp_path / "ga4")
    warehouse.make("init", f"DATA_DIR={tmp_path / 'ga4'}", project=project)
    text = (project / "vars.yml").read_text()
    assert yaml.safe_load(text)["vars"] == {
        "data_dir": str(tmp_path / "ga4"),
        "inputs": {"page_views": str(tmp_path / "ga4" / "events_*")},
        "preset": "light",
        "max_study_hours": 24,
        "topic_period_days": 2,
        "lookback_days": None,
    }
    assert "page_views (GA4): read" in text
    assert "Not found, and optional: catalog" in text
    assert not warehouse.path.exists()

    warehouse.make("build", project=project)
    assert warehouse.rows("select distinct horizon from context_scores order by 1") == [("medium",), ("short",)]
    assert warehouse.value("select count(distinct horizon) from user_interests") == 3
    assert warehouse.value("select problem from topic_study") is None
    label = warehouse.value("select min(label) from audiences")
    assert "Audience: 5 users" in warehouse.make("audience", f"LABEL={label}", "TOP=5", project=project).output

    warehouse.make("init", f"DATA_DIR={tmp_path / 'ga4'}", project=project, succeeds=False)
    assert (project / "vars.yml").read_text() == text
    warehouse.make("build", "VARS={max_study_hours: null}", "ARGS=--select +study_funnel", project=project)
    assert "This log calls for {max_study_hours: 24}" in warehouse.output
    assert "Set max_study_hours: 24" in warehouse.value("select advice from study_funnel where is_emptied_here")


@pytest.mark.slow
@pytest.mark.parametrize(
    ("text", "message"),
    [("vars: {data_dri: logs}", "no var data_dri. Did you mean data_dir?"), ("data_dir: logs", "at its top level")],
)
def test_a_mistake_in_the_file_does_not_build_the_demo(project, warehouse, text, message):
    (project / "vars.yml").write_text(text)
    assert message in warehouse.build(*NO_TESTS, project=project, succeeds=False).output


@pytest.mark.parametrize(
    ("names", "pattern"),
    [
        (["log-2024-03-01.csv", "log-2024-03-02.csv", "directory.csv", "README.md"], "log-*"),
        (["export[1].csv"], "export[[]*"),
        (["views.csv"], "views.csv"),
        (["page_views.csv.gz", "notes.txt"], None),
    ],
)
def test_files_with_no_inputs_name_are_the_log(tmp_path, names, pattern):
    for name in names:
        (tmp_path / name).touch()
    settings = Settings({"data_dir": str(tmp_path)})
    find_inputs(settings)
    assert settings.values.get("inputs") == (pattern and {"page_views": str(tmp_path / pattern)})


def test_a_columns_name_cannot_become_a_var():
    settings = Settings({"folds": 2}, notes=["Not read: a\nvars: {seed: 1}\u2028b: 2"])
    assert yaml.safe_load(settings.text()) == {"vars": {"folds": 2}}
