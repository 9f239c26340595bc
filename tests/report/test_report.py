"""What the report says, read from its HTML. test_in_browser.py checks how it behaves."""

import html
import re
import subprocess
import sys
from itertools import pairwise
from random import Random

import pytest

from report import formats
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


def test_the_findings_are_those_of_the_marts(demo, demo_page):
    findings = text_of(demo_page, "findings")
    winners = demo.rows("select horizon, source, score, runner_up from best_sources where is_clear_winner")
    assert winners
    for horizon, source, score, runner_up in winners:
        assert re.search(
            rf"{horizon} Use [^.]* source is {source}\. It scores {score:.3f}, clearly ahead of {runner_up}",
            findings,
        )
    for blend, rival, rival_score in demo.rows(
        "select blend_score, rival, rival_score from trail_forecast_lift where measure = 'ndcg_at_10'"
    ):
        assert f"blend scores {blend:.3f} against {rival_score:.3f} for {rival}." in findings
    assert f"{demo.value('select count(*) from context_trails'):,} trails" in findings
    assert "Too little data" not in findings


def test_each_chart_of_sources_holds_its_own_horizons_scores(demo, demo_page):
    charts = re.findall(r'aria-label="(blend [^"]*)"', demo_page)
    horizons = demo.rows("select horizon from best_sources order by horizon_hours")
    for chart, (horizon,) in zip(charts, horizons, strict=True):
        scores = demo.rows(
            "select model, score from trail_forecast_scores "
            "where measure = 'ndcg_at_10' and horizon = ? and model not like '%,%'",
            horizon,
        )
        assert set(chart.split(", ")) == {f"{model} {score:.3f}" for model, score in scores}


def test_the_heat_map_reads_from_row_to_column(demo, demo_page):
    table = re.search(r'<table class="heat">(.*?)</table>', demo_page, re.S)[1]
    header, *rows = (
        [text_of(cell) for cell in re.findall(r"<t[hd][ >].*?</t[hd]>", row, re.S)] for row in table.split("<tr>")[1:]
    )
    cells = {(row[0], topic): cell for row in rows for topic, cell in zip(header[1:-1], row[1:-1], strict=True)}
    likely = demo.rows("select from_topic, to_topic, probability from topic_transitions where probability > 0.01")
    assert len(likely) > len(rows)
    assert all(cells[start, end] == f"{100 * probability:.0f}" for start, end, probability in likely)


def test_findings_claim_no_more_than_the_tests_show(demo, copy_of):
    doubtful = copy_of(
        demo,
        "update best_sources set is_clear_winner = false",
        "update best_sources set p_holm = case horizon when 'short' then 0.3 when 'medium' then 0.01 end",
        "update trail_forecast_lift set verdict = case horizon when 'short' then 'worse' else 'unclear' end",
        "update trail_forecast_lift set rival = 'popular', p_holm = null, ci_low = null where horizon = 'long'",
        "update study_funnel set users = 5",
    )
    warning, short, medium, long = text_of(page_of(doubtful), "findings").split(" Next ")
    assert "Too little data for firm conclusions. What follows describes 5 users" in warning
    assert re.search(r"No clear winner.*could be chance \(p = 0.3\).*Blending does worse", short)
    assert re.search(r"No clear winner.*reverses their order.*no clear gain", medium)
    assert re.search(r"No source beats popularity.*cannot be tested.*cannot be tested", long)


def test_only_synthetic_data_is_marked_so(demo_page, hostile):
    assert "Synthetic data." in text_of(demo_page.partition("<main>")[0])
    assert "ynthetic" not in text_of(page_of(hostile))


def test_text_from_the_data_stays_text_and_absent_sources_are_named(hostile):
    page = page_of(hostile)
    assert not re.search("<script|<img", page)
    for name in [*HOSTILE_HORIZONS, *HOSTILE_TOPICS.values()]:
        assert name in text_of(page)
    assert re.findall(r"Next (\w+ \w+)", text_of(page, "findings")) == ["90 minutes", "2 days"]
    assert "task not studied, as there are no search clicks" in text_of(page, "sources")
    assert "Links absent" in text_of(page, "quality")
    assert not re.search(r">(task|collection)</text>", page)


@pytest.mark.parametrize("name", ["demo", "hostile", "tiny"])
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


def test_empty_marts_are_explained(tiny):
    page = page_of(tiny)
    assert "too little data to say" in text_of(page, "findings")
    assert tiny.value("select advice from study_funnel where is_emptied_here") in text_of(page, "findings")
    assert tiny.value("select problem from topic_study") in text_of(page, "next-topic")
    assert "Default weights" in text_of(page, "weights")
    assert not re.search(r"\b(None|nan)\b", text_of(page))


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


def test_a_partial_build_is_refused(demo, copy_of, run_report):
    partial = copy_of(demo).dbt("run", "--select", "best_sources")
    assert_refused(run_report(partial), partial, "Run a full make build")


def test_a_run_of_the_forecast_alone_is_refused_as_that(demo, copy_of, run_report):
    morning = copy_of(demo, "update build_status set is_complete = false")
    assert_refused(run_report(morning), morning, "made the forecast alone")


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
