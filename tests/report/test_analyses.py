"""Every analysis through `dbt show`. One invocation runs them all, so there is one for each set of arguments."""

import json
from collections import Counter

import pytest

from support.warehouse import PROJECT

ANALYSES = sorted(file.stem for file in (PROJECT / "analyses").glob("*.sql"))


def show(warehouse, **variables):
    options = "--limit", "-1", "--output", "json", "--log-format", "json"
    # dbt prints only the nodes named in its first selector. Their intersection names all, and selects none.
    output = warehouse.dbt("show", "--select", ",".join(ANALYSES), *ANALYSES, *options, variables=variables).output
    events = [json.loads(line) for line in output.splitlines()]
    shown = [event["data"] for event in events if event["info"]["name"] == "ShowNode"]
    return {data["node_name"]: json.loads(data["preview"]) for data in shown}


@pytest.fixture(scope="module")
def own(demo, copy_of):
    return copy_of(demo)


def test_each_answers_with_no_argument(own):
    answers = show(own)
    assert sorted(name for name, rows in answers.items() if rows) == ANALYSES
    # `dbt show` prints six columns and hides the rest.
    assert all(len(rows[0]) <= 6 for rows in answers.values())

    best = own.rows("select horizon, source from best_sources order by horizon_hours")
    assert [(row["horizon"], row["best_source"]) for row in answers["which_context"]] == best
    assert sum(row["trails"] for row in answers["best_context_by_topic"]) == own.value(
        "select trails from best_sources where horizon = 'long'"
    )
    assert {row["horizon"] for row in answers["likely_audience"]} == {"long"}
    assert answers["what_to_label_next"][0]["labelled_now"] < answers["what_to_label_next"][-1]["labelled_after"] <= 1

    funnel = [users for (users,) in own.rows("select users from study_funnel order by step")]
    reasons = Counter(row["reason"] for row in answers["why_not_studied"])
    assert reasons.total() == funnel[0] - funnel[-1]
    assert (reasons["outlier"], reasons["too little history"]) == (funnel[0] - funnel[1], funnel[1] - funnel[2])


@pytest.mark.slow
def test_arguments_choose_the_user_page_category_and_horizon(own):
    [(user, label, main_source)] = own.rows("""
        select user_id, label, main_source from user_interests
        where horizon = 'short' and rank = 2
            and user_id in (select user_id from context_trails) order by 1 limit 1
    """)
    [(page, page_label)] = own.rows("""
        select page, label from page_labels
        where method = 'prefix' and not is_uninformative and page not like '%?%' order by 1 limit 1
    """)
    topic = label.split("/")[0]
    answers = show(
        own,
        analysis_user=user,
        analysis_url=f"https://www.{page}/#it's",
        analysis_category=f"Top/{topic.upper()}/",
        analysis_horizon="short",
    )

    [why] = answers["why_this_label"]
    assert (why["page"], why["label"], why["method"], why["status"]) == (page, page_label, "prefix", "usable")
    assert page.startswith(why["decided_by"] + "/")

    parts = [row for row in answers["why_this_interest"] if row["label"] == label]
    assert {(row["user_id"], row["label"].split("/")[0]) for row in answers["why_this_interest"]} == {(user, topic)}
    assert next(row["feature"] for row in parts if not row["feature"].startswith("popular")) == main_source
    assert sum(row["part_of_score"] for row in parts) == pytest.approx(1, abs=0.01)

    audience = "select user_id, probability from audiences where horizon = 'short' and category = ? order by rank"
    assert [(row["user_id"], row["probability"]) for row in answers["likely_audience"]] == own.rows(audience, topic)
    assert [(row["user_id"], row["reason"]) for row in answers["why_not_studied"]] == [(user, "in the study")]
    assert {row["user_id"] for row in answers["user_labelled_log"]} == {user}


def test_a_url_is_found_with_its_tracking_parameter_and_a_category_by_its_last_part(own):
    url = own.value("select min(url) from stg_page_views where url like 'https://www.%?utm_source=newsletter'")
    answers = show(own, analysis_url=url, analysis_category="golf")
    assert {row["category"] for row in answers["likely_audience"]} == {"Sports/Golf"}
    [why] = answers["why_this_label"]
    assert why["page"] == url.removeprefix("https://www.").split("?")[0].removesuffix("/")
    assert why["status"] != "in no input"


@pytest.mark.slow
def test_unknown_arguments_match_nothing_on_empty_marts(tiny, copy_of):
    text = "x' or '' = '"
    data_dir = tiny.value("select value from run_info where name = 'data_dir'")
    answers = show(copy_of(tiny), data_dir=data_dir, analysis_user=text, analysis_url=text, analysis_category=text)
    assert [(row["page"], row["status"]) for row in answers["why_this_label"]] == [(text, "in no input")]
    assert {name for name in ANALYSES if answers[name]} == {"why_this_label", "what_to_label_next"}


def test_a_misspelt_argument_is_refused(own):
    own.dbt("show", "--select", "why_this_label", variables={"analysis_uri": "a.com"}, succeeds=False)
    assert "Did you mean analysis_url?" in own.output
