"""What the report says, read from its HTML. test_in_browser.py checks how it behaves."""

import html
import re
import subprocess
import sys
from itertools import pairwise
from random import Random

import pytest

from report import findings, formats
from report.drawing import spread
from report.marts import read_marts
from report.page import render
from support.odd_logs import HOSTILE_HORIZONS, HOSTILE_TOPICS


def text_of(page, section=None):
    if section:
        page = re.search(rf'<section id="{section}">(.*?)</section>', page, re.S)[1]
    inline = re.sub(r"<style.*?</style>|</?(?:i|b|code)>", "", page, flags=re.S)
    return " ".join(html.unescape(re.sub(r"<[^>]*>", " ", inline)).split())


def page_of(warehouse):
    return render(read_marts(warehouse.path))


@pytest.fixture(scope="module")
def demo_page(demo):
    return page_of(demo)


def test_it_leads_with_how_a_list_did_and_names_the_top_interests(demo, demo_page):
    lead = text_of(re.search(r'id="lead">(.*?)</p>', demo_page, re.S)[1])
    size, label = re.search(r"Of the (\d+) users that the forecast would have picked for (.*) on", lead).groups()
    shares = "select precision, recent_views_precision from audience_precision where horizon = 'long'"
    [(ours, theirs)] = demo.rows(f"{shares} and label = ? and list_size = ?", label, int(size))
    assert f"{ours:.0%} viewed it in the week that followed; picking by recent views gave {theirs:.0%}." in lead

    day, week = text_of(demo_page, "interests").split("Next ")[1:]
    for horizon, text in (("medium", day), ("long", week)):
        top = "select label, expected_viewers from interest_trends semi join user_interests using (label)"
        [(label, viewers)] = demo.rows(f"{top} where horizon = ? order by 2 desc limit 1", horizon)
        assert f"expected viewers {label} {viewers:.0f} " in text


def test_the_first_half_has_no_withheld_label_and_no_jargon(demo, demo_page):
    half = demo_page.partition("<main>")[2].partition('class="part"')[0]
    withheld = demo.rows("select label from withheld_labels")
    assert withheld
    assert [label for (label,) in withheld if label in text_of(half)] == []
    outside_details = text_of(re.sub(r'<details.*?</details>|<p class="origin">.*?</p>', "", demo_page, flags=re.S))
    assert re.findall(r"(?i)ndcg|\bF1\b|\bp [=<]|horizon|markov|trails?\b|\bvar\b|least 0", outside_details) == []


def test_items_are_named_only_with_a_catalog(demo, demo_page, copy_of):
    assert 'id="trending"' not in demo_page
    catalogued = copy_of(
        demo,
        "update run_info set value = '/logs/catalog.csv' where name = 'catalog'",
        "update trending_items set title = 'Story ' || rank",
    )
    assert "Story 1 Story 2" in text_of(page_of(catalogued), "trending")


def test_numbers_that_were_far_off_are_flagged_and_give_no_trend(demo, demo_page, copy_of):
    assert "Go by the order" not in demo_page
    page = page_of(copy_of(demo, "update forecast_track_record set expected_viewers = 3 * actual_viewers"))
    assert "3.0 times as many viewers were expected as came" in text_of(page, "interests")
    assert text_of(page, "movers").count("too far off to tell") == 2


def test_each_card_holds_its_own_horizons_scores_and_low_coverage(demo, demo_page):
    cards = re.findall(r'<article class="card finding">(.*?)</article>', demo_page, re.S)
    horizons = demo.rows("select horizon from best_sources order by horizon_hours")
    for card, (horizon,) in zip(cards, horizons, strict=True):
        scores = demo.rows(
            "select model, score, coverage from trail_forecast_scores "
            "where measure = 'ndcg_at_10' and horizon = ? and model not like '%,%' order by score desc",
            horizon,
        )
        assert re.findall(r'class="number">([\d.]+)<', card) == [f"{score:.3f}" for _, score, _ in scores]
        assert re.findall(r"answer at (\d+%)", card) == [f"{share:.0%}" for _, _, share in scores if share < 0.9]
        by_model = {model: score for model, score, _ in scores}
        assert f"That matches {by_model['blend']:.3f}, against {by_model['none']:.3f} with no context" in text_of(card)


def test_the_heat_map_reads_from_row_to_column(demo, demo_page):
    table = re.search(r'<table class="heat">(.*?)</table>', demo_page, re.S)[1]
    header, *rows = (
        [text_of(cell) for cell in re.findall(r"<t[hd][ >].*?</t[hd]>", row, re.S)] for row in table.split("<tr")[1:]
    )
    cells = {(row[0], topic): cell for row in rows for topic, cell in zip(header[1:-1], row[1:-1], strict=True)}
    likely = demo.rows("select from_topic, to_topic, probability from topic_transitions where probability > 0.01")
    assert len(likely) > len(rows) == 12
    assert all(cells[start, end] == f"{100 * probability:.0f}" for start, end, probability in likely)


def test_findings_claim_no_more_than_the_tests_show(demo, copy_of):
    doubtful = copy_of(
        demo,
        "update best_sources set is_clear_winner = horizon != 'short'",
        "update best_sources set p_holm = case horizon when 'short' then 0.01 when 'medium' then 0.02 end",
        "update trail_forecast_lift set verdict = case horizon when 'short' then 'worse' else 'unclear' end",
        "update trail_forecast_scores set score = 0.99 where horizon = 'long' and model = 'popular'",
        "update study_funnel set users = 5",
    )
    page = page_of(doubtful)
    short, medium, long = re.findall(r'<article class="card finding">(.*?)</article>', page, re.S)
    assert "Too little data for firm conclusions. What follows rests on 580 moments from 5 users" in text_of(page)
    assert "No clear winner" in short
    assert 'class="bar "' not in short
    assert "reverses their order" in text_of(page, "findings")
    assert "Go by the user's history" in text_of(medium)
    assert re.search(r"Go by what is popular.*6 of the 6 lose to what is popular", text_of(long))


def test_the_headline_is_chosen_by_size_and_not_by_how_it_did():
    rows = [
        {"horizon": "week", "label": label, "list_size": size, "base_rate": rate, "known_users": 10_000}
        for label, rate in (("large", 0.03), ("small", 0.01))
        for size in (100, 200, 500)
    ]
    assert findings.headline(rows, [{"horizon": "week"}, {"horizon": "month"}]) == rows[1]
    assert findings.headline([], [{"horizon": "week"}]) is None


@pytest.mark.slow
def test_only_synthetic_data_is_marked_so(demo_page, hostile):
    assert "Synthetic data." in text_of(demo_page.partition("<main>")[0])
    assert "ynthetic" not in text_of(page_of(hostile))


@pytest.mark.slow
def test_text_from_the_data_stays_text_and_absent_sources_are_named(hostile):
    page = page_of(hostile)
    assert not re.search("<script|<img", page)
    for name in [*HOSTILE_HORIZONS, *HOSTILE_TOPICS.values()]:
        assert name in text_of(page)
    assert re.findall(r"Next (\w+ \w+)", text_of(page, "interests")) == ["90 minutes", "2 days"]
    assert "Related searches not studied, as there are no search clicks" in text_of(page, "findings")
    assert "Links absent" in text_of(page, "quality")
    assert not re.search(r">(Related searches|Linking pages)</text>", page)


@pytest.mark.parametrize("name", ["demo", "hostile", "tiny"])
@pytest.mark.slow
def test_no_user_site_or_path_is_named(request, name):
    warehouse = request.getfixturevalue(name)
    page = re.sub(r'xmlns(:\w+)?="[^"]*"', "", page_of(warehouse))
    private = warehouse.rows("""
        select user_id from int_users union select host from int_hosts
        union select value from run_info where name = 'data_dir' and value is not null
    """)
    assert len(private) > 1
    assert [text for (text,) in private if text in page] == []
    assert "://" not in page


@pytest.mark.slow
def test_empty_marts_are_explained(tiny):
    page = page_of(tiny)
    assert "too little data to say" in text_of(page, "findings")
    assert tiny.value("select advice from study_funnel where is_emptied_here") in text_of(page, "funnel")
    assert tiny.value("select problem from topic_study") in text_of(page, "next-topic")
    assert "Default weights" in text_of(page, "trust")
    assert not re.search(r"\b(None(?! was found)|nan)\b", text_of(page))


def test_the_command_writes_the_same_page_beside_the_warehouse(demo, demo_page, copy_of, run_report):
    own = copy_of(demo)
    before = own.path.read_bytes()
    done = run_report(own)
    assert (done.stdout, done.stderr) == (f"Report: {own.folder / 'trailcast.report.html'}\n", "")
    assert (own.folder / "trailcast.report.html").read_text() == demo_page
    assert "must end in .html" in run_report(own, "--output", own.path).stderr
    assert own.path.read_bytes() == before


def assert_refused(done, warehouse, reason):
    assert done.returncode == 1
    [line] = done.stderr.splitlines()
    assert reason in line
    assert not list(warehouse.folder.glob("*.html"))


@pytest.mark.slow
def test_a_partial_build_is_refused(demo, copy_of, run_report):
    partial = copy_of(demo).dbt("run", "--select", "best_sources")
    assert_refused(run_report(partial), partial, "or a full make build")


def test_a_run_of_the_forecast_alone_is_reported_without_the_studies(demo, demo_page, copy_of):
    page = page_of(copy_of(demo, "update build_status set is_complete = false", "drop table study_funnel"))
    assert text_of(page, "interests") == text_of(demo_page, "interests")
    assert "Study:" not in page
    assert "made the forecast alone" in page


def test_a_missing_foreign_or_locked_warehouse_is_refused(demo, warehouse, copy_of, run_report):
    assert_refused(run_report(warehouse), warehouse, "there is no warehouse")
    foreign = copy_of(demo, "drop table build_status")
    assert_refused(run_report(foreign), foreign, "lacks trailcast's marts")

    hold = "import sys, duckdb; held = duckdb.connect(sys.argv[1]); print(flush=True); sys.stdin.read()"
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen([sys.executable, "-c", hold, foreign.path], **pipes) as holder:
        holder.stdout.readline()
        assert_refused(run_report(foreign), foreign, "is locked")


def test_numbers_are_not_rounded_to_none_or_all():
    shares = [0, 0.0004, 0.042, 0.5, 0.996, 0.9999, 1, 1.5, None]
    assert " ".join(map(formats.percent, shares)) == "0% <0.1% 4.2% 50% 99.6% >99.9% 100% 150% n/a"
    assert [formats.span(hours) for hours in (0.25, 1, 36, 24, 336)] == [
        "15 minutes",
        "hour",
        "36 hours",
        "day",
        "2 weeks",
    ]


def test_direct_labels_never_overlap_or_leave_the_chart():
    random = Random(1)
    for _ in range(200):
        heights = spread(sorted(random.choice([0, 1, random.random()]) for _ in range(7)), gap=0.1)
        assert heights[0] >= 0
        assert heights[-1] <= 1
        assert all(above - below > 0.0999 for below, above in pairwise(heights))
