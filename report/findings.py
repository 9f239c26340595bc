"""What the report concludes from the marts' rows, and when it holds back."""

from dataclasses import dataclass

from report.marts import Row
from report.queries import FEWEST_CASES

# Under the first, a figure is greyed out. Under the second, or FEWEST_CASES, a sentence takes its place.
ENOUGH_USERS, FEWEST_USERS = 30, 5
USUAL_LIST = 5000


def evidence(users: int, cases: float) -> str:
    if users < FEWEST_USERS or cases < FEWEST_CASES:
        return "none"
    return "thin" if users < ENOUGH_USERS else "firm"


def headline(precision: list[Row], horizons: list[Row]) -> Row | None:
    """The largest audience of the longest horizon, in a list no longer than its viewers. How it did has no say."""
    for horizon in reversed(horizons):
        if rows := [row for row in precision if row["horizon"] == horizon["horizon"]]:
            sizes = [row for row in rows if row["label"] == rows[0]["label"]]
            longest = min(USUAL_LIST, rows[0]["base_rate"] * rows[0]["known_users"])
            return horizon | next((row for row in reversed(sizes) if row["list_size"] <= longest), sizes[0])
    return None


def overshoot(record: list[Row]) -> float | None:
    """Expected over actual viewers in the backtest, where that is too far from 1 to pass over."""
    expected, actual = (sum(row[column] for row in record) for column in ("expected_viewers", "actual_viewers"))
    ratio = float(expected / max(actual, 1))
    return ratio if max(expected, actual) >= FEWEST_CASES and not 2 / 3 <= ratio <= 1.5 else None


@dataclass
class Advice:
    """What to use at one horizon. `choice` is None when nothing is clearly ahead."""

    choice: str | None
    leader: Row
    no_context: Row
    popular: Row
    behind_popular: int


def advise(best: Row, gain: Row, sources: list[Row], baselines: list[Row]) -> Advice:
    scores = {row["source"]: row for row in sources + baselines}
    popular = scores["popular"]
    choice: str | None
    if gain["verdict"] == "better":
        choice = leader = "blend"
    elif popular["score"] >= best["score"]:
        choice = leader = "popular"
    else:
        leader = best["source"]
        choice = leader if best["is_clear_winner"] else None
    behind = sum(row["score"] < popular["score"] for row in sources)
    return Advice(choice, scores[leader], scores["none"], popular, behind)
