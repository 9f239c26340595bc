"""A site's own exports, each made up in its tool's layout: one view of the same page, and rows that must not count."""

import json
from collections import defaultdict
from hashlib import md5
from pathlib import Path

import duckdb
import pytest

TIPS, NEWS = "https://golf.example/tips?id=2", "https://news.example/"
AT, ISO, EPOCH = "2024-03-14 10:00:00", "2024-03-14T10:00:00.000Z", 1710410400


def json_lines(*records):
    return "".join(json.dumps(record) + "\n" for record in records)


def segment(kind, message, agent="Firefox"):
    page = {"url": TIPS, "referrer": NEWS}
    return {"type": kind, "anonymousId": "segment", "userId": None, "messageId": message, "timestamp": ISO} | {
        "context": {"page": page, "userAgent": agent},
        "properties": page if kind == "page" else {},
    }


def posthog(event):
    properties = {"$current_url": TIPS, "$referrer": NEWS, "$device_id": "posthog"}
    return {"uuid": event, "event": event, "distinct_id": "posthog", "timestamp": ISO, "properties": properties}


def mixpanel(event):
    ids = {"distinct_id": "$device:mixpanel", "$device_id": "mixpanel", "$insert_id": event}
    return {"event": event, "properties": {"time": EPOCH, "$current_url": TIPS, "$referrer": NEWS, **ids}}


def request(line, status=200, agent="Firefox"):
    return f'golf.example:443 192.0.2.7 - - [14/Mar/2024:11:00:00 +0100] "{line}" {status} 9 "{NEWS}" "{agent}"\n'


NOT_A_VIEW, SCHEMELESS = "not a page view", TIPS.removeprefix("https://")
# File: its content, then the kept view's user, URL and referrer, then the reasons of the other rows.
EXPORTS = {
    "segment.jsonl": (
        json_lines(
            segment("page", "1"), segment("page", "1"), segment("track", "2"), segment("page", "3", "bingbot/2")
        ),
        ("segment", TIPS, NEWS),
        ["duplicate", NOT_A_VIEW, "robot"],
    ),
    "pages.csv": (
        f"id,received_at,timestamp,anonymous_id,user_id,url,referrer\n1,2025-01-01,{AT},pages,,{TIPS},{NEWS}\n",
        ("pages", TIPS, NEWS),
        [],
    ),
    "posthog.jsonl": (json_lines(posthog("$pageview"), posthog("$pageleave")), ("posthog", TIPS, NEWS), [NOT_A_VIEW]),
    "posthog.csv": (
        f"event,distinct_id,timestamp,properties.$current_url,properties.$referrer\n$pageview,p,{ISO},{TIPS},$direct\n",
        ("p", TIPS, None),
        [],
    ),
    "mixpanel.json": (
        json_lines(mixpanel("$mp_web_page_view"), mixpanel("Sign Up")),
        ("mixpanel", TIPS, NEWS),
        [NOT_A_VIEW],
    ),
    "umami.csv": (
        "session_id,hostname,url_path,url_query,referrer_domain,referrer_path,event_type,event_name,created_at\n"
        f"umami,golf.example,/tips,id=2,news.example,/,1,,{AT}\numami,golf.example,/tips,,,,2,theme,{AT}\n",
        ("umami", SCHEMELESS, "news.example/"),
        [NOT_A_VIEW],
    ),
    "plausible.csv": (
        f"name,user_id,hostname,pathname,timestamp\npageview,9,golf.example,/tips,{AT}\nengagement,9,a.example,/,{AT}\n",
        ("9", "golf.example/tips", None),
        [NOT_A_VIEW],
    ),
    "access.log": (
        request("GET /tips?id=2 HTTP/1.1")
        + request("GET /site.css?v=1 HTTP/1.1")
        + request("POST /tips HTTP/1.1")
        + request("GET /gone HTTP/1.1", 404)
        + request("-", 400)
        + request("GET /tips HTTP/2.0", agent="curl/8.0")
        + "192.0.2.7 - - [14/Mar\n",
        (md5(b"192.0.2.7 Firefox").hexdigest(), SCHEMELESS, NEWS),
        [*[NOT_A_VIEW] * 4, "ragged row", "robot"],
    ),
    "flagged.csv": (
        f"user,time,url,event,is_bot\nf,{AT},{TIPS},Page View,0\nf,{AT},{TIPS},scroll,0\ng,{AT},{TIPS},page_view,1\n",
        ("f", TIPS, None),
        [NOT_A_VIEW, "robot"],
    ),
}


def test_each_layout_gives_its_one_view(reader, save, tmp_path):
    for name, (content, _, _) in EXPORTS.items():
        save(f"log/{name}", content)
    kept, reasons = defaultdict(list), defaultdict(list)
    columns = "source_file, set_aside_reason, viewed_at, user_id, url, referrer_url"
    for file, reason, *view in reader.read("page_views", tmp_path / "log", columns):
        (reasons if reason else kept)[Path(file).name].append(reason or tuple(view))
    assert kept == {name: [(AT, *view)] for name, (_, view, _) in EXPORTS.items()}
    assert reasons == {name: others for name, (_, _, others) in EXPORTS.items() if others}
    assert reader.rows("from base_page_views as t where t::text like '%192.0.2.7%' or t::text like '%Firefox%'") == []


def test_an_access_log_is_read_as_nginx_writes_and_rotates_it(reader, save, tmp_path):
    def line(target, name="-"):
        return f'192.0.2.7 - {name} [14/Mar/2024:10:00:00 +0000] "GET {target} HTTP/1.1" 200 2 "-" "Firefox"\n'

    save("log/access.log", "")
    save("log/access.log.1", line(r"/caf\xC3\xA9") + line("//sport/golf") + line("/members", name="ann lee"))
    save("log/access.log.2", line("http://paper.example/whole"))
    rows = reader.read("page_views", tmp_path / "log/access.log*", "user_id, url")
    urls = ["/caf%C3%A9", "/members", "/sport/golf", "http://paper.example/whole"]
    assert sorted(rows) == [(md5(b"192.0.2.7 Firefox").hexdigest(), url) for url in urls]


def test_snowplow_follows_accounts_when_asked(reader, save):
    rows = [("page_view", "a", ""), ("struct", "a", "ann"), ("page_view", "b", "")]
    rows += [("page_view", "s", account) for account in ("ann", "bob", "")]
    log = save(
        "log.csv",
        "event,domain_userid,user_id,collector_tstamp,page_url\n"
        + "".join(f"{','.join(row)},{AT},{TIPS}\n" for row in rows),
    )
    users = "select user_id from stg_page_views where set_aside_reason is null order by 1"
    reader.run("+stg_page_views", {"page_views": log})
    assert [user for (user,) in reader.rows(users)] == ["a", "b", "s", "s", "s"]

    reader.run("+stg_page_views +user_aliases", {"page_views": {"path": log, "columns": {"user_id": "user_id"}}})
    assert [user for (user,) in reader.rows(users)] == ["ann", "ann", "b", "bob", "s"]
    assert reader.rows("select cookie_id, user_id from user_aliases order by all") == [
        ("a", "ann"),
        ("b", "b"),
        *[("s", user) for user in ("ann", "bob", "s")],
    ]


def test_a_shop_is_labelled_by_item_id(reader, save, tmp_path):
    events = [("view", "1001", "garden.tools"), ("purchase", "A/1.b?", ""), ("cart", "1001", ""), ("view", "A", "pots")]
    save(
        "page_views.csv",
        "event_time,event_type,product_id,category_code,user_id\n"
        + "".join(f"{AT} UTC,{','.join(event)},7\n" for event in [*events, ("view", "A/2", "")]),
    )
    save("directory.csv", "sku,category\nA,Kitchen > Pans\nA/1.b?,Toys\n")
    save("catalog.csv", "id,link,title\n1001,https://shop.example/spade,Spade\n")
    reader.run("+page_labels +int_catalog_pages", {"page_views": {"events": ["purchase"]}}, data_dir=tmp_path)
    assert reader.rows("select page, label from page_labels order by page") == [
        ("1001", "garden/tools"),
        ("A", "Kitchen/Pans"),
        ("A/1.b?", "Toys"),
        ("A/2", None),
    ]
    assert reader.rows("select page, title from int_catalog_pages") == [("1001", "Spade")]


def save_ga4(folder, group):
    """As BigQuery writes a table: a folder of Parquet files with no ending."""
    parameters = "[{key: 'page_location', value: {string_value: url}}, {key: $key, value: {string_value: 'Golf'}}]"
    folder.mkdir(parents=True)
    duckdb.connect().sql(
        f"""
        select
            'page_view' as event_name, {EPOCH}000000 as event_timestamp, 'c1' as user_pseudo_id,
            {parameters} as event_params, batch_page_id, batch_ordering_id, batch_event_index
        from (
            values ('g.example/1', {EPOCH}000, 1, 9), ('g.example/2', {EPOCH}000, 2, 0),
                ('g.example/3', {EPOCH}001, 1, 0)
        ) as t (url, batch_page_id, batch_ordering_id, batch_event_index)
        """,
        params={"key": group},
    ).to_parquet(str(folder / "000000000000"))


def test_ga4_with_content_groups_needs_no_directory(reader, tmp_path):
    save_ga4(tmp_path / "events_20240314", "content_group")
    reader.run("+page_labels stg_inputs", {"page_views": tmp_path / "events_*", "directory": None})
    assert reader.rows("select distinct label from page_labels") == [("Golf",)]
    assert reader.value("select string_agg(url[-1], '' order by sequence) from stg_page_views") == "123"
    assert "event_params.content_group as category" in reader.output

    save_ga4(tmp_path / "other" / "events_20240314", "page_title")
    inputs = {"page_views": tmp_path / "other", "directory": None}
    assert "input directory: it is missing" in reader.refusal(inputs, "+page_labels")


def test_a_file_with_no_user_column_is_one_person(reader, save, tmp_path):
    for person in ("ann", "bob.smith"):
        save(f"log/{person}.csv", f"DateTime,NavigatedToUrl,Title\n3/14/2024 10:00:00 AM +00:00,{TIPS},Tips\n")
    reader.run("+stg_inputs", {"page_views": tmp_path / "log"})
    assert reader.rows("select user_id from stg_page_views order by 1") == [("ann",), ("bob.smith",)]
    assert "DateTime as viewed_at, NavigatedToUrl as url, name_of_file as user_id. Not read: Title." in reader.output


def test_takeout_in_any_language_among_its_other_files(reader, save, tmp_path):
    visit = {"page_transition_qualifier": "CLIENT_REDIRECT", "url": TIPS, "time_usec": EPOCH * 10**6}
    for person, name in [("ann", "Verlauf"), ("bob", "Geschiedenis")]:
        save(f"{person}/Takeout/Chrome/{name}.json", json.dumps({"Browser History": [visit]}, indent=1))
        save(f"{person}/Takeout/Chrome/Extensions.json", json.dumps({"Extensions": [{"name": "x"}]}, indent=1))
        save(f"{person}/Takeout/Chrome/Dictionary.csv", "putt\n")
    assert reader.read("page_views", tmp_path, "user_id, set_aside_reason") == [("ann", None), ("bob", None)]


@pytest.mark.parametrize("keys", [["bbc", TIPS, "2024-03-14"], ["2024-03-14", "MOBILE", TIPS, "bbc", "usa"]])
def test_search_console_api(reader, save, keys):
    response = {"rows": [{"keys": keys, "clicks": clicks, "impressions": 9} for clicks in (2, 0)]}
    file = save("response.json", json.dumps(response | {"responseAggregationType": "byPage"}, indent=1))
    assert reader.read("search_clicks", file, "set_aside_reason, query, url, clicked_at") == [
        (reason, "bbc", TIPS, "2024-03-14 07:00:00") for reason in ("no click", None)
    ]


def test_a_folder_of_domain_lists(reader, save, tmp_path):
    save("lists/hobby/cooking/domains", "# Made weekly\nsoup.example\n")
    save("lists/sports/domains", "golf.example\r\n\r\n.chess.example # and its subdomains\r\n")
    save("lists/sports/urls", "news.example/sport\n")
    save("lists/sports/usage", "black\n")
    assert reader.read("directory", tmp_path / "lists", "url, category") == [
        ("chess.example", "sports"),
        ("golf.example", "sports"),
        ("news.example/sport", "sports"),
        ("soup.example", "hobby/cooking"),
    ]


def test_an_account_erases_its_cookies_where_the_user_is_the_cookie(reader, save):
    rows = [("struct", "a", "1001.0"), ("page_view", "a", ""), ("page_view", "b", "1002")]
    header = "event,domain_userid,user_id,collector_tstamp,page_url\n"
    log = save("log.csv", header + "".join(f"{','.join(row)},{AT},{TIPS}\n" for row in rows))
    reader.run("+stg_page_views", {"page_views": log, "excluded_users": save("list.csv", "Customer ID\n1001\n")})
    assert reader.rows("select user_id, url, set_aside_reason from stg_page_views order by 1") == [
        ("b", TIPS, None),
        *[(None, None, "excluded user")] * 2,
    ]


@pytest.mark.parametrize("rows", ["user_id\n1.23457E+11\n", "user_id,note\nann,a,b\n"])
def test_a_list_that_might_miss_someone_stops_the_build(reader, save, rows):
    assert "might not be erased" in reader.refusal({"excluded_users": save("list.csv", rows)})
