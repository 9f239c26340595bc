"""Times the interests and audiences against the LightGBM peer, and scores both on what followed."""

import json
from pathlib import Path

from bench.output import show, show_peer, show_slowest
from bench.processes import NO_TESTS, PEER_TOOLS, build, measure, peer_tool

NEWS_LOG = PEER_TOOLS.parent / "data" / "globo"
AS_OF = ("--as-of", "2017-10-10T03:00")
FORECAST_ONLY = ("--select", "+user_interests", "+audiences", *NO_TESTS)


def cut_news_log(folder: Path, copies: int = 1) -> Path:
    measure(
        peer_tool("backtest.py", "cut", NEWS_LOG, folder, *AS_OF, "--copies", str(copies)), folder.with_suffix(".txt")
    )
    return folder


def show_scores(ours: Path, peer: Path, output: Path) -> None:
    for horizon in ("short", "medium", "long"):
        entrants = f"trailcast={ours}", f"lightgbm={peer}"
        measure(peer_tool("backtest.py", "score", NEWS_LOG, *AS_OF, "--horizon", horizon, *entrants), output)
        scores = json.loads(output.read_text().splitlines()[-1])
        for task in ("interests", "audiences", "calibration_error"):
            named = (f"{name} {score:.3f}" for name, score in scores[task].items() if score is not None)
            show(f"  {horizon}, {task}", ", ".join(named))


def time_forecast(own_log: Path | None, scratch: Path, copies: int, slowest: int) -> None:
    """A log of the user's own is timed alone, since the peer reads only the reference logs' layout."""
    scratch.mkdir()
    log = own_log or cut_news_log(scratch / "log")
    # The truth that the scorer reads withholds nothing.
    ours = build(log, scratch / "build", *FORECAST_ONLY, memory="" if own_log else "2GB", include_sensitive_labels=True)
    show("interests and audiences", ours.cost)
    show_slowest("nodes", ours.node_seconds, slowest)
    if own_log:
        return

    peer = measure(peer_tool("lightgbm_baseline.py", log, scratch / "peer", *AS_OF), scratch / "peer.txt")
    show_peer("LightGBM", peer, ours)
    show_scores(ours.warehouse, scratch / "peer", scratch / "scores.txt")
    if copies > 1:
        larger = build(cut_news_log(scratch / "copies", copies), scratch / "larger", *FORECAST_ONLY, memory="8GB")
        show(
            f"{copies} copies of each user",
            larger.cost,
            f"{larger.cost.seconds / ours.cost.seconds:.2f} times the first",
        )
        show_slowest("nodes", larger.node_seconds, slowest)
