"""Sites that are sensitive for a second listing, a name or the user's say reach no per-user mart."""

import pytest

from support.private_log import COVER_LABELS, ONLY_WITHHELD, SHOWN_SITES, WITHHELD_SITES


def column(warehouse, query):
    return {value for (value,) in warehouse.rows(query)}


def test_no_withheld_site_is_recommended(panel):
    assert column(panel, "select page from recommendations") == {*SHOWN_SITES, "paper.example"}


@pytest.mark.parametrize("mart", ["user_interests", "audiences", "interest_trends", "recommendations"])
def test_their_views_give_nobody_an_interest(panel, mart):
    assert column(panel, "select label from page_labels") >= COVER_LABELS
    labels = column(panel, f"select label from {mart}")
    assert [label for label in labels if label.startswith("Business") or "Verse" in label or label == "Health"] == []
    assert labels >= {label for [label] in SHOWN_SITES.values()}


def test_their_views_give_nobody_a_topic(panel):
    summary = "select actions, visits, topics, topic_group from user_topic_summary where user_id = ?"
    assert panel.rows(summary, ONLY_WITHHELD) == [(len(WITHHELD_SITES), 0, 0, None)]
    assert not column(panel, "select topic_group from user_topic_summary") & {"Business", "Health"}
    topics = column(panel, "select topic from next_topics")
    assert "Shopping" in topics
    assert not topics & {"Business", "Health", "Adult"}
    assert panel.value("select share from topic_shares where topic = 'Business'") > 0.1


def test_the_closing_lines_count_what_was_withheld_and_name_unknown_entries(panel):
    assert panel.rows("select label, subject from withheld_labels") == [
        ("Arts/Kid's Verse/Odes", "extra_withheld_labels")
    ]
    assert "1 of the viewed labels and 5 of the viewed sites" in panel.output
    assert panel.output.count("which is no label here") == 1
    assert "extra_withheld_labels has 'Arts/Peotry', which is no label here" in panel.output
