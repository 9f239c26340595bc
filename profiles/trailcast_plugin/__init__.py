"""A dbt-duckdb plugin: it tunes DuckDB, explains a lock, and gives the macros functions for what SQL can't do."""

import gc
import re
from pathlib import Path
from typing import Any

import duckdb
from dbt.adapters.duckdb.credentials import DuckDBCredentials
from dbt.adapters.duckdb.plugins import BasePlugin
from dbt_common.exceptions import DbtRuntimeError

from .access import restrict_new_files
from .errors import DiscreetCursor, watch_for_a_full_disk
from .hosts import public_suffix, unicode_host
from .publisher import Publisher
from .rewriter import Rewriter
from .settings import saved_vars
from .text_files import readable_text


def memory_limit(conn: duckdb.DuckDBPyConnection) -> int:
    [(size,)] = conn.execute("select parse_formatted_bytes(current_setting('memory_limit'))").fetchall()
    return int(size)


def tune(conn: duckdb.DuckDBPyConnection) -> None:
    """The settings that depend on others, which a profile cannot express."""
    # With one or two threads DuckDB groups rows in one growing table; with more, in pieces that fit the cache.
    conn.execute("set threads = greatest(current_setting('threads'), 3)")
    # Memory handed back to the system after one query is slow to get again for the next. Half is kept once used.
    # A new database has the default limit, which is the most that the machine can give.
    with duckdb.connect() as default:
        limit = min(memory_limit(conn), memory_limit(default))
    conn.execute(f"set block_allocator_memory = '{limit // 2}B'")


def register_host_functions(conn: duckdb.DuckDBPyConnection) -> None:
    conn.create_function("trailcast_public_suffix", public_suffix)
    conn.create_function("trailcast_unicode_host", unicode_host)


def collect_garbage_less() -> None:
    """dbt makes an object for every macro at every node, and Python would search the whole manifest for cycles."""
    gc.freeze()
    gc.set_threshold(200_000)


class Plugin(BasePlugin):
    def initialize(self, plugin_config: dict[str, Any]) -> None:
        watch_for_a_full_disk()
        collect_garbage_less()

    def modify_cursor(self, cursor: duckdb.DuckDBPyConnection) -> DiscreetCursor:
        return DiscreetCursor(cursor)

    def update_connection_config(self, creds: DuckDBCredentials, config: dict[str, Any]) -> None:
        if not Path(creds.path).is_file():
            return
        restrict_new_files(Path(creds.path))
        try:
            duckdb.connect(creds.path, config=config).close()
        except duckdb.IOException as error:
            if "Could not set lock" not in str(error):
                raise
            holder = re.search(r"PID \d+", str(error))
            raise DbtRuntimeError(
                f"trailcast: {creds.path} is locked by {holder[0] if holder else 'another program'}. "
                "Close it or let it finish, then try again. "
                f"To read results during a build, query the Parquet files in {Publisher(Path(creds.path)).current}."
            ) from None

    def configure_connection(self, conn: duckdb.DuckDBPyConnection) -> None:
        options = self.creds.config_options if self.creds else None
        if not {"threads", "block_allocator_memory"} & set(options or ()):
            tune(conn)
        register_host_functions(conn)
        conn.create_function("trailcast_readable_text", readable_text, side_effects=True)
        conn.create_function("trailcast_saved_vars", saved_vars, side_effects=True)
        if self.creds and Path(self.creds.path).is_file():
            rewriter = Rewriter(conn, Path(self.creds.path))
            conn.create_function("trailcast_plan_rewrite", rewriter.plan, side_effects=True)
            publisher = Publisher(Path(self.creds.path).absolute())
            conn.create_function("trailcast_start_publishing", publisher.start, side_effects=True)
            conn.create_function("trailcast_published_file", publisher.published_file, side_effects=True)
            conn.create_function("trailcast_published_data_keys", publisher.data_keys, side_effects=True)
            conn.create_function("trailcast_carry_over", publisher.carry_over, side_effects=True)
            conn.create_function("trailcast_finish_publishing", publisher.finish, side_effects=True)
            conn.create_function("trailcast_forget", publisher.forget, side_effects=True)
