"""Numbers and names as the report spells them."""

from datetime import datetime

MISSING = "n/a"


def count(number: float, noun: str = "") -> str:
    plural = "s" if noun and number != 1 else ""
    return f"{number:,.0f} {noun}{plural}".strip()


def score(value: float | None) -> str:
    return MISSING if value is None else f"{value:.3f}"


def signed(value: float) -> str:
    return f"{value:+.3f}".replace("-", "\N{MINUS SIGN}")


def percent(share: float | None) -> str:
    """Only none and all are shown as 0% and 100%."""
    if share is None:
        return MISSING
    if 0 < share < 0.001:
        return "<0.1%"
    if 0.999 < share < 1:
        return ">99.9%"
    return f"{share:.1%}" if 0 < share < 0.1 or 0.99 < share < 1 else f"{share:.0%}"


def p_value(value: float) -> str:
    return "p\N{NO-BREAK SPACE}" + ("<\N{NO-BREAK SPACE}0.001" if value < 0.001 else f"=\N{NO-BREAK SPACE}{value:.2g}")


def span(hours: float) -> str:
    """A length of time as it follows "next": hour, 2 days, 90 minutes."""
    for unit, length in (("week", 168), ("day", 24), ("hour", 1)):
        if hours % length == 0:
            return unit if hours == length else count(hours / length, unit)
    return f"{hours * 60:g} minutes"


def day(instant: datetime | str) -> str:
    date = datetime.fromisoformat(str(instant))
    return f"{date.day} {date:%B %Y}"


def words(name: str) -> str:
    return name.replace("_", " ")


def short_day(instant: datetime) -> str:
    return f"{instant.day} {instant:%b}"


def rough(number: float) -> str:
    """An expected count, to no more digits than a forecast can bear."""
    return f"{number:.1f}" if number < 9.95 else count(float(f"{number:.3g}"))
