import random
from datetime import timedelta
from itertools import product
from string import ascii_lowercase

import pytest

from support.awkward_log import SITES, START, write_log
from support.plain_pages import page_of
from support.scenarios import keyed, study_of
from support.warehouse import NO_TESTS


def piece(ordinary, odd):
    """A part of a URL: ordinary spellings, which take the SQL's fast path, and odd ones. Bars separate them."""
    return ordinary.split("|"), odd.split("|")


ORIGIN = [
    piece("http://|https://", "|//|HTTPS://| http://|\u2003https://|ftp://|view-source:|http:"),
    piece("", "me@|me:p@ss@|me:pw@"),
    piece("|www.", "m.|www2.|WWW.|www.www.|www.m.|m.www.|wwwx.|mm.|www-1.|www2x."),
    piece(
        "golf.com|a.b-c.co.uk|x1.org",
        "|com|m|www|localhost|nas.lan|a.local|a.localhost|a.internal|a.land|a.lan.com|192.0.2.1|1.2.3|1.2.3.4.com"
        "|[::1]|[::ffff:1.2.3.4]|Golf.COM|bücher.de|a_b.com|a..com|xn--bcher-kva.de|a b.com",
    ),
    piece("", ".|:80|:|.:8080"),
]
SEGMENT = piece(
    "|/a|/Tips|/a.b|/x_y-z",
    "/|//|/index.html|/index.htm|/index.php|/index.asp|/Index.html|/myindex.html|/index%2Ehtml|/.|/..|/%41|/%2F|/%2541"
    "|/%C3%A9|/%c3|/%FF|/%zz|/%|/%4|/%3F|/%23|/%20|/%ED%A0%80|/a+b|/é|/@me|/a:b|/;x"
    "|;jsessionid=1|/.a|/%2E%2E|/\\|/a b|/a\nb|/\"'",
)
REST = [
    *[SEGMENT] * 3,
    piece("|/", "//"),
    piece("|?id=2|?a=1&b=2", "?|?&|?a=|?a|?=|?u=http://x.com/index.html|?a=%41|?a?b/|?é"),
    piece(
        "",
        "&utm_source=x|&UTM_X|&utm=1|&xutm_a=1|&gclid=1|&FBCLID=|&gclid2=1|&_gl=1|&&z|?utm_a=1|?msclkid"
        "|&ref=top|&Ref=a1|&source|&via=|?src=a.b",
    ),
    piece("", "#|#top|#a?b=1|#/a|#!/a/../b?c#d|#!a| |\n|\u00a0| #x"),
]


def random_url(rng):
    oddness = rng.choice([0.05, 0.15, 0.5])
    pieces = REST if rng.random() < 0.03 else ORIGIN + REST
    return "".join(rng.choice(odd if rng.random() < oddness else ordinary) for ordinary, odd in pieces)


def test_random_urls_get_the_page_that_the_plain_rule_gives(warehouse):
    rng, host = random.Random(0), "www.home.example"
    urls = {url for url in (random_url(rng) for _ in range(30_000)) if url.strip()}
    log = {
        "page_views": [{"user_id": "u", "viewed_at": START, "url": url} for url in urls],
        "directory": [{"url": "https://golf.com", "category": "Sports"}],
    }
    variables = {"data_dir": write_log(log, warehouse.folder / "data"), "default_host": host}
    warehouse.build("--select", "+int_urls", *NO_TESTS, variables=variables)

    pages = dict(warehouse.rows("select url, page from stg_page_views inner join int_urls using (url)"))
    assert [(url, pages[url], page_of(url, host)) for url in urls if pages[url] != page_of(url, host)][:10] == []
    assert 0.5 < sum(page is not None for page in pages.values()) / len(pages) < 0.95


def test_punycode_and_public_suffixes(warehouse):
    hosts = ["xn--bcher-kva.de", "BÜCHER.de", "xn--0.de", "metoffice.gov.uk", "knitter.lovable.app", "shop.club.co.uk"]
    listed = {"bücher.de": "Books", "gov.uk": "Government", "lovable.app": "Software", "club.co.uk": "Golf"}
    log = {
        "page_views": [{"user_id": "u", "viewed_at": START, "url": f"https://{host}/"} for host in hosts],
        "directory": [{"url": host, "category": category} for host, category in listed.items()],
    }
    variables = {"data_dir": write_log(log, warehouse.folder / "data")}
    warehouse.build("--select", "+page_labels", *NO_TESTS, variables=variables)
    assert dict(warehouse.rows("select page, label from page_labels")) == {
        "bücher.de": "Books",
        "xn--0.de": None,
        "metoffice.gov.uk": None,
        "knitter.lovable.app": None,
        "shop.club.co.uk": "Golf",
    }


def test_pages_that_share_a_hash_stay_apart(warehouse):
    # DuckDB's hash keeps little of the last byte of each eight, and these pages differ nowhere else.
    pages = [f"golf.com/tips/-{one}/clubs-{two}/new" for one, two in product(ascii_lowercase, repeat=2)]
    views = [
        {"user_id": "u", "viewed_at": START + timedelta(minutes=n), "url": f"https://{page}"}
        for n, page in enumerate(pages)
    ]
    log = {
        "page_views": views,
        "directory": [{"url": view["url"], "category": view["url"][23:32].replace("/", "")} for view in views],
    }
    warehouse.build(
        "--select", "+int_views", *NO_TESTS, variables={"data_dir": write_log(log, warehouse.folder / "data")}
    )

    assert warehouse.value("select count(distinct hash(page)) from int_urls") < len(pages)
    viewed = warehouse.rows(
        "select page, label from int_views join int_pages using (page_id) join int_labels using (label_id) "
        "order by viewed_micros"
    )
    assert viewed == [(page, page[15:24].replace("/", "")) for page in pages]


def test_no_view_and_no_stored_column_holds_a_hash(demo):
    """Another version of DuckDB hashes differently, and would find fewer rows."""
    assert demo.rows("select view_name from duckdb_views() where not internal and sql like '%hash(%'") == []
    assert demo.rows("select table_name from duckdb_columns() where not internal and data_type = 'UBIGINT'") == []


def test_the_plain_rule_gives_the_documented_example():
    assert page_of("HTTPS://WWW.Golf.com:443/Tips//index.html?utm_source=x&id=2#top") == "golf.com/Tips?id=2"


@pytest.mark.parametrize(("scenario", "is_one_site"), [("one_site", True), ("near_defaults", False)])
def test_a_listed_home_page_lends_its_label_unless_the_log_is_of_one_site(scenario_build, scenario, is_one_site):
    home = SITES[0]
    listing = study_of(scenario).directory.primary[home]
    labels = keyed(scenario_build(scenario), "page_labels", "page", "lower(label), method, is_uninformative")
    assert labels[home,] == (listing, "exact", is_one_site)
    assert (labels[f"blog.{home}/a",][:2] == (listing, "parent_domain")) != is_one_site
    if is_one_site:
        assert labels[f"{home}/unlisted",][1] != "prefix"
