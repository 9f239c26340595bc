"""One function per chart. Each draws mart rows as they are; `peers` are the rows of all panels, for a shared scale."""

from collections.abc import Sequence

from markupsafe import Markup
from matplotlib import colormaps
from matplotlib.axes import Axes
from matplotlib.colors import to_hex
from matplotlib.ticker import MaxNLocator, PercentFormatter

from report import formats
from report.drawing import (
    BLUE,
    GREEN,
    GREY,
    INK,
    MUTED,
    ORANGE,
    PURPLE,
    RULE,
    SKY,
    VERMILION,
    Label,
    as_svg,
    label_at_right,
    panel,
)
from report.marts import Row

SOURCE_STYLES = {
    "none": (MUTED, "o"),
    "interaction": (GREEN, "s"),
    "task": (ORANGE, "^"),
    "collection": (PURPLE, "D"),
    "social": (SKY, "v"),
    "historic": (BLUE, "P"),
}
COHORT_STYLES = {"individual": (BLUE, "o"), "group": (ORANGE, "s"), "population": (GREEN, "^")}
DEPTHS = ["full", "3", "2", "1"]


def ceiling(values: Sequence[float]) -> float:
    return min(1.0, max([0.05, *values]) * 1.06)


def margin(row: Row) -> float:
    return 2 * float(row["user_standard_error"] or 0)


def bars(
    axes: Axes, names: Sequence[str], values: Sequence[float], colours: Sequence[str], texts: Sequence[str]
) -> None:
    """Horizontal bars from the top down, named at the left, with their values in a column at the right."""
    axes.barh(range(len(names)), values, height=0.62, color=colours)
    axes.set_yticks(range(len(names)), names, color=INK, fontsize=9)
    axes.set_ylim(len(names) - 0.4, -0.6)
    axes.xaxis.set_major_locator(MaxNLocator(5, steps=[1, 2, 5, 10]))
    axes.grid(axis="x")
    for place, text in enumerate(texts):
        axes.text(1.03, place, text, transform=axes.get_yaxis_transform(), va="center")


def sources(rows: list[Row], baselines: list[Row], peers: list[Row]) -> Markup:
    blend, popular = ([row for row in baselines if row["source"] == name] for name in ("blend", "popular"))
    shown = blend + rows
    colours = [VERMILION] * len(blend) + [BLUE if row["rank"] == 1 else GREY for row in rows]
    scores = [row["score"] for row in shown]
    axes = panel(height=0.7 + 0.26 * len(shown), left=0.85, right=0.55, top=0.22)
    bars(axes, [row["source"] for row in shown], scores, colours, [formats.score(score) for score in scores])
    axes.errorbar(scores, range(len(shown)), xerr=[margin(row) for row in shown], fmt="none", ecolor=INK, lw=1)
    axes.set(xlim=(0, ceiling([row["score"] + margin(row) for row in peers])), xlabel="NDCG@10")
    for row in popular:
        axes.axvline(row["score"], color=INK, lw=0.9, linestyle=(0, (3, 2)))
        text = f"popular {formats.score(row['score'])}"
        axes.text(row["score"], 1.03, text, transform=axes.get_xaxis_transform(), ha="center", fontsize=8.5)
    return as_svg(axes, ", ".join(f"{row['source']} {formats.score(row['score'])}" for row in shown + popular))


def depths(rows: list[Row], peers: list[Row]) -> Markup:
    axes = panel()
    scores = {(row["source"], row["label_depth"]): row["score"] for row in rows}
    labels = []
    for source, (colour, marker) in SOURCE_STYLES.items():
        if (source, "full") in scores:
            line = [scores[source, depth] for depth in DEPTHS]
            axes.plot(line, color=colour, marker=marker, ms=4, lw=1.5, clip_on=False)
            labels.append(Label(source, len(DEPTHS) - 1, line[-1], colour))
    axes.set_xticks(range(len(DEPTHS)), DEPTHS)
    axes.set(ylim=(0, ceiling([row["score"] for row in peers])), xlabel="Label depth", ylabel="NDCG@10")
    axes.yaxis.set_major_locator(MaxNLocator(5, steps=[1, 2, 5, 10]))
    axes.grid(axis="y")
    label_at_right(axes, labels)
    return as_svg(axes, "The score of each source, from full labels to their first part")


def combinations(rows: list[Row], singles: list[Row], best: Row | None, peers: list[Row]) -> Markup:
    axes = panel(height=2.7)
    for group, colour, marker, size in ((rows, GREY, "o", 12), (singles, BLUE, "s", 18)):
        places = [row["coverage"] for row in group], [row["score_when_covered"] for row in group]
        axes.scatter(*places, s=size, color=colour, marker=marker, lw=0, clip_on=False, zorder=4)
    labels = [Label(row["source"], row["coverage"], row["score_when_covered"], BLUE) for row in singles]
    if best:
        place = best["coverage"], best["f1_when_covered"]
        axes.scatter(*place, s=34, color=VERMILION, marker="D", lw=0, clip_on=False, zorder=5)
        labels.append(Label(best["combination"], *place, VERMILION))
    axes.set(xlim=(0, 1), xlabel="Coverage", xticks=[0, 0.5, 1])
    axes.set(ylim=(0, ceiling([row["score_when_covered"] for row in peers])), ylabel="F1 when covered")
    axes.yaxis.set_major_locator(MaxNLocator(6, steps=[1, 2, 5, 10]))
    axes.xaxis.set_major_formatter(PercentFormatter(1))
    axes.grid()
    label_at_right(axes, labels)
    return as_svg(axes, f"F1 against coverage for {len(rows)} combinations and {len(singles)} sources")


def weights(rows: list[Row], peers: list[Row]) -> Markup:
    axes = panel(height=0.6 + 0.19 * len(rows), left=1.45, right=0.55)
    names, values = [formats.words(row["feature"]) for row in rows], [row["weight"] for row in rows]
    colours = [GREY if row["uses_default_weights"] else VERMILION for row in rows]
    bars(axes, names, values, colours, [formats.score(value) for value in values])
    for place, row in enumerate(rows):
        if row["lowest_fold_weight"] is not None:
            axes.hlines(place, row["lowest_fold_weight"], row["highest_fold_weight"], color=INK, lw=1)
    largest = max(max(row["weight"], row["highest_fold_weight"] or 0) for row in peers)
    axes.set(xlim=(0, max(0.05, largest * 1.06)), xlabel="Weight")
    return as_svg(axes, ", ".join(f"{name} {formats.score(value)}" for name, value in zip(names, values, strict=True)))


def shade(probability: float) -> str:
    """The style of a heat-map cell. The root keeps small probabilities visible beside the diagonal."""
    depth = probability**0.5
    return f"background: {to_hex(colormaps['Blues'](depth))}; color: {'#fff' if depth > 0.66 else INK}"


def topic_models(rows: list[Row]) -> Markup:
    axes = panel(left=1.55, right=0.5)
    cells = [(row, cohort) for row in rows for cohort in COHORT_STYLES]
    scores = [row[f"{cohort}_f1"] for row, cohort in cells]
    colours = [COHORT_STYLES[cohort][0] for _, cohort in cells]
    bars(axes, [cohort for _, cohort in cells], scores, colours, [formats.score(score) for score in scores])
    for place, row in enumerate(rows):
        name = row["model"].removesuffix("_markov").capitalize()
        axes.text(
            -1.33, place * len(COHORT_STYLES), name, transform=axes.get_yaxis_transform(), va="center", weight="bold"
        )
        if place:
            axes.axhline(place * len(COHORT_STYLES) - 0.5, xmin=-1.33, xmax=1.4, color=RULE, lw=0.8, clip_on=False)
    axes.set(xlim=(0, ceiling(scores)), xlabel="F1")
    axes.xaxis.set_major_locator(MaxNLocator(3, steps=[1, 2, 5, 10]))
    return as_svg(axes, "F1 of each topic model for individuals, groups and the population")


def topic_trend(rows: list[Row], column: str, title: str, peers: list[Row]) -> Markup:
    axes = panel()
    steps = [row[column] for row in rows]
    labels = []
    for cohort, (colour, marker) in COHORT_STYLES.items():
        line = [row[f"{cohort}_f1"] for row in rows]
        axes.plot(steps, line, color=colour, marker=marker, ms=4, lw=1.5, clip_on=False)
        labels.append(Label(cohort, steps[-1], line[-1], colour))
    scores = [row[f"{cohort}_f1"] for row in peers for cohort in COHORT_STYLES]
    axes.set(ylim=(max(0, min(scores) - 0.03), min(1, max(scores) + 0.03)), xlabel=title, ylabel="F1")
    axes.xaxis.set_major_locator(MaxNLocator(5, integer=True, min_n_ticks=1))
    axes.yaxis.set_major_locator(MaxNLocator(5, steps=[1, 2, 5, 10]))
    axes.grid(axis="y")
    label_at_right(axes, labels)
    return as_svg(axes, f"F1 of the Markov model for individuals, groups and the population. {title}")
