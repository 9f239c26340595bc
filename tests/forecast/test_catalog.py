"""With a catalog, only its available items are recommended, read or not. The log is synthetic."""

from datetime import timedelta

import pytest

from support.news_log import AS_OF, BUSIEST, RARE_PAGE, SITE, news_views, write_news_log
from support.warehouse import FORECAST

pytestmark = pytest.mark.slow

FRESH, EMBARGOED, SOLD_OUT = (f"{SITE}/desk5/{name}" for name in ("fresh", "embargoed", "day-39-story-0"))
SHOWN = """
    select page from recommendations union select related_page from related_items union select page from trending_items
"""


@pytest.fixture(scope="module")
def catalogued(built_once, tmp_path_factory):
    folder, views = tmp_path_factory.mktemp("catalogued"), news_views()
    stories = {view["url"].removeprefix("https://") for view in views if "-story-" in view["url"]}
    # Every other view comes by a link that adds a parameter no list knows.
    views = [view | {"url": view["url"] + f"?slot={n}"} if n % 2 else view for n, view in enumerate(views)]
    rows = [f"https://{page};;{'no' if page == SOLD_OUT else 'yes'};" for page in sorted(stories | {RARE_PAGE})]
    rows += [
        f"{FRESH};{AS_OF - timedelta(minutes=5):%d %B %Y %H:%M};;Just out",
        f"{EMBARGOED};{AS_OF + timedelta(hours=1):%d %B %Y %H:%M};;Not yet",
        f"{SITE}/desk5/unsure;;perhaps;",
    ]
    variables = write_news_log(folder, views) | {"as_of": AS_OF}
    (folder / "catalog.csv").write_text("\n".join(["Link;Published;Availability;Title", *rows]))
    return built_once("catalogued", *FORECAST, variables=variables)


def test_only_available_items_are_shown_however_few_have_read_them(catalogued):
    shown = {page for (page,) in catalogued.rows(SHOWN)}
    assert {FRESH, RARE_PAGE} <= shown
    assert [page for page in shown - {FRESH, RARE_PAGE} if "-story-" not in page or "?" in page] == []
    assert [page for page in shown if page == SOLD_OUT or "/clinic/" in page] == []
    assert catalogued.value("select count(*) from int_pages where page = ? and view_rows > 0", SOLD_OUT) == 1


def test_an_unread_item_reaches_the_readers_of_its_label(catalogued):
    query = "select title, label from recommendations where (user_id, horizon, page) = (?, 'medium', ?)"
    assert catalogued.rows(query, BUSIEST, FRESH) == [("Just out", "Features/Desk 5")]


def test_nobody_is_recommended_what_they_read_under_another_query(catalogued):
    read = """
        select user_id, split_part(page, '?', 1) as page
        from int_views join int_pages using (page_id) join int_users using (user_key)
    """
    assert catalogued.rows(f"select * from recommendations join ({read}) using (user_id, page)") == []


def test_an_unreadable_row_is_counted(catalogued):
    assert catalogued.rows(
        "select reason, row_count from data_quality where input_name = 'catalog' and outcome = 'set aside'"
    ) == [("unreadable availability", 1)]
