"""Reads the rows that the report shows from a warehouse, once it is sure that they belong together."""

from pathlib import Path
from typing import Any

import duckdb

from report.queries import FORECAST_QUERIES, STUDY_QUERIES

Row = dict[str, Any]
Marts = dict[str, list[Row]]


class UnusableWarehouseError(Exception):
    """The warehouse holds nothing that can be reported on; the message says what to do."""


def read_marts(warehouse: Path, schema: str = "main") -> Marts:
    if not warehouse.is_file():
        raise UnusableWarehouseError(f"there is no warehouse at {warehouse}. Run make build, or set TRAILCAST_DB.")
    try:
        with duckdb.connect(warehouse, read_only=True) as connection:
            connection.execute("set schema = ?", [schema])
            has_studies = check_status(warehouse, rows(connection, "select * from build_status"))
            queries = FORECAST_QUERIES | (STUDY_QUERIES if has_studies else {})
            return {name: rows(connection, query) for name, query in queries.items()}
    except (duckdb.CatalogException, duckdb.BinderException) as error:
        cause = str(error).splitlines()[0]
        raise UnusableWarehouseError(f"{warehouse} lacks trailcast's marts. Run make build. ({cause})") from None
    except duckdb.IOException as error:
        if "Could not set lock" in str(error):
            raise UnusableWarehouseError(
                f"{warehouse} is locked by a build or another program. Let it finish or close it, then try again."
            ) from None
        raise UnusableWarehouseError(str(error)) from None


def check_status(warehouse: Path, status: list[Row]) -> bool:
    """Whether the studies are of the same build as the forecast."""
    if [row.get("is_complete") for row in status] == [True]:
        return True
    if [row.get("is_forecast_complete") for row in status] == [True]:
        return False
    raise UnusableWarehouseError(
        f"the last build of {warehouse} failed, was stopped or left models out, so its tables may not "
        "belong together. Run make forecast or a full make build, then make report."
    )


def rows(connection: duckdb.DuckDBPyConnection, query: str) -> list[Row]:
    result = connection.execute(query)
    columns = [column[0] for column in result.description]
    return [dict(zip(columns, values, strict=True)) for values in result.fetchall()]
