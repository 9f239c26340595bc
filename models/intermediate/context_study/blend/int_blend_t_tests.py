"""One row per rival of the trail blend, horizon and measure, with what the t distribution says of it."""

from typing import Any

import pyarrow as pa
from scipy.special import stdtr, stdtrit


def model(dbt: Any, session: Any) -> pa.Table:
    dbt.config(materialized="table")
    tests = pa.table(dbt.ref("trailcast", "int_blend_differences"))
    users, mean, error = (tests[name].to_numpy() for name in ("users", "mean_difference", "standard_error"))
    # `from_pandas` stores NaN, the answer where there is no standard error, as null.
    p_value = pa.array(2 * stdtr(users - 1, -abs(mean / error)), from_pandas=True)
    t_critical = pa.array(stdtrit(users - 1, 0.975), from_pandas=True)
    return tests.append_column("p_value", p_value).append_column("t_critical", t_critical)
