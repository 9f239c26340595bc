"""A dbt-duckdb plugin for what SQL can't do: tune DuckDB, explain a lock, and swap a folder of results in one step.

Beside `name.duckdb`, `name.published/current` is a link to the folder of the last build that was published.
"""

import os
import re
import shutil
from pathlib import Path
from typing import Any

import duckdb
from dbt.adapters.duckdb.credentials import DuckDBCredentials
from dbt.adapters.duckdb.plugins import BasePlugin
from dbt_common.exceptions import DbtRuntimeError


class Publisher:
    def __init__(self, warehouse: Path) -> None:
        self.root = warehouse.with_name(warehouse.name.removesuffix(".duckdb") + ".published")
        self.current = self.root / "current"

    def folder(self, build_id: str) -> Path:
        return self.root / f".build-{build_id}"

    def start(self, build_id: str) -> str:
        self.folder(build_id).mkdir(parents=True)
        return str(self.folder(build_id))

    def published_file(self, mart: str) -> str:
        """The path of a mart that is published now, or the empty text."""
        file = self.current / f"{mart}.parquet"
        return str(file) if file.is_file() else ""

    def carry_over(self, build_id: str, mart: str, new_name: str) -> bool:
        """Gives the new build a file of the current one, if there is such a file."""
        if not (old := self.published_file(mart)):
            return False
        new = self.folder(build_id) / f"{new_name}.parquet"
        try:
            new.hardlink_to(old)
        except OSError:
            # Some file systems have no hard links.
            shutil.copy2(old, new)
        return True

    def finish(self, build_id: str) -> str:
        folder = self.folder(build_id)
        for file in folder.iterdir():
            with file.open("rb") as written:
                os.fsync(written.fileno())
        link = folder / "link"
        link.symlink_to(folder.name, target_is_directory=True)
        link.replace(self.current)
        # The previous results, and whatever a killed build began.
        for old in set(self.root.glob(".build-*")) - {folder}:
            shutil.rmtree(old)
        return str(self.current)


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


class Plugin(BasePlugin):
    def update_connection_config(self, creds: DuckDBCredentials, config: dict[str, Any]) -> None:
        if not Path(creds.path).is_file():
            return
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
        if self.creds and Path(self.creds.path).is_file():
            publisher = Publisher(Path(self.creds.path).absolute())
            conn.create_function("trailcast_start_publishing", publisher.start, side_effects=True)
            conn.create_function("trailcast_published_file", publisher.published_file, side_effects=True)
            conn.create_function("trailcast_carry_over", publisher.carry_over, side_effects=True)
            conn.create_function("trailcast_finish_publishing", publisher.finish, side_effects=True)
