"""Times the forecast against LightGBM on a real log, then the papers' marts against Polars."""

import argparse
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from bench.forecast import time_forecast
from bench.logs import SKEWS, write_as_csv, write_skewed
from bench.operators import seconds_by_kind
from bench.output import show, show_peer, show_slowest
from bench.processes import PAPERS_ONLY, PEER_TOOLS, Build, build, measure, peer_tool
from bench.queries import query_seconds


def against_peer(log: Path, ours: Build, scratch: Path) -> bool:
    """Prints the ratio, and returns whether the two gave the same marts."""
    peer = measure(peer_tool("polars_baseline.py", log, scratch / "expected"), scratch / "peer.txt")
    show_peer("Polars", peer, ours)
    compare = peer_tool("compare_marts.py", ours.warehouse, scratch / "expected")
    compared = subprocess.run(compare, capture_output=True, text=True, check=False)
    print("  results differ:\n" + compared.stdout + compared.stderr if compared.returncode else "  same results")
    return compared.returncode == 0


def run(log: Path, scratch: Path, options: argparse.Namespace) -> bool:
    folder = scratch / "build"

    def timed(name: str, data_dir: Path, *arguments: str, base: Build | None = None) -> Build:
        shutil.rmtree(folder, ignore_errors=True)
        done = build(data_dir, folder, *arguments)
        show(name, done.cost, f"{done.cost.seconds / base.cost.seconds:.2f} times the first" if base else "")
        show_slowest("nodes", done.node_seconds, options.slowest)
        return done

    papers = timed("the papers' marts", log, *PAPERS_ONLY)
    same = True
    if not PEER_TOOLS.is_dir() or not (log / "page_views.parquet").exists():
        print(f"  no peer was run; it needs Parquet inputs and the scripts in {PEER_TOOLS}")
    elif not options.no_peer:
        same = against_peer(log, papers, scratch)
    if options.operators:
        show_slowest("kinds of work", seconds_by_kind(papers), 10)
    if options.full:
        show_slowest("queries", query_seconds(timed("plain dbt build", log, base=papers).warehouse), 3)
    if options.csv:
        timed("the papers' marts, from CSV", write_as_csv(log, scratch / "csv"), *PAPERS_ONLY, base=papers)
    for number, skew in enumerate(SKEWS if options.skew else ()):
        timed(skew, write_skewed(log, scratch / f"skew{number}", skew), *PAPERS_ONLY, base=papers)
    return same


def main() -> None:
    parser = argparse.ArgumentParser(prog="make bench", description=__doc__)
    parser.add_argument("--data-dir", default="", help="a log of your own, in place of a synthetic one")
    parser.add_argument("--only", choices=["forecast", "papers"], help="time one of the two")
    parser.add_argument("--copies", type=int, default=1, help="also time the forecast on this many copies of its log")
    parser.add_argument("--views", type=int, default=10_000_000, help="size of the synthetic log")
    parser.add_argument("--no-peer", action="store_true", help="for logs on which the peer runs out of memory")
    parser.add_argument("--operators", action="store_true", help="also show what kinds of work hold the time")
    parser.add_argument("--full", action="store_true", help="also time a plain build, and queries on its marts")
    parser.add_argument("--csv", action="store_true", help="also time the same Parquet log as CSV")
    parser.add_argument("--skew", action="store_true", help="also time the Parquet log with four kinds of skew added")
    parser.add_argument("--slowest", type=int, default=10, help="how many of the slowest nodes to list")
    options = parser.parse_args()
    if not options.data_dir and not PEER_TOOLS.is_dir():
        parser.error(f"the log generator is not in {PEER_TOOLS}; give a log of your own with DATA_DIR=...")

    with tempfile.TemporaryDirectory(prefix="trailcast-bench-") as name:
        scratch = Path(name)
        if options.only != "papers":
            own_log = Path(options.data_dir).expanduser().resolve() if options.data_dir else None
            time_forecast(own_log, scratch / "forecast", options.copies, options.slowest)
        if options.only == "forecast":
            return
        log = Path(options.data_dir).expanduser().resolve() if options.data_dir else scratch / "log"
        if not options.data_dir:
            print(f"Writing a synthetic log of about {options.views:,} views", flush=True)
            measure(peer_tool("make_log.py", log, "--views", str(options.views)), scratch / "log.txt")
        sys.exit(0 if run(log, scratch, options) else 1)


if __name__ == "__main__":
    main()
