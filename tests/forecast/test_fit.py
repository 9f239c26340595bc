import duckdb
import numpy as np
import pyarrow as pa
import pytest
from scipy.optimize import lsq_linear
from scipy.special import expit, logit
from scipy.stats import ttest_1samp


@pytest.mark.slow
def test_the_solver_is_scipys_bounded_least_squares_on_random_problems(warehouse):
    warehouse.dbt("compile", "--quiet", "--inline", "{{ least_squares('terms', ['fit']) }}")
    query = warehouse.output
    rng, rows, expected = np.random.default_rng(0), [], {}
    for fit in range(40):
        size = rng.integers(1, 16)
        x = rng.random((50, 3)) @ rng.random((3, size)) + 0.1 * rng.random((50, size))
        y = x @ rng.normal(size=size) + rng.normal(size=50)
        prior, pull = rng.random(size), 1e-4 + rng.random(size) / 100
        floor = np.where(rng.random(size) < 0.7, prior / 100, -np.inf)
        stacked = np.vstack([x, np.diag(pull**0.5)]), np.r_[y, pull**0.5 * prior]
        expected[fit] = pytest.approx(lsq_linear(*stacked, (floor, np.inf), method="bvls", tol=1e-14).x, abs=1e-8)
        rows += [
            {"fit": fit, "feature": i, "other_feature": j, "product": x[:, i] @ x[:, j], "target_product": x[:, i] @ y}
            | {"prior_weight": prior[i], "pull": pull[i], "least_weight": floor[i] if floor[i] > 0 else None}
            for i in range(size)
            for j in range(size)
        ]
    with duckdb.connect() as connection:
        connection.register("terms", pa.Table.from_pylist(rows))
        weights = connection.sql(f"select fit, list(weight order by feature) from ({query}) group by fit").fetchall()
    assert dict(weights) == expected


def default_weights(warehouse, part):
    rows = warehouse.rows(
        "select feature, weight from int_default_weights where part = ? and horizon_id = 2 order by feature", part
    )
    return [feature for feature, _ in rows], np.array([weight for _, weight in rows])


def training_cuts(warehouse):
    return warehouse.rows(
        "select training_cut_id, importance from int_training_cuts where cut_id = 0 and horizon_id = 2"
    )


def served_weights(warehouse, model, where="true"):
    return warehouse.value(
        f"select list(weight order by feature) from {model} where cut_id = 0 and horizon_id = 2 and {where}"
    )


def test_share_weights_are_scipys_fit_to_the_users_who_came_back(demo):
    features, prior = default_weights(demo, "share")
    xs, ys, users = [], [], 0
    for cut, say in training_cuts(demo):
        rows = np.array(
            demo.rows(f"""
                select user_key, coalesce(share, 0), {", ".join(features)} from int_label_candidates
                join int_returns using (cut_id, user_key)
                left join int_outcomes using (cut_id, horizon_id, user_key, label_id)
                where cut_id = {cut} and horizon_id = 2 and labels > 0
            """)
        )
        root = (say / max(len(set(rows[:, 0])), 300) / (0.1 + rows[:, 2:].mean(axis=1))) ** 0.5
        xs.append(rows[:, 2:] * root[:, None])
        ys.append(rows[:, 1] * root)
        users += demo.value("select count(*) from int_returns where cut_id = ? and horizon_id = 2", cut)
    x = np.vstack(xs)
    pull = np.diag(((x**2).sum(axis=0) * (1 / len(xs) ** 2 + 10 / users)) ** 0.5)
    best = lsq_linear(np.vstack([x, pull]), np.r_[*ys, pull @ prior], (prior / 100, np.inf), method="bvls").x
    assert served_weights(demo, "int_share_weights") == pytest.approx(best, abs=1e-6)
    assert best != pytest.approx(prior, abs=0.01)


@pytest.mark.parametrize(
    ("part", "examples", "pull"),
    [
        (
            "return",
            """select *, actual_traffic as traffic, labels is not null as outcome
               from int_return_features left join int_returns using (cut_id, horizon_id, user_key)""",
            10,
        ),
        (
            "view",
            """select shares.*, views is not null as outcome from int_label_shares as shares
               join int_returns using (cut_id, horizon_id, user_key)
               left join int_outcomes using (cut_id, horizon_id, user_key, label_id)""",
            30,
        ),
    ],
)
def test_chance_weights_are_one_newton_step_from_the_defaults(demo, part, examples, pull):
    features, prior = default_weights(demo, part)
    pulls = np.array([{"base_rate": 2, "traffic": 1e6}.get(feature, pull) for feature in features])
    curvature, slope = np.diag(pulls).astype(float), pulls * prior
    for cut, say in training_cuts(demo):
        columns = ", ".join(f"{name}::double" for name in ["outcome", *features])
        rows = np.array(demo.rows(f"select {columns} from ({examples}) where cut_id = {cut} and horizon_id = 2"))
        y, x = rows[:, 0], rows[:, 1:]
        actual, expected = ((total + 0.5) / (len(y) + 1) for total in (y.sum(), expit(x @ prior).sum()))
        log_odds = x @ prior + logit(actual) - logit(expected)
        chance = expit(log_odds)
        curvature += say * x.T @ (x * (chance * (1 - chance))[:, None])
        slope += say * x.T @ (chance * (1 - chance) * log_odds + y - chance)
    weights = served_weights(demo, "int_chance_weights", f"part = '{part}'")
    assert weights == pytest.approx(np.linalg.solve(curvature, slope), abs=1e-6)


def test_the_test_by_user_is_scipys(demo):
    rows = demo.rows("""
        select sum(blend.total - rival.total), sum(blend.cases) from int_interest_scores as blend
        join int_interest_scores as rival using (cut_id, horizon_id, user_key)
        where horizon_id = 3 and blend.model = 'blend' and rival.model = 'own_recency'
        group by user_key
    """)
    gaps, cases = np.array(rows).T
    # A ratio of sums is, to first order, the mean of these values, one for each user.
    mean = gaps.sum() / cases.sum()
    expected = ttest_1samp(mean + (gaps - cases * mean) / cases.mean(), 0)
    assert demo.rows("""
        select t_statistic, p_value from forecast_tests
        where horizon = 'long' and measure = 'ndcg_at_10' and model_b = 'own_recency'
    """) == [(pytest.approx(expected.statistic), pytest.approx(expected.pvalue))]
