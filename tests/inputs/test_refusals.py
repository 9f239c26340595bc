"""What cannot be read for certain stops the run, with the file, the cause and the fix."""

import pyarrow as pa
import pyarrow.parquet as pq
import pytest

HEADER = "user_id,viewed_at,url\n"
GOOD = "a,2024-03-14 10:00:00,a.example\n"
BAD = "a,soon,a.example\n"
OPEN = 'a,2024-03-14 10:00:00,"a.example\n'
FILES = {
    "ambiguous dates": (HEADER + "a,03/04/2020,a.example\n", ["03/04/2020", "inputs.page_views.date_order"]),
    "both orders": (HEADER + "a,13/04/2020,a.example\na,04/13/2020,a.example\n", ["13/04/2020", "date_order"]),
    "latin-1": ((HEADER + GOOD + "é" + GOOD).encode("latin-1"), ["line 3", "UTF-8", "encoding (windows-1252"]),
    "latin-1 header": (("Gerät," + HEADER + "pc," + GOOD).encode("latin-1"), ["line 1", "UTF-8"]),
    "user by another name": ("reader_no,viewed_at,url\n" + GOOD, ["no column user_id", "reader_no"]),
    "utf-16": ((HEADER + GOOD).encode("utf-16"), ["UTF-8", "utf-16"]),
    "unclosed quote": (HEADER + GOOD + OPEN + GOOD * 3, ["unclosed quote at line 3"]),
    "unclosed quote, large file": (HEADER + GOOD + OPEN + GOOD * 400_000, ["unclosed quote at line 3"]),
    "unclosed quote, mixed line ends": (HEADER + GOOD.replace("\n", "\r\n") + OPEN + GOOD, ["unclosed quote"]),
    "two stray quotes": (HEADER + OPEN + GOOD + GOOD.replace("\n", '"\n') + GOOD, ["unclosed quote"]),
    "unclosed title": ('"Report\n' + HEADER + GOOD, ["unclosed quote at line 1"]),
    "missing column": ("user_id,when,url\n" + GOOD, ["no column viewed_at", "user_id, when, url"]),
    "empty": ("", ["is empty"]),
    "all unreadable": (HEADER + BAD, ["1 of 1 rows", "unreadable time (1)", "xxxx"]),
    "over both bounds": (HEADER + BAD * 21 + GOOD * 398, ["21 of 419 rows", "max_unreadable_share"]),
}


@pytest.mark.parametrize("case", FILES)
def test_a_file_is_refused(reader, save, case):
    content, phrases = FILES[case]
    message = reader.refusal({"page_views": save("log.csv", content)})
    assert [phrase for phrase in ["log.csv", *phrases] if phrase not in message] == [], message


SECRET_URL = "https://ann:hunter2@a.example/reset/hunter2?token=hunter2"
LEAKS = {
    "no user": HEADER + f",2024-03-14 10:00:00,{SECRET_URL}\n",
    "ragged row": HEADER + f"a,2024-03-14 10:00:00,{SECRET_URL},more\n",
    "columns swapped": HEADER + f"a,{SECRET_URL},a.example\n",
    "no header": f"hunter2,2024-03-14 10:00:00,{SECRET_URL}\n",
    "two stray quotes": HEADER + f'a,2024-03-14 10:00:00,"{SECRET_URL}\n' + GOOD + GOOD.replace("\n", '"\n'),
    "note after a date": HEADER + "a,03/04/2020 10:00 (hunter2),a.example\n",
    "not UTF-8, in Parquet": pa.table(
        {"user_id": ["a"], "viewed_at": ["2024-03-14"], "url": pa.array([b"a.example/hunter2\xff"]).view(pa.string())}
    ),
}


@pytest.mark.parametrize("case", LEAKS)
def test_no_message_or_log_quotes_a_row(reader, save, tmp_path, case):
    if isinstance(LEAKS[case], str):
        log = save("log.csv", LEAKS[case])
    else:
        pq.write_table(LEAKS[case], log := tmp_path / "log.parquet")
    reader.run("+int_urls", {"page_views": log}, succeeds=False)
    assert log.name in reader.output
    assert reader.output.splitlines()[-1] in reader.log
    assert "hunter2" not in reader.log.lower()


@pytest.mark.parametrize(
    ("rows", "options"),
    [
        (BAD * 20 + GOOD, {}),
        (BAD * 21 + GOOD * 399, {}),
        (BAD * 21 + GOOD * 30, {"max_unreadable_share": 0.5}),
        ("a,2024-03-14 10:00:00,chrome://newtab\n" * 30, {}),
    ],
    ids=["20 rows", "5%", "raised share", "non-web URLs"],
)
def test_unreadable_rows_within_bounds_pass(reader, save, rows, options):
    reader.run("+int_urls", {"page_views": {"path": save("log.csv", HEADER + rows), **options}})
    assert reader.value("select count(*) from stg_page_views") == rows.count("\n")


@pytest.mark.parametrize(
    ("inputs", "variables", "phrase"),
    [
        ({"page_views": "nowhere/log.csv"}, {}, "nowhere/log.csv"),
        ({"pageviews": "log.csv"}, {}, "no input pageviews"),
        ({"page_views": {"pth": "log.csv"}}, {}, "Did you mean path?"),
        ({"page_views": {"table": "raw.nothing"}}, {}, "no table raw.nothing"),
        ({"directory": None}, {}, "input directory: it is missing"),
        ({}, {"timezone": "Mars/Olympus"}, "var timezone"),
        ({}, {"topic_events": "search_clicks"}, "input search_clicks: it is missing"),
    ],
)
def test_a_wrong_var_stops_before_any_model(reader, inputs, variables, phrase):
    assert phrase in reader.refusal(inputs, **variables)
    assert "START sql" not in reader.output


@pytest.mark.parametrize(
    ("names", "phrase"),
    [
        (["directory.csv"], "no page_views.parquet"),
        (["page_views.csv", "page_views.tsv"], "Name one"),
        (["page_views.xlsx"], "not Parquet, CSV or JSON"),
    ],
)
def test_a_data_dir_is_refused(reader, save, tmp_path, names, phrase):
    for name in names:
        save(name, HEADER + GOOD)
    assert phrase in reader.refusal({}, data_dir=tmp_path)
