import re
from datetime import timedelta

import pytest

from support.news_log import AS_OF, BUSIEST, DAYS, PARTISAN, RARE_PAGE, START
from support.warehouse import FORECAST

SENSITIVE_LABELS = {"News/Politics", "Science/Biology/Health and medicine"}


def labels_in(warehouse, mart):
    return {label for (label,) in warehouse.rows(f"select distinct label from {mart}")}


def test_every_user_has_ten_interests_from_the_same_instant(news):
    last_views = dict(
        news.rows("""
            select user_id, make_timestamp(max(viewed_micros)) from int_views join int_users using (user_key) group by 1
        """)
    )
    lists = news.rows("""
        select user_id, list(distinct as_of), min(last_seen_at), list(rank order by rank), list(share order by rank),
            count(distinct label)
        from user_interests group by user_id, horizon
    """)
    assert PARTISAN in last_views
    assert len(lists) == 3 * len(last_views)
    for user, as_of, last_seen_at, ranks, shares, labels in lists:
        assert (as_of, last_seen_at, ranks, labels) == ([AS_OF], last_views[user], list(range(1, 11)), 10)
        assert shares == sorted(shares, reverse=True)
        assert 0.7 < sum(shares) <= 1


def test_a_heavy_user_is_forecast_from_their_own_views_and_unlikely_to_come_after_a_month_away(news):
    [(label, source, probability)] = news.rows(
        "select label, main_source, probability from user_interests where (user_id, rank, horizon) = (?, 1, 'long')",
        BUSIEST,
    )
    assert label == "Features/Desk 5"
    assert source != "popular"
    assert probability < news.value("select max(probability) from audiences where label = ?", label) / 2


def test_audiences_agree_with_interests_and_a_category_holds_its_labels(news):
    assert news.rows("""
        select count(*) > 1000, bool_and(interests.probability is not distinct from audiences.probability)
        from user_interests as interests left join audiences using (user_id, horizon, label)
        where interests.probability >= 0.01
    """) == [(True, True)]
    bounds = news.rows("""
        select any_value(whole.probability), max(part.probability) from audiences as part
        left join (from audiences where label = 'Features') as whole using (user_id, horizon)
        where part.label like 'Features/%' group by user_id, horizon
    """)
    assert bounds
    assert all(likeliest <= whole < 1 for whole, likeliest in bounds)


def test_a_trend_expects_at_least_its_audience_and_counts_recent_viewers(news):
    rows = news.rows("""
        select any_value(trends.expected_viewers), coalesce(max(audiences.expected_viewers), 0)
        from interest_trends as trends left join audiences using (label, horizon) group by label, horizon
    """)
    assert len(rows) == 3 * 13
    assert all(expected >= listed - 0.001 for expected, listed in rows)
    viewers = news.value(
        """select count(distinct user_key) from int_views join int_labels using (label_id)
           where label like 'Features/%' and make_timestamp(viewed_micros) > ?""",
        AS_OF - timedelta(days=7),
    )
    assert viewers == news.value(
        "select recent_viewers from interest_trends where label = 'Features' and horizon = 'long'"
    )


@pytest.mark.slow
def test_sensitive_labels_and_their_categories_are_withheld_unless_asked_for(news, news_vars, warehouse):
    warehouse.build(*FORECAST, variables=news_vars | {"include_sensitive_labels": True})
    assert labels_in(news, "withheld_labels") == SENSITIVE_LABELS
    assert labels_in(warehouse, "withheld_labels") == set()
    for mart in ("user_interests", "audiences", "interest_trends", "recommendations"):
        assert {label.split("/")[0] for label in labels_in(news, mart)} == {"Features"}
        assert labels_in(warehouse, mart) >= SENSITIVE_LABELS


@pytest.mark.parametrize(("log", "item"), [("news", "page"), ("demo", "host")])
def test_recommendations_are_unvisited_and_widely_visited(request, log, item):
    built = request.getfixturevalue(log)
    visits = built.rows(f"""
        select {item}, list(distinct user_id)
        from int_views join int_pages using (page_id) join int_users using (user_key) group by 1
    """)
    visitors = {page: set(users) for page, users in visits}
    lists = built.rows("select user_id, list(page) from recommendations group by user_id, horizon")
    assert len(lists) == built.value("select count(distinct (user_id, horizon)) from user_interests")
    for user, pages in lists:
        assert len(set(pages)) == len(pages) == 10
        assert [page for page in pages if user in visitors[page] or len(visitors[page]) < 5] == []
    assert built.rows("""
        select count(rank) > 0, bool_and(interest_rank is not distinct from rank)
        from (select * exclude (rank) from recommendations) left join user_interests using (user_id, horizon, label)
    """) == [(True, True)]


def test_the_days_first_recommendations_are_of_stories_being_read_now(news):
    assert news.value("select count(*) from recommendations where page = ?", RARE_PAGE) == 0
    day = "cast(regexp_extract(page, 'day-(-?[0-9]+)', 1) as integer)"
    assert news.value(f"select median({day}) from recommendations where horizon = 'medium' and rank = 1") >= DAYS - 4


def test_a_page_with_a_query_is_recommended_once_enough_have_visited_it(news):
    assert news.value("select count(*) from recommendations where page like '%/search?q=herald'") > 0


def test_related_and_trending_items_are_widely_visited_and_not_withheld(news):
    items = {page for (page,) in news.rows("select distinct page from related_items")}
    lists = news.rows("select page, list(related_page), list(score order by rank) from related_items group by page")
    for page, related, scores in lists:
        assert len(set(related) - {page}) == 10
        assert set(related) <= items
        assert scores == sorted(scores, reverse=True)
    assert {page for (page,) in news.rows("select page from trending_items")} <= items
    assert [page for page in items if page == RARE_PAGE or "/politics/" in page or "/clinic/" in page] == []
    assert news.value("select count(*) from trending_items where label is null") == 20
    assert news.rows("""
        select bool_and(page like '%/desk' || split_part(label, ' ', 2) || '/%'), count(distinct label)
        from trending_items where label is not null
    """) == [(True, 12)]


def test_the_closing_lines_give_each_verdict(demo):
    words = {"better": "beat the best", "worse": "LOST to the best", "unclear": "no clear gap to the best"}
    lifts = demo.rows("select verdict, rival, measure, blend_score, rival_score from forecast_lift")
    assert {measure for _, _, measure, _, _ in lifts} == {"ndcg_at_10", "average_precision"}
    for verdict, rival, measure, ours, theirs in lifts:
        assert f"{words[verdict]}, {rival} ({measure}: {ours:.3f} against {theirs:.3f})" in demo.output


@pytest.mark.slow
def test_with_too_little_history_everyone_is_served_from_defaults_and_told_so(news_vars, warehouse):
    horizons = {"it's soon": {"hours": 0.25, "min_views": 9999}, "month": {"hours": 720, "min_views": 1}}
    warehouse.build(*FORECAST, variables=news_vars | {"horizons": horizons, "as_of": START + timedelta(hours=30)})

    for mart in ("forecast_scores", "forecast_tests", "forecast_calibration", "recommendation_scores"):
        assert warehouse.value(f"select count(*) from {mart}") == 0
    assert warehouse.rows("""
        select horizon, count(*), bool_and(uses_default_weights and abs(weight - default_weight) < 1e-8)
        from forecast_weights group by 1 order by 1
    """) == [("it's soon", 12, True), ("month", 12, True)]
    assert warehouse.value("select value from run_info where name = 'uses_default_weights'") == "true"
    assert len(re.findall("horizon: too little history to backtest or calibrate", warehouse.output)) == 2
    assert warehouse.value("select count(*) from user_interests") == 20 * warehouse.value(
        "select count(*) from int_users"
    )
