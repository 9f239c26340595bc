"""The trail blend against a second implementation, built on the plain study and scipy."""

from collections import Counter
from functools import cache
from statistics import fmean

import numpy as np
import pytest
from scipy.optimize import lsq_linear
from scipy.stats import ttest_rel

from support.awkward_log import write_log
from support.hub_log import hub_sessions, write_hub_log
from support.plain_study import BASE, MEASURES, Outcome, grouped, measures
from support.scenarios import VARS, assert_close, keyed, log_of, study_of
from support.warehouse import NO_TESTS

SCENARIO = "near_defaults"
DEFAULTS = {"none": 10, "interaction": 10, "task": 5, "collection": 5, "social": 10, "historic": 20, "popular": 40}
FOLDS = range(1, 6)


@pytest.fixture(scope="module")
def blend(built_once, tmp_path_factory):
    variables = VARS[SCENARIO] | {"data_dir": write_log(log_of(SCENARIO), tmp_path_factory.mktemp("blend"))}
    selection = ("--select", "+trail_forecasts", "+trail_forecast_lift")
    return built_once("trail_blend", *selection, *NO_TESTS, variables=variables | {"min_slices": 3})


def best_first(scores):
    return sorted(scores, key=lambda label: (-round(scores[label], 9), label))


@cache
def popularity():
    study = study_of(SCENARIO)
    history = [view for view in study.views if view.time < study.split and view.user not in study.outliers]
    counts = Counter(filter(None, (study.label(view.page) for view in history)))
    return {label: count / counts.total() for label, count in counts.items()}


@cache
def candidates(terminal):
    """{label: its share in each feature}"""
    study, features = study_of(SCENARIO), []
    for source in list(DEFAULTS)[:-1]:
        counts = study.counts(study.context(source, terminal), "full", drops_rare=False)
        total = sum(counts.values()) + (0 if source in ("none", "interaction") else 10)
        features.append({label: count / total for label, count in counts.items()})
    features.append(popularity())
    labels = {label for shares in features for label in best_first(shares)[:10]}
    return {label: np.array([shares.get(label, 0) for shares in features]) for label in labels}


def fold_of(terminal):
    users = list(dict.fromkeys(view.user for view in study_of(SCENARIO).context_trails))
    return users.index(terminal.user) % len(FOLDS) + 1


@cache
def truths(horizon):
    study = study_of(SCENARIO)
    return {view: truth for view in study.context_trails if (truth := study.truth(study.future(view, horizon), *BASE))}


@cache
def weights(horizon, held_out):
    training = {view: truth for view, truth in truths(horizon).items() if fold_of(view) != held_out}
    shares = np.array([row for view in training for row in candidates(view).values()])
    targets = [
        truth.get(label, 0) / sum(truth.values()) for view, truth in training.items() for label in candidates(view)
    ]
    scale = (0.01 + shares.mean(axis=1)) ** -0.5
    design, defaults = shares * scale[:, None], np.array(list(DEFAULTS.values())) / 100
    pull = np.sqrt((design**2).sum(axis=0) / len({view.user for view in training}))
    stacked = np.vstack([design, np.diag(pull)]), np.concatenate([targets * scale, pull * defaults])
    fitted = lsq_linear(*stacked, bounds=(defaults / 100, np.inf), method="bvls", tol=1e-14).x
    return fitted / fitted.sum()


def forecast(terminal, horizon):
    fitted = weights(horizon, fold_of(terminal))
    return best_first({label: shares @ fitted for label, shares in candidates(terminal).items()})


@cache
def outcomes(horizon):
    """{model: an Outcome for each trail}"""
    study = study_of(SCENARIO)
    found = {key[0]: each for key, each in study.outcomes.items() if key[1:] == (horizon, *BASE)}
    for view, truth in truths(horizon).items():
        for model, labels in [("blend", forecast(view, horizon)), ("popular", best_first(popularity()))]:
            found.setdefault(model, []).append(Outcome(view.user, None, labels, truth, measures(labels, truth)))
    return found


def test_weights_are_scipys(blend):
    expected = {
        (horizon, fold, f"{source}_share"): (weight,)
        for horizon in VARS[SCENARIO]["horizons"]
        for fold in FOLDS
        for source, weight in zip(DEFAULTS, weights(horizon, fold), strict=True)
    }
    table = "int_blend_weights join int_horizons using (horizon_id)"
    assert_close(keyed(blend, table, "horizon, held_out_fold, feature", "weight"), expected)


def test_top_tens_are_ranked_by_the_weighted_shares(blend):
    expected = {
        (number, horizon, rank): (label,)
        for number, view in enumerate(study_of(SCENARIO).context_trails)
        for horizon in VARS[SCENARIO]["horizons"]
        for rank, label in enumerate(forecast(view, horizon)[:10], 1)
    }
    assert keyed(blend, "trail_forecasts", "trail_id, horizon, rank", "lower(label)") == expected


def test_the_blend_is_scored_beside_popularity_six_sources_and_57_combinations(blend):
    expected = {
        (model, horizon, measure): (fmean(each.scores[measure] for each in scored), len(scored))
        for horizon in VARS[SCENARIO]["horizons"]
        for model, scored in outcomes(horizon).items()
        for measure in MEASURES
    }
    assert len({model for model, *_ in expected}) == 65
    assert_close(keyed(blend, "trail_forecast_scores", "model, horizon, measure", "score, trails"), expected)


def test_lift_is_over_the_strongest_rival_and_tested_by_user(blend):
    rows = blend.rows("select horizon, measure, rival, lift, ci_low, ci_high from trail_forecast_lift")
    assert len(rows) == 3 * len(MEASURES)
    for horizon, measure, rival, *found in rows:
        scored = outcomes(horizon)
        means = {model: fmean(each.scores[measure] for each in scored[model]) for model in scored}
        best = max(mean for model, mean in means.items() if model != "blend")
        by_user = (grouped(scored[model], lambda each: each.user).values() for model in ("blend", rival))
        test = ttest_rel(*([fmean(each.scores[measure] for each in user) for user in users] for users in by_user))
        assert found == pytest.approx([means["blend"] / best, *test.confidence_interval(0.95)])


def test_the_papers_marts_do_not_build_the_blend(scenario_build):
    built = {name for (name,) in scenario_build(SCENARIO).rows("select table_name from information_schema.tables")}
    assert "significance_tests" in built
    assert not [name for name in built if name.startswith(("int_blend_", "trail_forecast"))]


@pytest.mark.slow
def test_what_a_user_does_next_reaches_neither_any_features_nor_their_own_forecast(warehouse, tmp_path):
    def build(name, sessions):
        warehouse.build("--select", "+trail_forecasts", *NO_TESTS, variables=write_hub_log(tmp_path / name, sessions))
        return (
            warehouse.rows("from int_blend_candidates order by all"),
            warehouse.rows(
                "from trail_forecasts join int_blend_trails using (trail_id) where user_fold = 1 order by all"
            ),
            keyed(warehouse, "int_blend_weights", "held_out_fold, horizon_id, feature", "weight"),
        )

    sessions = hub_sessions(300)
    features, first_fold, before = build("before", sessions)
    changed = "select user_id from int_blend_trails join int_users using (user_key) where user_fold = 1"
    for (user,) in warehouse.rows(changed):
        _, later_urls = sessions[user][-1]
        later_urls[-1] = "site7.example"
    features_after, first_fold_after, after = build("after", sessions)

    assert len(first_fold) == 60 * 3 * 10
    assert (features_after, first_fold_after) == (features, first_fold)
    assert {key[0] for key in before if after[key] != pytest.approx(before[key])} == {2, 3, 4, 5}
