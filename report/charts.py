"""One function per chart. Each draws mart rows as they are; `peers` are the rows of all panels, for a shared scale."""

from collections.abc import Sequence

from markupsafe import Markup
from matplotlib import colormaps
from matplotlib.colors import to_hex
from matplotlib.ticker import MaxNLocator, PercentFormatter

from report import formats
from report.drawing import BLUE, GREEN, INK, MUTED, ORANGE, PURPLE, SKY, Label, as_svg, label_at_right, panel
from report.marts import Row

SOURCE_STYLES = {
    "none": (MUTED, "o"),
    "interaction": (GREEN, "s"),
    "task": (ORANGE, "^"),
    "collection": (PURPLE, "D"),
    "social": (SKY, "v"),
    "historic": (BLUE, "P"),
}
# Each line is thinner than the one under it, so all three show where they coincide.
COHORT_STYLES = {
    "population": ("Everyone", SKY, 7),
    "group": ("Their group", ORANGE, 3.8),
    "individual": ("The user", INK, 1.2),
}
DEPTHS = {"full": "all", "3": "3", "2": "2", "1": "1"}


def ceiling(values: Sequence[float]) -> float:
    return min(1.0, max([0.005, *values]) * 1.06)


def precision(rows: list[Row]) -> Markup:
    axes = panel(height=2.1, right=1.0)
    sizes, labels = [row["list_size"] for row in rows], []
    for column, name, colour, width in (
        ("base_rate", "At random", MUTED, 1),
        ("recent_views_precision", "Recent views", ORANGE, 4),
        ("precision", "Forecast", BLUE, 1.8),
    ):
        line = [row[column] for row in rows]
        axes.plot(sizes, line, color=colour, lw=width, marker="o", ms=width * 2, mew=0, clip_on=False)
        labels.append(Label(name, sizes[-1], line[-1], colour))
    highest = ceiling([row[column] for row in rows for column in ("precision", "recent_views_precision", "base_rate")])
    axes.set(xscale="log", ylim=(0, highest), xlabel="Users on the list")
    ticks = sizes[:: -(-len(sizes) // 3)]
    axes.set_xticks(ticks, [formats.count(size) for size in ticks])
    axes.minorticks_off()
    axes.yaxis.set_major_locator(MaxNLocator(5, steps=[1, 2, 5, 10]))
    axes.yaxis.set_major_formatter(PercentFormatter(1, decimals=0 if highest > 0.05 else 1))
    axes.grid(axis="y")
    label_at_right(axes, labels)
    told = (
        f"{row['list_size']:,} users: {formats.percent(row['precision'])} against "
        f"{formats.percent(row['recent_views_precision'])}"
        for row in rows
    )
    return as_svg(axes, "; ".join(told))


def depths(rows: list[Row], names: dict[str, str], peers: list[Row]) -> Markup:
    axes = panel(right=1.25)
    scores = {(row["source"], row["label_depth"]): row["score"] for row in rows}
    labels = []
    for place, (source, (colour, marker)) in enumerate(SOURCE_STYLES.items()):
        if (source, "full") in scores:
            line = [scores[source, depth] for depth in DEPTHS]
            # Side by side, so that sources with one score all show.
            steps = [step + (place - 2.5) * 0.07 for step in range(len(DEPTHS))]
            axes.plot(steps, line, color=colour, marker=marker, ms=4, lw=1.3, clip_on=False)
            labels.append(Label(names[source], steps[-1], line[-1], colour))
    axes.set_xticks(range(len(DEPTHS)), list(DEPTHS.values()))
    axes.set(ylim=(0, ceiling([row["score"] for row in peers])), xlabel="Levels kept", ylabel="Match")
    axes.yaxis.set_major_locator(MaxNLocator(5, steps=[1, 2, 5, 10]))
    axes.grid(axis="y")
    label_at_right(axes, labels)
    return as_svg(axes, "The match of each kind of context, from whole names to their first level")


def shade(probability: float) -> str:
    """The style of a heat-map cell. The root keeps small probabilities visible beside the diagonal."""
    depth = probability**0.5
    return f"background: {to_hex(colormaps['Blues'](depth))}; color: {'#fff' if depth > 0.66 else INK}"


def topic_trend(rows: list[Row], column: str, title: str, peers: list[Row]) -> Markup:
    axes = panel(right=1.0)
    steps = [row[column] for row in rows]
    labels = []
    for cohort, (name, colour, width) in COHORT_STYLES.items():
        line = [row[f"{cohort}_f1"] for row in rows]
        axes.plot(steps, line, color=colour, marker="o", ms=width * 1.4 + 2, mew=0, lw=width, clip_on=False)
        labels.append(Label(name, steps[-1], line[-1], colour))
    scores = [row[f"{cohort}_f1"] for row in peers for cohort in COHORT_STYLES]
    axes.set(ylim=(max(0, min(scores) - 0.03), min(1, max(scores) + 0.03)), xlabel=title, ylabel="Accuracy")
    axes.margins(x=0.08)
    axes.xaxis.set_major_locator(MaxNLocator(5, integer=True, min_n_ticks=1))
    axes.yaxis.set_major_locator(MaxNLocator(5, steps=[1, 2, 5, 10]))
    axes.grid(axis="y")
    label_at_right(axes, labels)
    return as_svg(axes, f"Accuracy when learning from the user, their group or everyone. {title}")
