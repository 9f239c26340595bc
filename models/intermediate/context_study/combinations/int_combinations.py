"""One row per combination of two or more of the sources present."""

from itertools import combinations
from typing import Any

import pyarrow as pa


def model(dbt: Any, session: Any) -> pa.Table:
    dbt.config(materialized="table")
    present = pa.table(dbt.ref("trailcast", "int_sources"))
    sources = sorted((row["model_id"], row["letter"]) for row in present.to_pylist())
    chosen = [members for size in range(2, len(sources) + 1) for members in combinations(sources, size)]
    return pa.table(
        {
            "model_id": pa.array([sum(bit for bit, _ in members) for members in chosen], pa.int32()),
            "combination": pa.array([",".join(letter for _, letter in members) for members in chosen], pa.string()),
        }
    )
