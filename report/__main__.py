"""Write the report on a warehouse as one HTML file."""

import argparse
import os
import shutil
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from profiles.trailcast_plugin.access import restrict
from report.marts import UnusableWarehouseError, read_marts
from report.page import render


def save(page: str, output: Path, warehouse: Path) -> None:
    """The page is no more readable than the warehouse, and replaces an earlier one only once it is whole."""
    output = output.resolve()
    with TemporaryDirectory(dir=output.parent, prefix=".report-") as private:
        draft = Path(private, output.name)
        draft.write_text(page, encoding="utf-8")
        if output.exists():
            shutil.copymode(output, draft)
        restrict(draft, warehouse)
        draft.replace(output)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m report", description=__doc__)
    parser.add_argument(
        "--warehouse",
        type=Path,
        default=os.environ.get("TRAILCAST_DB", "trailcast.duckdb"),
        help="the DuckDB file (default: TRAILCAST_DB, or trailcast.duckdb)",
    )
    parser.add_argument("--schema", default="main", help="the schema that holds the marts (default: main)")
    parser.add_argument("--output", type=Path, help="the file to write (default: NAME.report.html beside NAME.duckdb)")
    arguments = parser.parse_args()
    output = arguments.output or arguments.warehouse.with_suffix(".report.html")
    if output.suffix.lower() not in (".html", ".htm"):
        parser.error("--output must end in .html")

    try:
        save(render(read_marts(arguments.warehouse, arguments.schema)), output, arguments.warehouse)
    except (UnusableWarehouseError, OSError) as error:
        sys.exit(f"trailcast: {error}")
    print(f"Report: {output}")


if __name__ == "__main__":
    main()
