"""Times the forecast against the LightGBM peer, and scores both on what followed."""

import json
from pathlib import Path

from bench.output import show, show_peer, show_slowest
from bench.processes import NO_TESTS, PEER_TOOLS, Build, build, measure, peer_tool

NEWS_LOG = PEER_TOOLS.parent / "data" / "globo"
AS_OF = ("--as-of", "2017-10-10T03:00")
LOG_END = ("--as-of", "2017-10-17T04:00")
FORECAST_ONLY = ("--select", "+user_interests", "+audiences", *NO_TESTS)
MORNING_RUN = ("--select", "+tag:forecast", "--exclude-resource-type", "unit_test")


def cut_news_log(folder: Path, as_of: tuple[str, str], copies: int = 1) -> Path:
    command = peer_tool("backtest.py", "cut", NEWS_LOG, folder, *as_of, "--copies", str(copies))
    measure(command, folder.with_suffix(".txt"))
    return folder


def show_scores(ours: Path, peer: Path, output: Path) -> None:
    for horizon in ("short", "medium", "long"):
        entrants = f"trailcast={ours}", f"lightgbm={peer}"
        measure(peer_tool("backtest.py", "score", NEWS_LOG, *AS_OF, "--horizon", horizon, *entrants), output)
        scores = json.loads(output.read_text().splitlines()[-1])
        for task in ("interests", "audiences", "calibration_error"):
            named = (f"{name} {score:.3f}" for name, score in scores[task].items() if score is not None)
            show(f"  {horizon}, {task}", ", ".join(named))


def time_on_news(name: str, arguments: tuple[str, ...], as_of: tuple[str, str], scratch: Path, copies: int) -> Build:
    scratch.mkdir()
    log = cut_news_log(scratch / "log", as_of)
    # The truth that the scorer reads withholds nothing.
    ours = build(log, scratch / "build", *arguments, memory="2GB", include_sensitive_labels=True)
    show(name, ours.cost)
    peer = measure(peer_tool("lightgbm_baseline.py", log, scratch / "peer", *as_of), scratch / "peer.txt")
    show_peer("LightGBM", peer, ours)
    if copies > 1:
        larger = build(cut_news_log(scratch / "copies", as_of, copies), scratch / "larger", *arguments, memory="8GB")
        ratio = larger.cost.seconds / ours.cost.seconds
        show(f"  {copies} copies of each user", larger.cost, f"{ratio:.2f} times the first")
    return ours


def time_forecast(own_log: Path | None, scratch: Path, copies: int, slowest: int) -> None:
    """A log of the user's own is timed alone, since the peer reads only the reference logs' layout."""
    scratch.mkdir()
    if own_log:
        ours = build(own_log, scratch / "build", *FORECAST_ONLY)
        show("interests and audiences", ours.cost)
    else:
        cut = scratch / "cut"
        ours = time_on_news("interests and audiences", FORECAST_ONLY, AS_OF, cut, copies)
        show_scores(ours.warehouse, cut / "peer", cut / "scores.txt")
        ours = time_on_news("make forecast", MORNING_RUN, LOG_END, scratch / "whole", copies)
    show_slowest("nodes", ours.node_seconds, slowest)
