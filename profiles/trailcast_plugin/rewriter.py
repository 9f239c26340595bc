"""Writes the warehouse file anew. DuckDB neither shrinks a file nor overwrites what was dropped from it."""

import os
import shutil
import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import duckdb
from dbt.adapters.duckdb.connections import DuckDBConnectionManager
from dbt_common.events.event_manager_client import get_event_manager

# Under this share of free blocks, or this many bytes of them, a copy is not worth its time.
TOLERATED_SHARE, TOLERATED_BYTES = 0.08, 2**20


def is_wasteful(connection: duckdb.DuckDBPyConnection, warehouse: Path) -> bool:
    connection.execute("checkpoint")
    used = "select block_size * used_blocks from pragma_database_size() where database_name = current_database()"
    [(needed,)] = connection.execute(used).fetchall()
    size = warehouse.stat().st_size
    return bool(size - needed > max(TOLERATED_SHARE * size, TOLERATED_BYTES))


def rewrite(connection: duckdb.DuckDBPyConnection, warehouse: Path) -> None:
    """The copy takes the file's place only once it is whole, and while the lock on the old one is still held."""
    connection.execute("checkpoint")
    prefix = f".{warehouse.name}.copy-"
    # What a killed run began.
    for folder in warehouse.parent.iterdir():
        if folder.name.startswith(prefix):
            shutil.rmtree(folder)
    [(name,)] = connection.execute("select replace(current_database(), '\"', '\"\"')").fetchall()
    with TemporaryDirectory(dir=warehouse.parent, prefix=prefix) as private:
        copy = Path(private, warehouse.name)
        connection.execute(f"attach '{str(copy).replace("'", "''")}' as trailcast_copy")
        connection.execute(f'copy from database "{name}" to trailcast_copy')
        connection.execute("detach trailcast_copy")
        shutil.copymode(warehouse, copy)
        if (group := warehouse.stat().st_gid) != copy.stat().st_gid:
            os.chown(copy, -1, group)
        copy.replace(warehouse)


class Rewriter:
    def __init__(self, connection: duckdb.DuckDBPyConnection, warehouse: Path) -> None:
        self.connection, self.warehouse = connection, warehouse.resolve()
        self.is_planned = self.is_required = False

    def plan(self, when: str) -> bool:
        """Waits for the end of the command, since another project's hooks may still write to the file."""
        self.is_planned, self.is_required = True, when == "always"
        get_event_manager().add_callback(self.notice)
        return True

    def notice(self, event: Any) -> None:
        if event.info.name != "CommandCompleted" or not self.is_planned:
            return
        self.is_planned = False
        try:
            with self.connection.cursor() as connection:
                if self.is_required or is_wasteful(connection, self.warehouse):
                    rewrite(connection, self.warehouse)
        except (duckdb.Error, OSError) as error:
            cause = str(error).splitlines()[0]
            if self.is_required:
                sys.exit(f"trailcast: excluded users may remain in the free blocks of {self.warehouse}: {cause}")
            print(f"trailcast: {self.warehouse} is whole, but could not be made smaller: {cause}", file=sys.stderr)
        finally:
            DuckDBConnectionManager.close_all_connections()  # type: ignore[no-untyped-call]
