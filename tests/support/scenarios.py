"""Logs and vars on which the warehouse is compared with the plain Python study. Between them they move every var."""

import math
from functools import cache

from support.awkward_log import awkward_log
from support.defaults import DEFAULTS, PRESETS
from support.plain_study import Study
from support.warehouse import NO_TESTS

STUDY_MARTS = ("--select", "+tag:papers,+path:models/marts/study", *NO_TESTS)


def horizons(**given):
    return {name: {"hours": hours, "min_views": min_views} for name, (hours, min_views) in given.items()}


VARS = {
    "near_defaults": {
        "outlier_share": 0.05,
        "min_history_views": 20,
        "interaction_pages": 3,
        "horizons": horizons(short=(1, 3), medium=(24, 6), long=(72, 12)),
        "folds": 7,
    },
    "later_trails": {
        "future_scope": "later_trails",
        "label_methods": ["prefix", "site_vote"],
        "site_vote_min_pages": 2,
        "excluded_top_categories": ["arts", "Kids_and_Teens"],
        "default_host": "WWW.Site0.example",
        "history_end": "2024-03-06T11:05:00+02:00",
        "current_end": "2024-03-10T23:50:00-00:00",
        "outlier_share": 0.1,
        "outlier_min_daily_views": 100,
        "min_history_views": 5,
        "trail_timeout_minutes": 7.5,
        "interaction_pages": 1,
        "horizons": horizons(**{"the day's rest": (14.25, 3), "a quarter": (0.25, 1)}),
        "min_labelled_share": 0.6,
        "folds": 6,
        "seed": -7,
        "max_labels": 3,
        "max_pages_per_query": 4,
        "min_label_count": 2,
    },
    "by_site": {
        "context_unit": "site",
        "label_methods": ["parent_domain", "exact"],
        "excluded_top_categories": [],
        "extra_uninformative_sites": ["site3.example", "b.site1.example"],
        "history_end": "2024-03-03",
        "current_end": "2024-03-12",
        "outlier_share": 0,
        "min_history_views": 0,
        "trail_timeout_minutes": 600,
        "interaction_pages": 2,
        "horizons": horizons(z=(0.05, 0), twin=(2, 0), other_twin=(2, 0), a=(500, 0)),
        "min_labelled_share": 0,
        "folds": 1,
        "seed": 12,
        "max_labels": 12,
        "min_label_count": 3,
    },
    "one_site": {"preset": "light", "horizons": horizons(only=(6, 2)), "site_vote_min_pages": 5, "folds": 2},
}


def settings(given):
    return DEFAULTS | PRESETS[given.get("preset", "paper")] | given


@cache
def log_of(scenario):
    log = awkward_log(seed=list(VARS).index(scenario), one_site=scenario == "one_site")
    if scenario == "one_site":
        del log["links"]
    return log


@cache
def study_of(scenario):
    return Study(log_of(scenario), settings(VARS[scenario]))


def keyed(warehouse, mart, keys, values):
    """A mart as {keys: values}. Both are comma-separated columns."""
    size = keys.count(",") + 1
    rows = warehouse.rows(f"select {keys}, {values} from {mart}")
    table = {row[:size]: row[size:] for row in rows}
    assert len(table) == len(rows), f"{mart} repeats a key"
    return table


def is_close(a, b):
    return a is b if None in (a, b) else math.isclose(a, b, rel_tol=1e-6, abs_tol=1e-9)


def assert_close(found, expected):
    """Two tables of numbers, as `keyed` gives them, have the same keys and nearly the same values."""
    assert expected, "nothing to compare"
    assert found.keys() == expected.keys(), f"keys on one side only: {sorted(found.keys() ^ expected.keys())[:5]}"
    wrong = [key for key in expected if not all(map(is_close, found[key], expected[key], strict=True))]
    assert not wrong, f"{len(wrong)} rows differ: {[(key, found[key], expected[key]) for key in wrong[:3]]}"
