"""The topic marts tell one story: each is checked against another that reaches the same figure by its own route."""

import pytest

SPLIT = "model, cohort, train_from, train_to, test_period"


def pairs_agree(warehouse, sql):
    rows = warehouse.rows(sql)
    assert rows
    assert [left for left, _ in rows] == pytest.approx([right for _, right in rows])


def test_scores_by_topic_add_up_to_micro_f1(demo):
    by_topic = (
        f"select {SPLIT}, 2 * sum(hits) / sum(visits + predictions) as f1 from topic_scores_by_topic group by all"
    )
    pairs_agree(demo, f"select a.f1, b.f1 from topic_model_scores a left join ({by_topic}) b using ({SPLIT})")


def test_scores_by_gap_add_up_to_precision(demo):
    by_gap = f"select {SPLIT}, sum(precision * visits) / sum(visits) as precision from topic_scores_by_gap group by all"
    pairs_agree(
        demo, f"select a.precision, b.precision from topic_model_scores a left join ({by_gap}) b using ({SPLIT})"
    )


def test_figures_show_their_splits(demo):
    last = demo.value("select periods from topic_study")
    markov = "select f1 from topic_model_scores where model = 'markov' and cohort = 'group'"
    tested_last = f"{markov} and test_period = {last}"
    assert last > 2
    assert demo.rows("select group_f1 from topic_figure_1 where model = 'markov' order by test_period") == demo.rows(
        f"{markov} and test_period <= 2 order by test_period"
    )
    assert demo.rows("select group_f1 from topic_figure_2 order by training_periods") == demo.rows(
        f"{tested_last} and train_from = 1 order by train_to"
    )
    assert demo.rows("select group_f1 from topic_figure_3 order by train_period") == demo.rows(
        f"{tested_last} and train_from = train_to order by train_to"
    )


def test_shares_count_every_users_visits(demo):
    withheld = "select count(*) from int_topic_visits semi join int_withheld_pages using (page_id)"
    shown = "select sum(visits) from user_topic_summary"
    assert demo.value(withheld) > 0
    pairs_agree(demo, f"select (select sum(visits) from topic_shares), ({shown}) + ({withheld})")
