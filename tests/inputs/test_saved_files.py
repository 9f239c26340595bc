"""Files as people save them give the clean file's rows, or a message that names the cause."""

import gzip
import json
from collections import defaultdict
from datetime import UTC, datetime
from pathlib import Path

import duckdb
import pyarrow as pa
import pyarrow.parquet as pq
import pytest

HEADER = "user_id,viewed_at,url\n"
ROWS = "007,2024-03-14 10:00:00,https://golf.example/é\n1e3,2024-03-04 22:05:00,https://news.example/\n"
CLEAN = HEADER + ROWS
EXPECTED = [
    ("007", "2024-03-14 10:00:00", "https://golf.example/é"),
    ("1e3", "2024-03-04 22:05:00", "https://news.example/"),
]
RECORDS = [dict(zip(("user_id", "viewed_at", "url"), row, strict=True)) for row in EXPECTED]
JSON_LINES = "".join(json.dumps(record) + "\n" for record in RECORDS)
COLUMNS = "user_id, viewed_at, url"


def with_times(first, second):
    return CLEAN.replace("2024-03-14 10:00:00", first).replace("2024-03-04 22:05:00", second)


def parquet(**columns):
    sink = pa.BufferOutputStream()
    pq.write_table(pa.table({"url": [row[2] for row in EXPECTED], "user_id": ["007", "1e3"], **columns}), sink)
    return sink.getvalue().to_pybytes()


INSTANTS = [datetime(2024, 3, 14, 10, tzinfo=UTC), datetime(2024, 3, 4, 22, 5, tzinfo=UTC)]
SAME_ROWS = {
    "semicolons.csv": CLEAN.replace(",", ";"),
    "tabs.tsv": CLEAN.replace(",", "\t"),
    "pipes.txt": CLEAN.replace(",", "|"),
    "bom_crlf.csv": "\ufeff" + CLEAN.replace("\n", "\r\n"),
    "mixed_line_ends.csv": HEADER + ROWS.replace("\n", "\r\n"),
    "no_last_line_end.csv": CLEAN.rstrip(),
    "header_case.csv": ' User ID ,"Viewed At",URL\n' + ROWS,
    "other_names.csv": "panelist_id,timestamp,page_url\n" + ROWS,
    "titles.csv": 'Page views, March\n"Made by\nthe panel team",,\n,,\n\n' + CLEAN,
    "padded.csv": "Report,,,,\n" + CLEAN.replace("\n", ",,\n"),
    "empty_rows.csv": CLEAN.replace("\n", "\n\n,,\n  \n"),
    "line_breaks.csv": '"page\ntitle",' + HEADER + "".join(f'"a\n""b"", c",{row}\n' for row in ROWS.splitlines()),
    "date_and_time.csv": "user,date,time,url\n" + ROWS.replace(" ", ","),
    "host_and_path.csv": "user,time,host,path\n" + ROWS.replace(".example", ".example,"),
    'it\'s [a] "name".csv': CLEAN,
    "packed.csv.gz": gzip.compress(CLEAN.encode()),
    "packed.csv.zst": pa.compress(CLEAN.encode(), "zstd", asbytes=True),
    "lines.jsonl": JSON_LINES + "\n",
    "lines.json.gz": gzip.compress(JSON_LINES.encode()),
    "array.json": json.dumps(RECORDS),
    "indented.json": json.dumps(RECORDS, indent=2),
    "wrapped.json": json.dumps({"count": 2, "rows": RECORDS}),
    "offsets.csv": with_times("2024-03-14T12:00:00+02:00", "2024-03-04T17:05:00.000-0500"),
    "zulu.csv": with_times("2024-03-14T10:00:00Z", "2024-03-04 22:05:00 UTC"),
    "minutes.csv": with_times("2024-03-14T11:00+01:00", "2024/03/04 22:05"),
    "seconds.csv": with_times("1710410400", "1709589900.0"),
    "finer_epochs.csv": with_times("1710410400000", "1709589900000000"),
    "digits.csv": with_times("20240314100000", "1709589900000000000"),
    "day_numbers.csv": with_times("45365.416667", '"45355,92013889"'),
    "chrome_times.csv": with_times("13354884000000000", "13354063500000000"),
    "utc_beside_local.csv": "EventTime,user,EventTimeUTC,url\n" + "".join(f"0,{row}\n" for row in ROWS.splitlines()),
    "000000000001": parquet(viewed_at=INSTANTS),
    "day_first.csv": with_times("14/03/2024 10:00", "04.03.2024 22:05:00"),
    "month_first.csv": with_times("3/14/24 10:00 AM", "3/4/2024 10:05:00 pm"),
    "month_names.csv": with_times("14/Mar/2024:11:00:00 +0100", '"Mon, March 4, 2024 22:05 GMT"'),
    "zoned.parquet": parquet(viewed_at=pa.array(INSTANTS, pa.timestamp("ns", "Asia/Tokyo"))),
    "epochs.parquet": parquet(ts=[1710410400000, 1709589900000]),
    "text_times.parquet": parquet(timestamp=["14/03/2024 10:00", "2024-03-04T23:05:00+01:00"]),
}


def test_a_folder_of_parts_saved_in_every_way(reader, save, tmp_path):
    for name, content in {**SAME_ROWS, "_SUCCESS": "", "empty.csv": "", "README.txt": "Notes"}.items():
        save(f"Ann's logs [1]/{name}", content)
    found = defaultdict(list)
    for file, *row in reader.read("page_views", tmp_path / "Ann's logs [1]", f"source_file, {COLUMNS}"):
        found[Path(file).name].append(tuple(row))
    assert found == dict.fromkeys(SAME_ROWS, EXPECTED)


def test_timezone_applies_only_to_times_without_one(reader, save, tmp_path):
    save("log/a.csv", with_times("2024-03-14 06:00:00", "2024-03-04T22:05:00Z"))
    save("log/b.csv", with_times("1710410400", "March 4 2024 5:05 PM"))
    save("log/c.parquet", parquet(viewed_at=[datetime(2024, 3, 14, 6), datetime(2024, 3, 4, 17, 5)]))
    assert reader.read("page_views", tmp_path / "log", COLUMNS, timezone="America/New_York") == sorted(EXPECTED * 3)


def test_an_hour_that_repeats_is_the_later_one(reader, save):
    file = save("log.csv", HEADER + "a,2024-10-27 02:30:00,a.example\n")
    assert reader.read("page_views", file, "viewed_at", timezone="Europe/Paris") == [("2024-10-27 01:30:00",)]


def test_a_part_with_ambiguous_dates_follows_the_others(reader, save, tmp_path):
    first, second = with_times("14/03/2024 10:00", "04/03/2024 22:05").splitlines(keepends=True)[1:]
    save("log/a.csv", HEADER + first)
    save("log/b.csv", HEADER + second)
    assert reader.read("page_views", tmp_path / "log/*.csv", COLUMNS) == EXPECTED


@pytest.mark.parametrize(
    ("content", "options"),
    [
        (CLEAN.encode("latin-1"), {"encoding": "latin-1"}),
        (CLEAN.encode("utf-16"), {"encoding": "utf-16"}),
        (("note," + CLEAN.replace("\n", "\n€,", 2)).encode("cp1252"), {"encoding": "windows-1252"}),
        (ROWS.replace(",", "^"), {"delimiter": "^", "header": ["user", "time", "url"]}),
        ("who,when,user_id\n" + ROWS, {"columns": {"user_id": "Who", "viewed_at": "when", "url": "user_id"}}),
        (
            "".join(json.dumps({"user": user, "ts": at, "page": {"url": url}}) + "\n" for user, at, url in EXPECTED),
            {"format": "json", "columns": {"url": "page.url"}},
        ),
    ],
    ids=["latin-1", "utf-16", "windows-1252", "headerless", "mapping", "nested"],
)
def test_options(reader, save, content, options):
    assert reader.read("page_views", {"path": save("log.csv", content), **options}, COLUMNS) == EXPECTED


def test_date_order_settles_ambiguous_dates(reader, save):
    spec = {"path": save("log.csv", HEADER + "a,03/04/2020,a.example\n"), "date_order": "month_first"}
    assert reader.read("page_views", spec, "viewed_at") == [("2020-03-04 00:00:00",)]


def test_a_bad_row_costs_that_row_alone(reader, save, tmp_path):
    time = "2024-03-14 10:00:00"
    bad = f'short,row\nx,{time},a.example,extra\nx,{time},"a"b\nx,soon,a.example\nx,{time},{"a" * 9_000_000}\n'
    save("log/a.csv", CLEAN + bad + CLEAN)
    save("log/b.jsonl", '{"user_id": \n' + JSON_LINES + "[1]\n")
    rows = reader.read("page_views", tmp_path / "log", f"set_aside_reason, {COLUMNS}")
    assert [row[1:] for row in rows if not row[0]] == sorted(EXPECTED * 3)
    assert [row[0] for row in rows if row[0]] == [
        "line too long",
        *["not a JSON record"] * 2,
        *["ragged row"] * 2,
        "stray quote",
        "unreadable time",
    ]


def test_parquet_stays_a_view_that_works_from_any_folder(reader, save, tmp_path, monkeypatch):
    table = {"user": [7.0, float("nan")], "time": [datetime(2024, 3, 14)] * 2, "url": ["a.example"] * 2}
    pq.write_table(pa.table(table), tmp_path / "log.parquet")
    reader.run("+stg_page_views", {"page_views": "tests/.." + "/.." * 20 + str(tmp_path / "log.parquet")})
    monkeypatch.chdir(tmp_path)
    assert reader.rows("select user_id from stg_page_views order by 1") == [("7",), (None,)]
    assert reader.value("select count(*) from duckdb_views() where view_name = 'base_page_views'") == 1


@pytest.mark.parametrize("indent", [None, 1])
@pytest.mark.parametrize("key", [None, "Browser History"])
@pytest.mark.slow
def test_json_documents_larger_than_a_line_or_a_buffer(reader, save, key, indent):
    records = [{"time_usec": 1710410400000000 + i, "url": "a.example", "title": "x" * 4000} for i in range(10_000)]
    file = save("ann.json", json.dumps({key: records} if key else records, indent=indent))
    assert reader.read("page_views", file, "min(user_id), count(distinct viewed_at)") == [("ann", "10000")]


def test_an_existing_table(reader):
    with duckdb.connect(reader.path) as connection:
        connection.execute("create schema if not exists raw")
        connection.execute('create or replace table raw."Web hits" (who integer, "When" timestamptz, url varchar)')
        connection.execute("""insert into raw."Web hits" values (7, '2024-03-14 12:00:00+02', 'a.example')""")
    spec = {"table": "raw.Web hits", "columns": {"user_id": "who", "viewed_at": "when"}}
    assert reader.read("page_views", spec, COLUMNS) == [("7", "2024-03-14 10:00:00", "a.example")]
