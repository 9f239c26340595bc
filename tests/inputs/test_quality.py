"""From files to the quality marts and the inputs that are derived."""

import csv
import io
import random

import duckdb
import pytest

from support.reference import shared
from support.warehouse import NO_TESTS

QUALITY = "+data_quality +unlabelled_sites"
TOTALS = """
    select
        input_name,
        sum(row_count) filter (outcome = 'read'),
        sum(row_count) filter (outcome in ('kept', 'set aside'))
    from data_quality group by 1 order by 1
"""
REFERRED = """user,time,url,referrer
a,2024-03-14 10:00:00,https://golf.example/tips,https://www.google.co.uk/search?hl=en&q=Golf+Tips%21
a,2024-03-14 10:01:00,https://golf.example/clubs,https://golf.example/tips
b,2024-03-15 10:01:00,https://golf.example/clubs,https://golf.example/tips
b,2024-03-15 10:02:00,https://golf.example/,https://www.bing.com/
"""


def test_every_row_is_accounted_for(reader, save, tmp_path):
    save(
        "page_views.csv",
        "user,time,url\n"
        "a,2024-03-14 10:00:00,golf.example/tips\n"
        "a,2024-03-14 10:00:00,https://www.golf.example/tips#top\n"
        "a,2024-03-14 10:01:00,new.example/a\n"
        "b,2024-03-14 10:01:00,new.example/b\n"
        "b,2024-03-14 10:02:00,https://google.com/\n"
        "b,2024-03-14 10:03:00,about:blank\n"
        f"b,2024-03-14 10:04:00,golf.example/{'x' * 70_000}\n"
        "b,2024-03-14\n",
    )
    save("directory.csv", f"host,topic\ngolf.example,Sports\nb.example,Adult/X\nc.example,{'a/' * 65}\n")
    reader.run(QUALITY, {}, data_dir=tmp_path, excluded_top_categories=["Adult"])
    assert set(reader.rows("select input_name, outcome, reason, row_count from data_quality where row_count > 0")) == {
        ("page_views", "read", None, 8),
        ("page_views", "kept", None, 4),
        ("page_views", "set aside", "duplicate", 1),
        ("page_views", "set aside", "not a web page", 1),
        ("page_views", "set aside", "url too long", 1),
        ("page_views", "set aside", "ragged row", 1),
        ("page_views", "label coverage", "prefix", 1),
        ("page_views", "label coverage", "unlabelled", 3),
        ("directory", "read", None, 3),
        ("directory", "kept", None, 1),
        ("directory", "set aside", "excluded top category", 1),
        ("directory", "set aside", "label over 64 levels", 1),
    }
    assert reader.rows("select source_file, detail from set_aside_rows where reason = 'ragged row'") == [
        (str(tmp_path / "page_views.csv"), "line 9: b,2024-03-14")
    ]
    assert reader.rows("from unlabelled_sites") == [(1, "new.example", 2, 2, 0.5)]


@pytest.mark.slow
def test_links_and_clicks_come_from_referrers_only_when_absent(reader, save):
    select, log = "+int_page_links +int_query_clicks", save("log.csv", REFERRED)
    presence = "select is_present, is_derived from stg_inputs where input_name in ('links', 'search_clicks')"

    reader.run(select, {"page_views": log})
    assert reader.rows(presence) == [(True, True), (True, True)]
    assert reader.rows("select query, clicked_micros from int_query_clicks") == [("golf tips!", 1710410400_000000)]
    assert reader.rows("select seen_micros from int_page_links") == [(1710410460_000000,)]

    links = save("links.csv", "from,to\na.example,b.example\n")
    reader.run(select, {"page_views": log, "links": links, "search_clicks": False})
    assert reader.rows(presence + " order by input_name") == [(True, False), (False, False)]
    assert reader.rows("from int_query_clicks") == []
    assert reader.rows("select seen_micros from int_page_links") == [(None,)]


def test_labels_from_paths_need_no_directory(reader, save):
    paths = ["/", "/sport/golf/open-ends", "/sport/golf", "/news/2024/05/vote?page=2"]
    log = save("log.csv", "user,time,path\n" + "".join(f"a,1710410400,{path}\n" for path in paths))
    variables = {"path_label_depth": 2, "default_host": "paper.example", "min_host_visitors": 1}
    reader.run("+page_labels", {"page_views": log, "directory": None}, **variables)
    assert reader.rows("select page, label, is_uninformative from page_labels order by 1") == [
        ("paper.example", "Home", True),
        ("paper.example/news/2024/05/vote?page=2", "news", False),
        ("paper.example/sport/golf", "sport/golf", False),
        ("paper.example/sport/golf/open-ends", "sport/golf", False),
    ]


@pytest.mark.slow
def test_a_table_that_dbt_builds_is_built_first(warehouse, exports):
    directory = {"table": "ref('uninformative_sites')", "columns": {"category": "kind"}}
    variables = {"inputs": {"page_views": exports / "wakoopa.csv", "directory": directory}}
    warehouse.build("--select", "+int_distinct_urls", *NO_TESTS, variables=variables)
    assert warehouse.value("select category from stg_directory where url = 'bing.com'") == "search"


def test_a_search_log_needs_no_page_views(reader, exports):
    reader.run(QUALITY, {"page_views": None, "search_clicks": exports / "aol.txt"}, topic_events="search_clicks")
    assert [row for row in reader.rows(TOTALS) if any(row[1:])] == [("directory", 2, 2), ("search_clicks", 5, 5)]


@pytest.mark.slow
def test_no_url_or_label_text_crashes_a_build(warehouse, save, tmp_path):
    pieces = [
        *"/?#&=%:@.[]_ \\'\",;|*()+>\t\n\x00\x01\x85\u2028\ufeffßİé日🙂",
        *["//", "%FF", "%00", "%2F", "%E2%82", "%ED%A0%80", "www.", "index.html", "utm_x=", "Top/", " > ", "{{ 1 }}"],
        *["a", "golf", "1", ".com", "/a" * 300, "x" * 3000],
    ]
    starts = ["", "/", "http://", "https://a.example/", "https://b.example/", "https://google.com/search?q="]
    draw = random.Random(5)

    def text():
        return "".join(draw.choices(pieces, k=draw.randrange(8)))

    urls = [draw.choice(starts) + text() for _ in range(1500)]
    inputs = {
        "page_views": [("user_id", "viewed_at", "url", "referrer")]
        + [(f"u{i // 20 % 7}", 1710410400 + 600 * i, draw.choice(urls), draw.choice(urls)) for i in range(4000)],
        "directory": [("url", "category")] + [(url, text()) for url in urls[:900]],
    }
    for name, rows in inputs.items():
        csv.writer(content := io.StringIO(), quoting=csv.QUOTE_ALL).writerows(rows)
        save(f"{name}.csv", content.getvalue())
    variables = {
        "data_dir": tmp_path,
        "inputs": {name: {"max_unreadable_share": 1} for name in inputs},
        "default_host": "c.example",
        "path_label_depth": 2,
        "preset": "light",
        "outlier_share": 0,
        "min_labelled_share": 0,
        "folds": 2,
    }
    warehouse.build("--exclude-resource-type", "unit_test", variables=variables)
    assert ("page_views", 4000, 4000) in warehouse.rows(TOTALS)
    assert warehouse.value("select count(*) from context_trails") > 0


@pytest.mark.slow
@pytest.mark.parametrize(("file", "rows"), [("top_level.csv.gz", 701_946), ("world_and_regional.csv", 7060)])
def test_dmoz_is_read_as_it_lies(reader, save, file, rows):
    directory = shared(f"data/dmoz/{file}")
    urls = duckdb.execute("select url from read_csv(?) limit 5", [str(directory)]).fetchall()
    log = save("views.csv", "user_id,viewed_at,url\n" + "".join(f'ann,2024-03-14,"{url}"\n' for (url,) in urls))
    reader.run(QUALITY, {"page_views": log, "directory": directory})
    assert ("directory", rows, rows) in reader.rows(TOTALS)
    bad = "select count(*) from set_aside_rows where input_name = 'directory' and reason != 'excluded top category'"
    assert reader.value(bad) < rows / 100
