"""What the charts share: a panel, its colours, direct labels, and the way out as inline SVG."""

import io
import re
from collections.abc import Sequence
from typing import NamedTuple

import matplotlib
from markupsafe import Markup
from matplotlib.axes import Axes
from matplotlib.figure import Figure

INK, MUTED, GREY, RULE = "#1b2430", "#5a6472", "#aab2bd", "#e3e6ea"
# Okabe and Ito's palette, which stays distinct under the common kinds of colour blindness.
BLUE, SKY, GREEN, ORANGE, PURPLE = "#0072b2", "#56b4e9", "#009e73", "#e69f00", "#cc79a7"
LEADER = {"arrowstyle": "-", "linestyle": (0, (0.5, 2)), "lw": 0.9, "relpos": (0, 0.5), "patchA": None}

matplotlib.rcParams.update(
    {
        "svg.fonttype": "none",
        "svg.hashsalt": "trailcast",
        "text.parse_math": False,
        "font.size": 9,
        "text.color": INK,
        "axes.edgecolor": GREY,
        "axes.labelcolor": MUTED,
        "axes.labelsize": 8.5,
        "axes.axisbelow": True,
        "axes.spines.top": False,
        "axes.spines.right": False,
        "axes.spines.left": False,
        "grid.color": RULE,
        "xtick.color": GREY,
        "xtick.labelcolor": MUTED,
        "xtick.labelsize": 8.5,
        "ytick.labelcolor": MUTED,
        "ytick.labelsize": 8.5,
        "ytick.left": False,
    }
)


class Label(NamedTuple):
    text: str
    x: float
    y: float
    colour: str


def panel(height: float = 2.4, left: float = 0.56, right: float = 0.9, top: float = 0.1) -> Axes:
    """One chart of a row of three. Sizes are in inches."""
    width, bottom = 3.2, 0.45
    figure = Figure(figsize=(width, height))
    return figure.add_axes((left / width, bottom / height, 1 - (left + right) / width, 1 - (bottom + top) / height))


def spread(wanted: Sequence[float], gap: float) -> list[float]:
    """Ascending heights from 0 to 1, moved until they are `gap` apart."""
    placed: list[float] = []
    for height in wanted:
        placed.append(max(height, placed[-1] + gap) if placed else height)
    return [min(height, 1 - gap * (len(placed) - 1 - place)) for place, height in enumerate(placed)]


def label_at_right(axes: Axes, labels: Sequence[Label]) -> None:
    """Names each point in the right margin, with a line to it, so that no chart needs a legend or colour alone."""
    low, high = axes.get_ylim()
    ordered = sorted(labels, key=lambda label: label.y)
    heights = spread([(label.y - low) / (high - low) for label in ordered], gap=0.09)
    for label, height in zip(ordered, heights, strict=True):
        axes.annotate(
            label.text,
            (label.x, label.y),
            xytext=(1.09, height),
            textcoords="axes fraction",
            va="center",
            annotation_clip=False,
            arrowprops=LEADER | {"color": label.colour},
        )


def as_svg(axes: Axes, description: str) -> Markup:
    """Matplotlib escapes the text that it writes."""
    file = io.StringIO()
    figure = axes.get_figure(root=True)
    assert figure is not None
    figure.savefig(file, format="svg", transparent=True, metadata=dict.fromkeys(["Creator", "Date", "Format", "Type"]))
    # Each drawing numbers its groups from 1, and ids must not repeat in a page.
    drawing = re.sub(r'<g id="[^"]*"', "<g", file.getvalue().partition("<svg")[2])
    return Markup('<svg role="img" aria-label="{}"').format(description) + Markup(drawing)
