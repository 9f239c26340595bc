"""What is made from a warehouse is open to nobody whom the warehouse shuts out."""

import os
import stat
from pathlib import Path


def denied_bits(warehouse: Path, group: int) -> int:
    """The permissions that a file or folder which belongs to `group` must not have."""
    status = warehouse.stat()
    others = status.st_mode & 0o6
    # To the warehouse, the members of another group are just others.
    members = status.st_mode >> 3 & 0o6 if group == status.st_gid else others
    allowed = members << 3 | others
    # Whoever may read a folder may enter it.
    return 0o77 & ~(allowed | (allowed & 0o44) >> 2)


def restrict(path: Path, warehouse: Path) -> None:
    """Takes permissions away, and never adds one."""
    status = path.stat()
    if excess := status.st_mode & denied_bits(warehouse, status.st_gid):
        path.chmod(stat.S_IMODE(status.st_mode) & ~excess)


def restrict_new_files(warehouse: Path) -> None:
    """Narrows this process's umask, the only way to reach DuckDB's write-ahead log and spill files."""
    folder = warehouse.parent.stat()
    group = folder.st_gid if folder.st_mode & stat.S_ISGID else os.getegid()
    os.umask(os.umask(0o77) | denied_bits(warehouse, group))
