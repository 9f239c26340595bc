"""The report and the docs site in headless Chromium. `visit` fails a test on any request, dialog or script error."""

import re

import pytest

from support.odd_logs import HOSTILE_HORIZONS, HOSTILE_TOPICS

pytestmark = pytest.mark.slow

CLIPPED_OR_COLLIDING = """() => [...document.querySelectorAll('svg')].flatMap(svg => {
    const frame = svg.getBoundingClientRect();
    const texts = [...svg.querySelectorAll('text')].map(text => [text.textContent, text.getBoundingClientRect()]);
    const overlap = (a, b) => Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1
        && Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > a.height / 4;
    return texts.filter(([, box], place) => box.left < frame.left - 1 || box.right > frame.right + 1
        || box.top < frame.top - 1 || box.bottom > frame.bottom + 1
        || texts.slice(0, place).some(([, other]) => overlap(box, other))).map(([text]) => text);
})"""
# Anything that sticks out of the page, or scrolls within it.
CUT_OFF = """() => [...document.querySelectorAll('td, li, p, h3, .number')].filter(
    part => part.getBoundingClientRect().right > innerWidth
        || part.scrollWidth > part.clientWidth + 1 && part.clientWidth
).map(part => part.textContent)"""
GRAPH = "document.getElementById('cy')?._cyreg?.cy"


@pytest.fixture
def open_report(run_report, visit, tmp_path):
    def open_it(warehouse):
        done = run_report(warehouse, "--output", tmp_path / "report.html")
        assert (done.returncode, done.stderr) == (0, "")
        return visit(tmp_path / "report.html")

    return open_it


@pytest.mark.parametrize("name", ["demo", "hostile", "tiny", "wikispeedia", "web_panel"])
def test_the_report_is_legible_on_a_desktop_a_phone_and_paper(request, open_report, name):
    page = open_report(request.getfixturevalue(name))
    assert page.locator("#lead").bounding_box()["y"] < 400
    page.evaluate("document.querySelectorAll('details').forEach(details => details.open = true)")
    for width in (1200, 390):
        page.set_viewport_size({"width": width, "height": 900})
        assert page.evaluate(CLIPPED_OR_COLLIDING) == []
        assert page.evaluate(CUT_OFF) == []
        assert page.evaluate("document.documentElement.scrollWidth") <= width
    assert 1 <= len(re.findall(rb"/Type /Page\b", page.pdf(format="A4"))) <= 8


def test_markup_in_labels_and_horizons_is_shown_as_typed(hostile, open_report):
    page = open_report(hostile)
    assert page.locator("script, img").count() == 0
    assert page.locator("#weights .tag").all_text_contents() == list(HOSTILE_HORIZONS)
    assert set(page.locator(".heat tbody th").all_text_contents()) == set(HOSTILE_TOPICS.values())


def test_wikispeedia_gets_one_thing_to_do_and_a_word_on_coverage(wikispeedia, open_report):
    card = open_report(wikispeedia).locator(".finding").first.inner_text()
    assert "Mix all the context" in card
    assert "5 of the 6 lose to what is popular" in card
    assert "Own history has an answer at 1.2% of moments" in card


def test_a_panel_of_five_gets_sentences_with_counts_in_place_of_figures(web_panel, open_report):
    page = open_report(web_panel)
    assert page.locator("svg, .finding, #combinations, #recommendations .bar").count() == 0
    assert "30 moments from 3 users" in page.locator("#findings").inner_text()
    assert page.locator("#next-topic").inner_text().count("by 1 user.") == 2
    assert page.locator(".heat .thin").count() > 0
    assert page.locator(".heat .thin [style*=background]").count() == 0


@pytest.fixture(scope="module")
def docs_site(demo, copy_of):
    return copy_of(demo).make("docs").folder / "target" / "static_index.html"


def test_the_docs_site_leads_from_the_overview_to_columns_and_readable_graphs(docs_site, visit):
    page = visit(docs_site)
    page.set_default_timeout(120_000)
    page.get_by_role("heading", name="The layers").wait_for()
    page.locator(".app-body").get_by_role("link", name="best_sources").click()
    page.get_by_text("The length of the horizon in hours").first.wait_for(state="attached")
    page.go_back()

    # The first is opened again once it is closed.
    for name in ("interests and audiences", "interests and audiences", "sources", "topic scores"):
        link = page.locator(".app-body").get_by_role("link", name=name, exact=True)
        models = link.get_attribute("href").count("%20") + 1
        with page.expect_event("load"):
            link.click()
        page.wait_for_function(f"""() => {GRAPH}?.nodes().length === {models}
            && {GRAPH}.edges().every(edge => edge.source().position('x') < edge.target().position('x'))
            && parseFloat({GRAPH}.nodes()[0].renderedStyle('font-size')) >= 11""")
        assert page.evaluate(f"{GRAPH}.elements().components().length") == 1
        page.locator("[ng-click='closeGraph()']:visible").first.click()
