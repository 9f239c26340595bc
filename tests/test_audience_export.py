import csv
import stat

import duckdb
import pytest

from scripts.export_audience import Audience, RefusedError, find_label, save

LABELS = {"Sports": "Sports/*", "Sports/Golf": "Sports/Golf", "Cars/News": "Cars/News", "Sports/News": "Sports/News"}
WITHHELD = ["Health/Cancer", "Sports/Betting"]


@pytest.mark.parametrize(
    ("typed", "label"), [("golf", "Sports/Golf"), (" cars > News", "Cars/News"), ("Sports", "Sports/*")]
)
def test_a_label_is_found_by_its_end_in_any_case(typed, label):
    assert find_label(typed, LABELS, WITHHELD) == label


@pytest.mark.parametrize(
    ("typed", "message"),
    [
        ("News", "could be Cars/News or Sports/News"),
        ("betting", "Sports/Betting is withheld"),
        ("Health", "Health is withheld"),
        ("Glof", r"Did you mean Sports/Golf\?"),
        ("Cancr", "interest_trends lists them"),
    ],
)
def test_refusals(typed, message):
    with pytest.raises(RefusedError, match=message):
        find_label(typed, LABELS, WITHHELD)


def test_ids_stay_text_and_private(tmp_path):
    ids = ["=1+1", "+44 1", "@me", "-2+3", "-23", 'a,"b"', "007"]
    (tmp_path / "private").touch(0o600)
    save(Audience("Golf", "long", "", [(user, 1, 0.5) for user in ids]), tmp_path / "list.csv", tmp_path / "private")
    with (tmp_path / "list.csv").open(newline="") as file:
        assert [row["user_id"] for row in csv.DictReader(file)] == ["'=1+1", "'+44 1", "'@me", "'-2+3", *ids[4:]]
    assert stat.S_IMODE((tmp_path / "list.csv").stat().st_mode) == 0o600


def test_make_audience_gives_the_top_of_the_mart_while_the_warehouse_is_locked(demo, warehouse, tmp_path):
    warehouse.folder.mkdir()
    warehouse.path.with_suffix(".published").symlink_to(demo.path.with_suffix(".published"))
    label = demo.value("select mode(label) from audiences where horizon = 'medium' and category = label")
    top = "select user_id, expected_viewers from audiences where label = ? and horizon = 'medium' and rank <= 20"
    expected = demo.rows(f"{top} order by rank", label)
    arguments = ["audience", f"LABEL={label.upper()}", "TOP=20", "HORIZON=medium"]

    with duckdb.connect(warehouse.path):
        warehouse.make(*arguments, f"OUTPUT={tmp_path / 'list.csv'}")
    with (tmp_path / "list.csv").open(newline="") as file:
        assert [row["user_id"] for row in csv.DictReader(file)] == [user for user, _ in expected]
    assert f"({expected[-1][1] / 20:.1%})" in warehouse.output

    (tmp_path / "mine.csv").write_text("url,category\n")
    warehouse.make(*arguments, f"OUTPUT={tmp_path / 'mine.csv'}", succeeds=False)
    assert (tmp_path / "mine.csv").read_text() == "url,category\n"
