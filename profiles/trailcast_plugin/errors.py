"""Keeps the text of rows out of DuckDB's errors, and says in one line that a disk is full."""

import logging
import re
import sys
from typing import Any

import duckdb
from dbt_common.events.event_manager_client import get_event_manager
from dbt_common.exceptions import DbtRuntimeError

FULL_DISK = re.compile("No space left on device|Disk quota exceeded|File too large|max_temp_directory_size")
# The places where DuckDB's readers and casts quote a value, which may itself hold quotes and line breaks.
ROW_TEXT = re.compile(
    r"(?P<cause>Original Line: | Input: |: value |Failed to decode string |^Conversion Error: [^'\"]*(?=['\"])).*",
    re.DOTALL,
)
ANOTHER_PROJECTS_NODE = re.compile(r'"node_id": "\w+\.(?!trailcast\.)')


def without_row_text(message: str) -> str:
    return ROW_TEXT.sub(r"\g<cause>(not shown)", message)


class DiscreetCursor:
    """A DuckDB cursor whose errors are cleaned before dbt prints or logs them."""

    def __init__(self, cursor: duckdb.DuckDBPyConnection) -> None:
        self.wrapped = cursor

    def __getattr__(self, name: str) -> Any:
        return getattr(self.wrapped, name)

    def execute(self, sql: str, *arguments: Any) -> duckdb.DuckDBPyConnection:
        try:
            return self.wrapped.execute(sql, *arguments)
        except duckdb.Error as error:
            cleaned = without_row_text(str(error))
            if cleaned == str(error) or ANOTHER_PROJECTS_NODE.search(sql):
                raise
            raise DbtRuntimeError(cleaned) from None


def watch_for_a_full_disk() -> None:
    """After the first write that finds no room, dbt's further errors and its traceback would only bury the cause."""
    events = get_event_manager()
    # dbt's own log may be on that disk, and Python would print a traceback for each line lost.
    logging.raiseExceptions = False

    def notice(event: Any) -> None:
        # dbt also logs each query, which could hold any words.
        if events.loggers and event.info.name != "SQLQuery" and FULL_DISK.search(event.info.msg):
            events.loggers.clear()
            file = re.search(r"""["'](/[^"'\n]+)["']""", event.info.msg)
            print(
                f"trailcast: the disk is full{f', at {file[1]}' if file else ''}. Free some space and build again.",
                file=sys.stderr,
            )

    events.add_callback(notice)
