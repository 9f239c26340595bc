"""Look at the files in DATA_DIR, and write the vars that suit them to vars.yml."""

import json
import os
import re
import subprocess
import sys
import textwrap
from dataclasses import dataclass, field
from glob import escape
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import duckdb
import yaml

from scripts.dbt_vars import dbt_vars

SAVED = Path("vars.yml")
# What each optional input would add.
OPTIONAL = {
    "catalog": "what may be recommended; without it, any page with enough visitors is",
    "excluded_users": "people to erase",
    "links": "the study's collection source",
    "search_clicks": "the study's task source",
}


@dataclass
class Settings:
    values: dict[str, Any]
    reasons: dict[str, str] = field(default_factory=dict)
    notes: list[str] = field(default_factory=list)

    def choose(self, name: str, value: Any, reason: str) -> None:
        """What the user gave stands."""
        if name not in self.values:
            self.values[name], self.reasons[name] = value, reason

    def text(self) -> str:
        lines = [line for note in self.notes for line in comment(note)]
        lines += ["", "vars:"]
        for name, value in self.values.items():
            lines += [f"  {line}" for line in comment(self.reasons.get(name, ""))]
            lines += [f"  {line}" for line in yaml.safe_dump({name: value}, sort_keys=False).splitlines()]
        return "\n".join([*lines, ""])


def comment(text: str) -> list[str]:
    # A column's name could hold a line break.
    printable = "".join(letter if letter.isprintable() else " " for letter in text)
    return textwrap.wrap(printable, 116, initial_indent="# ", subsequent_indent="#   ", break_long_words=False)


class Probe:
    """Builds part of the project in a warehouse that is thrown away."""

    def __init__(self, folder: Path) -> None:
        self.folder, self.warehouse = folder, folder / "probe.duckdb"

    def build(self, selection: str, variables: dict[str, Any]) -> None:
        command = [str(Path(sys.executable).with_name("dbt")), "build", "--quiet", "--no-use-colors"]
        command += ["--select", selection, "--exclude-resource-type", "test", "unit_test"]
        command += ["--vars", json.dumps(variables, default=str), "--target-path", str(self.folder / "target")]
        places = {"TRAILCAST_DB": str(self.warehouse), "DBT_LOG_PATH": str(self.folder / "logs")}
        done = subprocess.run(command, env=os.environ | places, capture_output=True, text=True)
        if done.returncode:
            cause = re.search(r"trailcast: .*?(?=\n\s*(?:> in macro|\n|\Z))|\Z", done.stdout, re.DOTALL)
            sys.exit(
                f"{(cause and cause[0]) or done.stdout + done.stderr}\n"
                "vars.yml was not written. To set a var first: make init DATA_DIR=... VARS='{name: value}'"
            )

    def rows(self, query: str) -> list[Any]:
        with duckdb.connect(self.warehouse, read_only=True) as connection:
            connection.execute("set search_path = 'main_intermediate,main_staging'")
            return connection.execute(query).fetchall()


def find_inputs(settings: Settings) -> set[str]:
    """The inputs that are there. Files that have no input's name are taken for the log."""
    folder = Path(settings.values["data_dir"])
    if not folder.is_dir():
        sys.exit(f"trailcast: there is no folder {folder}.")
    entries = [entry for entry in sorted(folder.iterdir()) if not re.match(r"(?i)[._]|readme|licen[cs]e", entry.name)]
    known = {"page_views", "directory", *OPTIONAL}
    found = {entry.name.split(".")[0] for entry in entries} & known | set(settings.values.get("inputs") or {})
    others = [entry.name for entry in entries if entry.name.split(".")[0] not in known]
    if "page_views" not in found and others:
        # Tomorrow's file will have other digits.
        stem = re.split(r"\d", others[0])[0]
        while not all(name.startswith(stem) for name in others):
            stem = stem[:-1]
        if not stem and found:
            sys.exit(f"trailcast: which of {', '.join(others[:5])} is the log? Move it into {folder / 'page_views'}.")
        pattern = escape(stem) + ("" if others == [stem] else "*")
        settings.values["inputs"] = (settings.values.get("inputs") or {}) | {"page_views": str(folder / pattern)}
        settings.reasons["inputs"] = "Nothing here is named page_views, so this was taken for the log."
    return found


def choose_labels(settings: Settings, probe: Probe) -> None:
    """For a log that has no directory."""
    if probe.rows("from stg_page_views where category != '' limit 1"):
        settings.notes.append("Labels come from the log's own column.")
    elif probe.rows("from int_main_site"):
        settings.choose("path_label_depth", 1, "With no directory, each page is labelled by its first folder.")
    elif not settings.values.get("path_label_depth"):
        settings.values["inputs"] = (settings.values.get("inputs") or {}) | {"directory": False}
        settings.notes.append(
            "MISSING: directory.csv (url, category). Until it is there, a build only lists the sites to label, in "
            "unlabelled_sites. Then take out `directory: false` below."
        )


def suited_settings(given: dict[str, Any], probe: Probe) -> Settings:
    settings = Settings(given | {"data_dir": str(Path(given["data_dir"]).resolve())})
    settings.notes.append("trailcast's settings, for every make target and for dbt itself. docs/vars.md has them all.")
    found = find_inputs(settings)

    unlabelled = {} if "directory" in found else {"directory": False}
    inputs = (settings.values.get("inputs") or {}) | unlabelled
    probe.build("+stg_inputs +int_main_site", settings.values | {"inputs": inputs})
    described = "select input_name, layout, columns_read, columns_unread from stg_inputs where columns_read != ''"
    for name, layout, read, unread in probe.rows(f"{described} order by 1 desc"):
        rest = f" Not read: {unread}." if unread else ""
        settings.notes.append(f"{name}{f' ({layout})' if layout else ''}: read {read}.{rest}")
    bare = "count(*) filter (set_aside_reason = 'path with no host' and view_rows > 0)"
    if probe.rows(f"select 2 * {bare} > count(*) filter (view_rows > 0) from int_normalised_urls") == [(True,)]:
        settings.choose("default_host", "your-site.example", "MISSING: the URLs have no host. Put your site's here.")
        probe.build("+int_main_site", settings.values | {"inputs": inputs})
    if unlabelled:
        choose_labels(settings, probe)
    settings.notes += [
        f"Not found, and optional: {name}, for {use}." for name, use in OPTIONAL.items() if name not in found
    ]

    probe.build("+int_suited_vars", settings.values)
    for name, value, reason in probe.rows("from int_suited_vars order by name desc"):
        settings.choose(name, yaml.safe_load(value), f"{reason[0].upper()}{reason[1:]}.")
    settings.choose("preset", "paper", "Most users have enough views for the thresholds of the papers.")
    settings.choose("lookback_days", None, "Set this, say to 60, and a morning's run costs the same as the log grows.")
    return settings


def main() -> None:
    given = yaml.safe_load(dbt_vars(os.environ.get("VARS", ""), os.environ.get("DATA_DIR", "")))
    if not isinstance(given, dict) or not given.get("data_dir"):
        sys.exit("trailcast: name the folder of your files, as in make init DATA_DIR=~/logs VARS='{timezone: UTC}'.")
    if SAVED.exists():
        sys.exit(f"trailcast: {SAVED} is there already. Edit it, or move it away to start again.")
    with TemporaryDirectory(prefix="trailcast-init-") as folder:
        text = suited_settings(given, Probe(Path(folder))).text()
    SAVED.write_text(text, encoding="utf-8")
    print(f"{text}\nWritten to {SAVED}. Next: make forecast, or make build for the studies too.")


if __name__ == "__main__":
    main()
