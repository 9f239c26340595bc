"""Fills the templates. Jinja escapes all that comes from the data; only the charts arrive as markup."""

import json
from collections.abc import Iterable
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from report import charts, findings, formats
from report.marts import Marts, Row


def where(rows: Iterable[Row], **wanted: object) -> list[Row]:
    return [row for row in rows if all(row[column] == value for column, value in wanted.items())]


def one(rows: Iterable[Row], **wanted: object) -> Row | None:
    return next(iter(where(rows, **wanted)), None)


def render(marts: Marts) -> str:
    environment = Environment(
        loader=FileSystemLoader(Path(__file__).with_name("templates")),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    spellings = (
        formats.day,
        formats.p_value,
        formats.rough,
        formats.short_day,
        formats.percent,
        formats.score,
        formats.signed,
        formats.span,
        formats.words,
    )
    environment.filters |= {function.__name__: function for function in (*spellings, where, one)}
    environment.filters["number"] = formats.count
    facts = {row["name"]: row["value"] for row in marts["facts"]}
    environment.filters["from_json"] = json.loads
    horizons = list({row["horizon"]: row for row in marts["weights"]}.values())
    template = environment.get_template("report.html")
    return template.render(marts, facts=facts, horizons=horizons, charts=charts, findings=findings)
