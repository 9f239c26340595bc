"""Swaps a folder of results in one step. Beside `name.duckdb`, `name.published/current` links to the last build."""

import os
import shutil
from contextlib import suppress
from pathlib import Path
from typing import Any

import pyarrow
import pyarrow.parquet as pq

from .access import restrict
from .erasure import remove_rows_of

KEPT_BUILDS = 3
# What a build published before each came with mart_builds.parquet, the list of its files.
UNLISTED_MARTS = """
    best_sources combination_scores context_scores data_quality forecast_lift forecast_scores forecast_tests
    forecast_weights label_coverage label_hosts next_topics recommendation_scores recommendations run_info
    significance_tests source_order source_ranks study_funnel table_1_sources table_2_back_off table_3_filtering
    table_4_combinations topic_figure_1 topic_figure_2 topic_figure_3 topic_log_statistics topic_model_comparison
    topic_model_scores topic_scores_by_gap topic_scores_by_topic topic_shares topic_study topic_transitions
    user_interests user_topic_summary withheld_labels
"""


def read_rows(file: Path) -> list[dict[str, Any]]:
    """No rows where the file is absent or is no Parquet."""
    try:
        return list(pq.ParquetFile(file).read().to_pylist())
    except FileNotFoundError, pyarrow.ArrowInvalid:
        return []


def own_files(folder: Path) -> list[Path]:
    """The files that a build put in its folder. Those that tell what the folder is come last."""
    marts = [row["mart"] for row in read_rows(folder / "mart_builds.parquet")] or UNLISTED_MARTS.split()
    last = ["mart_builds", "build_status"]
    files = [folder / f"{name}.parquet" for name in [*sorted(set(marts) - set(last)), *last]]
    return [file for file in files if file.parent == folder and file.is_file()]


def remove(folder: Path, files: list[Path]) -> None:
    for file in files:
        file.unlink(missing_ok=True)
    # It stays if anything else was put there.
    with suppress(OSError):
        folder.rmdir()


class Publisher:
    def __init__(self, warehouse: Path) -> None:
        self.warehouse = warehouse
        self.root = warehouse.with_name(warehouse.name.removesuffix(".duckdb") + ".published")
        self.current = self.root / "current"

    def folder(self, build_id: str) -> Path:
        return self.root / f".build-{build_id}"

    def draft(self, build_id: str) -> Path:
        return self.root / f".draft-{build_id}"

    def builds(self) -> list[dict[str, Any]]:
        """The build_status of each build kept, oldest first. A copy under another name is not one."""
        found = [
            status | {"written_at": file.stat().st_mtime_ns}
            for file in self.root.glob(".build-*/build_status.parquet")
            for status in read_rows(file)
            if file.parent == self.folder(status.get("build_id", ""))
        ]
        return sorted(found, key=lambda status: (status["started_at"], status["written_at"]))

    def data_keys(self) -> list[str]:
        statuses = self.builds() + read_rows(self.current / "build_status.parquet")
        return [status["data_key"] for status in statuses if status["data_key"]]

    def clear_drafts(self) -> None:
        """What a killed build began."""
        for draft in self.root.glob(".draft-*"):
            remove(draft, [*draft.glob("*.parquet"), draft / "link"])

    def forget(self, ids: list[str]) -> bool:
        """Erases these users and cookies from every build that is kept."""
        self.clear_drafts()
        for status in self.builds():
            for file in own_files(self.folder(status["build_id"])):
                remove_rows_of(ids, file)
        return True

    def start(self, build_id: str) -> str:
        self.clear_drafts()
        self.draft(build_id).mkdir(parents=True)
        restrict(self.root, self.warehouse)
        return str(self.draft(build_id))

    def published_file(self, mart: str) -> str:
        """The path of a mart that is published now, or the empty text."""
        file = self.current / f"{mart}.parquet"
        return str(file) if file.is_file() else ""

    def carry_over(self, build_id: str, mart: str, new_name: str) -> bool:
        """Gives the new build a file of the current one, if there is such a file."""
        if not (old := self.published_file(mart)):
            return False
        new = self.draft(build_id) / f"{new_name}.parquet"
        try:
            new.hardlink_to(old)
        except OSError:
            # Some file systems have no hard links.
            shutil.copy2(old, new)
        return True

    def finish(self, build_id: str) -> str:
        """The path of the published results, or the empty text if something else has that name."""
        if self.current.exists() and not self.current.is_symlink():
            return ""
        draft, folder = self.draft(build_id), self.folder(build_id)
        for file in draft.iterdir():
            with file.open("rb") as written:
                os.fsync(written.fileno())
        draft.rename(folder)
        earlier = [self.folder(status["build_id"]) for status in self.builds() if status["build_id"] != build_id]
        for build in [*earlier, folder]:
            for path in [build, *own_files(build)]:
                restrict(path, self.warehouse)

        # The link is made in a draft, so that the next build clears it if this one is killed.
        draft.mkdir()
        (draft / "link").symlink_to(folder.name, target_is_directory=True)
        (draft / "link").replace(self.current)
        draft.rmdir()
        for old in earlier[: 1 - KEPT_BUILDS]:
            remove(old, own_files(old))
        return str(self.current)
