"""Write the users likeliest to view a label as CSV, from the published results."""

import argparse
import csv
import os
import re
import sys
from dataclasses import dataclass
from difflib import get_close_matches
from pathlib import Path
from tempfile import TemporaryDirectory

import duckdb

from profiles.trailcast_plugin.access import restrict

# A spreadsheet runs a cell that starts so, unless it is a plain negative number.
FORMULA = re.compile(r"(?!-\d+\Z)[\s=+\-@\uff1d\uff0b\uff0d\uff20]")


class RefusedError(Exception):
    """The message says what to do instead."""


@dataclass
class Audience:
    label: str
    horizon: str
    as_of: str
    members: list[tuple[str, int, float]]
    backtest_error: float | None = None

    @property
    def expected_viewers(self) -> float:
        return sum(probability for _, _, probability in self.members)


def as_text(cell: str) -> str:
    return f"'{cell}" if FORMULA.match(cell) else cell


def label_key(label: str) -> str:
    parts = re.split(r"/|\s>\s", label.replace("_", " ").lower())
    return "/".join(part.strip() for part in parts if part.strip())


def named_by(typed: str, labels: list[str]) -> list[str]:
    """The label that is spelt so or, failing that, those that end so."""
    key = label_key(typed)
    whole = [label for label in labels if label_key(label) == key]
    return whole or [label for label in labels if label_key(label).endswith(f"/{key}")]


def find_label(typed: str, audiences: dict[str, str], withheld: list[str]) -> str:
    """`audiences` maps each name that may be asked for to its label in the mart."""
    branches = {"/".join(label.split("/")[:depth]) for label in withheld for depth in range(1, label.count("/") + 2)}
    found = named_by(typed, sorted({*audiences, *branches}))
    allowed = [name for name in found if name in audiences]
    if len(allowed) == 1:
        return audiences[allowed[0]]
    if allowed:
        raise RefusedError(f"{typed} could be {' or '.join(allowed[:10])}. Give the whole label.")
    if found:
        raise RefusedError(f"{found[0]} is withheld as sensitive, so it has no audience. See docs/privacy.md.")
    spellings = {spelling: name for name in audiences for spelling in (label_key(name), label_key(name).split("/")[-1])}
    near = dict.fromkeys(spellings[close] for close in get_close_matches(label_key(typed), spellings, n=5))
    hint = f"Did you mean {' or '.join(near)}?" if near else "The mart interest_trends lists them."
    raise RefusedError(f"there is no audience for {typed}. {hint}")


def read_audience(published: Path, typed: str, horizon: str, top: int) -> Audience:
    # Resolved once, so that every file is of one build.
    build = published.resolve()
    if not (build / "audiences.parquet").is_file():
        raise RefusedError(f"no audiences are published at {published}. Run make forecast, or set TRAILCAST_DB.")
    with duckdb.connect() as connection:
        for mart in ("audiences", "interest_trends", "withheld_labels", "run_info", "forecast_scores"):
            connection.read_parquet(re.sub(r"([*?\[])", r"[\1]", str(build / f"{mart}.parquet"))).create_view(mart)
        trends = connection.execute("select distinct horizon, label, category from interest_trends").fetchall()
        horizons = sorted({name for name, _, _ in trends})
        if horizon not in horizons:
            raise RefusedError(f"there is no horizon {horizon}. This build has: {', '.join(horizons) or 'none'}.")
        # A name that is both a label and a category means the whole branch.
        names = {label: label for _, label, _ in trends} | {name: label for _, label, name in trends if name}
        withheld = [label for (label,) in connection.execute("select label from withheld_labels").fetchall()]
        label = find_label(typed, names, withheld)
        members = connection.execute(
            "select user_id, rank, probability from audiences where label = ? and horizon = ? and rank <= ? order by 2",
            [label, horizon, top],
        ).fetchall()
        [(as_of,)] = connection.execute("select value[:16] from run_info where name = 'as_of_in_force'").fetchall()
        errors = "select max(score) from forecast_scores where measure = 'calibration_error' and horizon = ?"
        [(error,)] = connection.execute(errors, [horizon]).fetchall()
    if not members:
        raise RefusedError(
            f"nobody reaches min_probability for {label} in that horizon. Lower it, or try a longer one."
        )
    return Audience(label, horizon, as_of, members, error)


def save(audience: Audience, output: Path, like: Path) -> None:
    """The list is no more readable than `like`, and replaces an earlier one only once it is whole."""
    with TemporaryDirectory(dir=output.parent, prefix=".audience-") as private:
        draft = Path(private, output.name)
        with draft.open("w", encoding="utf-8", newline="") as file:
            writer = csv.writer(file)
            writer.writerow(["user_id", "rank", "probability"])
            writer.writerows((as_text(user), rank, probability) for user, rank, probability in audience.members)
        restrict(draft, like)
        draft.replace(output)


def check_output(output: Path) -> None:
    if output.exists():
        with output.open("rb") as file:
            if file.readline().strip() != b"user_id,rank,probability":
                raise RefusedError(f"{output} is there already, and is no audience. Name another OUTPUT.")


def main() -> None:
    parser = argparse.ArgumentParser(prog="make audience", usage="%(prog)s LABEL=Golf [TOP=] [HORIZON=] [OUTPUT=]")
    for name in ("label", "top", "horizon", "output"):
        parser.add_argument(f"--{name}", default=os.environ.get(name.upper()) or None)
    given = parser.parse_args()
    top = re.sub("[,_]", "", given.top or "5000")
    if not given.label or not re.fullmatch("[1-9][0-9]{0,11}", top):
        parser.error("it needs a LABEL, and TOP must be a whole number above 0")
    warehouse = Path(os.environ.get("TRAILCAST_DB", "trailcast.duckdb"))
    published = warehouse.with_name(warehouse.name.removesuffix(".duckdb") + ".published") / "current"

    try:
        audience = read_audience(published, given.label, given.horizon or "long", int(top))
        name = re.sub(r"\W+", "-", f"audience {audience.label} {audience.horizon}".lower())[:200]
        output = Path(given.output or f"{name}.csv").expanduser()
        check_output(output)
        save(audience, output, like=published / "audiences.parquet")
    except (RefusedError, OSError) as error:
        sys.exit(f"trailcast: {error}")

    size, viewers = len(audience.members), audience.expected_viewers
    print(f"Audience: {size:,} users for {audience.label}, in {output}.")
    print(f"Expect about {viewers:,.0f} ({viewers / size:.1%}) to view it in the {audience.horizon} horizon", end=" ")
    print(f"from {audience.as_of} UTC.")
    if audience.backtest_error is None:
        print("The log is too short to check such figures, so take this one as rough.")
    else:
        print(f"In the backtest, such figures were off by {audience.backtest_error:.0%}.")
    if size < int(top):
        print("No more users reach min_probability.")
    if guarded := sum(as_text(user) != user for user, _, _ in audience.members):
        print(f"{guarded:,} ids start like a formula, and have a ' in front to keep them text.")


if __name__ == "__main__":
    main()
