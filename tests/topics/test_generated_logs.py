"""Small seeded logs, at vars far from the defaults, against the plain Python reference."""

import csv
import random
from collections import Counter
from datetime import datetime, timedelta

import numpy as np
import pytest

from support.topic_reference import Training, Visit, scores, transitions
from support.warehouse import NO_TESTS

pytestmark = pytest.mark.slow

DAY, START = 86400, datetime(2024, 3, 1)
LISTINGS = {
    "a.org": ["Arts/Film/Noir"],
    "b.org": ["Arts/Music", "Sports/Golf"],
    "c.org": ["Arts"],
    "d.org": ["Health/Sleep"],
    "e.org": ["Sports/Golf", "Sports/Judo", "Science/Space"],
    "f.org": ["Science/Space"],
    "never-visited.org": ["Games/Go"],
}
HOSTS = [*list(LISTINGS)[:-1], "unlisted.org", "google.com"]
SETTINGS = {
    "topic_period_days": 2,
    "min_topic_actions": 22,
    "short_gap_minutes": 2,
    "smoothing": 0.3,
    "topic_user_prior": 3,
    "topic_group_prior": 8,
    "outlier_share": 0,
}
VIEWS = SETTINGS | {"topic_depth": 2, "topic_periods": 3, "topic_start": "2024-03-02"}
SEARCHES = SETTINGS | {"topic_depth": 1, "topic_events": "search_clicks", "include_sensitive_labels": True}
TOPIC_MARTS = ("--select", "+path:models/marts/topics", "--indirect-selection", "cautious")


def generate(seed, days=9):
    """Sorted (user, seconds, page), with tied times and gaps of exactly the short limit."""
    rng, rows = random.Random(seed), set()
    for user in range(14):
        tastes = [rng.random() ** 3 for _ in HOSTS]
        for _ in range(rng.randint(2, 30)):
            seconds = rng.randrange(days) * DAY + rng.randrange(20) * 3600
            for _ in range(rng.randint(1, 6)):
                seconds += rng.choice([0, 30, 120, 500])
                rows.add((f"u{user:02}", seconds, f"{rng.choices(HOSTS, tastes)[0]}/{rng.randrange(3)}"))
    return sorted(rows)


def save(folder, name, rows):
    folder.mkdir(parents=True, exist_ok=True)
    log = [(user, START + timedelta(seconds=seconds), page, "some words") for user, seconds, page in rows]
    random.Random(0).shuffle(log)
    tables = {
        name: [("user_id", "viewed_at" if name == "page_views" else "clicked_at", "url", "query"), *log],
        "directory": [("url", "category"), *((host, label) for host in LISTINGS for label in LISTINGS[host])],
    }
    for table, lines in tables.items():
        with (folder / f"{table}.csv").open("w", newline="") as file:
            csv.writer(file).writerows(lines)
    return {"data_dir": str(folder)}


def visits_of(rows, depth, start=0):
    """The topics in order, and every visit in the log."""
    held = {host: {"/".join(label.split("/")[:depth]) for label in labels} for host, labels in LISTINGS.items()}
    topics = sorted(set().union(*held.values()), key=str.lower)
    shares = {host: np.array([(topic in own) / len(own) for topic in topics]) for host, own in held.items()}
    return topics, [
        Visit(user, seconds, (seconds - start) // (2 * DAY) + 1, host, shares[host])
        for user, seconds, page in rows
        if (host := page.split("/")[0]) in shares
    ]


def assert_scores_match(warehouse, rows, settings, start, periods):
    early = Counter(user for user, seconds, _ in rows if start <= seconds < start + 4 * DAY)
    kept = {user for user, actions in early.items() if actions > settings["min_topic_actions"]}
    assert 1 < len(kept) < len(early)
    _, visits = visits_of(rows, settings["topic_depth"], start)
    expected = scores([v for v in visits if v.user in kept and 1 <= v.period <= periods], periods, settings)
    found = warehouse.rows(
        "select scope, model, cohort, train_from, train_to, test_period,"
        " users, visits, precision, recall, f1, overlap, kl, js from topic_model_comparison"
    )
    assert sorted(row[:6] for row in found) == sorted(expected)
    for row in found:
        assert row[6:] == pytest.approx(expected[row[:6]], abs=1e-9), row[:6]
    assert warehouse.rows("select periods, studied_users, problem from topic_study") == [(periods, len(kept), None)]


def assert_next_topics_match(warehouse, rows, settings, withheld):
    topics, visits = visits_of(rows, settings["topic_depth"])
    training, expected = Training(visits, transitions(visits, settings), settings), {}
    for user, last in {visit.user: visit for visit in visits}.items():
        shown = {t: p for t, p in zip(topics, training.next_topic(last), strict=True) if t not in withheld}
        expected |= {(user, topic): chance / sum(shown.values()) for topic, chance in shown.items()}
    found = warehouse.rows("select user_id, topic, probability from next_topics")
    assert {row[:2]: row[2] for row in found} == pytest.approx(expected)


@pytest.fixture(scope="session")
def views(built_once, tmp_path_factory):
    variables = VIEWS | save(tmp_path_factory.mktemp("topic_views"), "page_views", generate(1))
    return built_once("topic_views", *TOPIC_MARTS, "--exclude-resource-type", "unit_test", variables=variables)


def test_deeper_topics_score_as_the_reference_does(views):
    assert_scores_match(views, generate(1), VIEWS, start=DAY, periods=3)


def test_next_topics_use_the_whole_log_and_withhold_sensitive_topics(views):
    shown = [row for row in generate(1) if not row[2].startswith("d.org")]
    assert_next_topics_match(views, shown, VIEWS, withheld={"Health/Sleep"})
    assert views.value("select count(*) from user_topic_summary where topic_group like 'Health%'") == 0


def test_a_short_search_log_is_enough_on_its_own_and_may_be_built_in_slices(warehouse, tmp_path):
    clicks = generate(2)
    rows = sorted(clicks + [(user, seconds + 1, "") for user, seconds, _ in clicks[::5]])
    variables = SEARCHES | save(tmp_path / "data", "search_clicks", [*rows, ("", 40 * DAY, "a.org")])
    warehouse.build("--exclude-resource-type", "unit_test", variables=variables | {"min_slices": 3})
    assert '"int_topic_divergences" by name' in (warehouse.folder / "logs/dbt.log").read_text()
    assert_scores_match(warehouse, rows, SEARCHES, start=0, periods=4)
    assert_next_topics_match(warehouse, rows, SEARCHES, withheld=set())

    user, _, page = next(row for row in rows if row[2].startswith("b.org"))
    warehouse.dbt("compile", "--select", "user_labelled_log", variables=variables | {"analysis_user": user})
    log = warehouse.rows(next(warehouse.folder.glob("target/compiled/**/user_labelled_log.sql")).read_text())
    assert [row[3] for row in log if row[2] == "click"] == [row[2] for row in rows if row[0] == user and row[2]]
    assert log[0][2:] == ("query", "some words", None, None)
    assert {row[4:] for row in log if row[3] == page} == {("Arts", "Sports")}


def test_a_log_too_short_for_a_period_says_so(warehouse, tmp_path):
    variables = save(tmp_path / "data", "page_views", generate(3, days=3)) | {"max_next_topics": 2}
    warehouse.build(*TOPIC_MARTS, "--exclude-resource-type", "unit_test", variables=variables)
    assert warehouse.value("select count(*) from topic_model_comparison") == 0
    assert "shorter than one period" in warehouse.value("select problem from topic_study")
    assert warehouse.rows("select max(rank), count(distinct user_id) from next_topics") == [(2, 14)]


def test_the_blended_model_learns_nothing_from_the_test_period(views, warehouse, tmp_path):
    period_3 = 5 * DAY
    rows = [row for row in generate(1) if row[1] < period_3] + [row for row in generate(4) if row[1] >= period_3]
    variables = VIEWS | save(tmp_path / "data", "page_views", rows)
    warehouse.build("--select", "+int_blended_predictions", *NO_TESTS, variables=variables)
    sql = "select training_id, user_key, from_set_id, is_short, topic_id from int_blended_predictions"
    before, after = ({row[:4]: row[4] for row in each.rows(sql)} for each in (views, warehouse))
    asked_of_both = before.keys() & after.keys()
    assert before != after
    assert len(asked_of_both) > 50
    assert all(before[question] == after[question] for question in asked_of_both)


def test_the_papers_build_leaves_out_the_extras_and_scores_the_same(views, warehouse, tmp_path):
    variables = VIEWS | save(tmp_path / "data", "page_views", generate(1))
    warehouse.build("--select", "+topic_model_scores", *NO_TESTS, variables=variables)
    scores = "select columns(* exclude (kl, js, overlap)), round(kl, 9) from topic_model_scores order by all"
    assert warehouse.rows(scores) == views.rows(scores)
    assert warehouse.value("select count(distinct (scope, model)) from int_topic_scores") == 3
    warehouse.build("--select", "topic_model_comparison", *NO_TESTS, variables=variables, succeeds=False)
    assert "Select +topic_model_comparison" in warehouse.output
