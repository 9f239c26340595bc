"""Periods, trails, sources and measures as docs/method.md defines them, in slow and obvious Python."""

import hashlib
import math
import re
from collections import Counter, defaultdict
from datetime import UTC, datetime, timedelta
from fractions import Fraction
from itertools import accumulate, combinations
from typing import NamedTuple

from support.plain_pages import SPACE, Directory, cut, host_of, main_site, page_of

SOURCES = ["none", "interaction", "task", "collection", "social", "historic"]
MEASURES = ["p_at_1", "p_at_3", "mrr", "ndcg", "f1", "ndcg_at_10", "recall_at_10"]
BASE = ("full", "none")
VARIANTS = [BASE, *((depth, "none") for depth in "123"), *(("full", side) for side in ["prediction", "truth", "both"])]
EARLIEST = datetime(1990, 1, 1)


class View(NamedTuple):
    """The fields are in the order in which views sort."""

    user: str
    window: str
    time: datetime
    sequence: int
    page: str


def md5(*fields):
    return hashlib.md5("|".join(map(str, fields)).encode()).hexdigest()


def instant(text):
    time = datetime.fromisoformat(text)
    return time.astimezone(UTC).replace(tzinfo=None) if time.tzinfo else time


def grouped(items, key):
    groups = defaultdict(list)
    for item in items:
        groups[key(item)].append(item)
    return groups


def measures(predicted, truth):
    """`predicted` is a list of labels; `truth` maps labels to views, in rank order."""
    if not predicted:
        return dict.fromkeys(MEASURES, 0)

    def discounted(gains):
        return sum(gain / math.log2(rank + 1) for rank, gain in enumerate(gains, 1))

    true = list(truth)
    depth = min(len(predicted), len(true))
    hits = [label in true[:depth] for label in predicted[:depth]]
    gains = [truth.get(label, 0) for label in predicted[:10]]
    return {
        "p_at_1": int(predicted[0] == true[0]),
        "p_at_3": int(predicted[0] in true[:3]),
        "mrr": 1 / (predicted.index(true[0]) + 1) if true[0] in predicted else 0,
        "ndcg": discounted(hits) / discounted([1] * depth),
        "f1": sum(hits) / depth,
        "ndcg_at_10": discounted(gains) / discounted(list(truth.values())[:10]),
        "recall_at_10": sum(gain > 0 for gain in gains) / len(true),
    }


class Outcome(NamedTuple):
    user: str
    fold: int
    predicted: list
    truth: dict
    scores: dict


class Study:
    """`log` maps the name of each input that is present to its rows; `settings` holds every var."""

    def __init__(self, log, settings):
        self.log, self.settings = log, settings
        self.horizons = {name: timedelta(hours=horizon["hours"]) for name, horizon in settings["horizons"].items()}
        absent = {"task": "search_clicks" not in log, "collection": "links" not in log}
        self.sources = [source for source in SOURCES if not absent.get(source)]
        self.read_views()
        self.choose_outliers()
        self.choose_periods()
        self.choose_users()
        self.cut_browse_trails()
        self.sample_context_trails()
        self.score()

    def page(self, url):
        return page_of(url or "", self.settings["default_host"])

    def label(self, page):
        return self.directory[page].usable_label

    def read_views(self):
        views = []
        for row in self.log["page_views"]:
            user, window = ((row[name] or "").strip(SPACE) for name in ["user_id", "window_id"])
            time, page = row["viewed_at"], self.page(row["url"])
            if user and page and time and time >= EARLIEST:
                views.append(View(user, window, time, row["sequence"] or 0, page))
        self.directory = Directory(self.log["directory"], self.settings, main_site(view.page for view in views))
        self.views = sorted(set(views))
        self.views_of = grouped(self.views, lambda view: view.user)

    def choose_periods(self):
        ordinary = [view for view in self.views if view.user not in self.outliers]
        by_day = Counter(datetime(*view.time.timetuple()[:3]) for view in ordinary)
        pieces = []
        for day in sorted(by_day):
            if not pieces or day - pieces[-1][-1] > timedelta(days=90):
                pieces.append([])
            pieces[-1].append(day)
        days = [day for piece in pieces if 100 * sum(map(by_day.get, piece)) >= len(ordinary) for day in piece]
        n = sum(map(by_day.get, days))
        running = dict(zip(days, accumulate(by_day[day] for day in days), strict=True))
        middle = next(day for day in days if running[day] >= Fraction(n, 2))
        log_end = next(day for day in days if running[day] >= n - Fraction(n, 1000)) + timedelta(days=1)
        history_end, current_end = self.settings["history_end"], self.settings["current_end"]
        self.split = instant(history_end) if history_end else middle
        self.current_end = instant(current_end) if current_end else log_end - max(self.horizons.values())

    def choose_outliers(self):
        sizes = sorted(map(len, self.views_of.values()), reverse=True)
        limit = sizes[math.floor(len(sizes) * Fraction(str(self.settings["outlier_share"])))]
        self.outliers = set()
        for user, views in self.views_of.items():
            busiest_day = max(Counter(view.time.date() for view in views).values())
            if len(views) > limit and busiest_day >= self.settings["outlier_min_daily_views"]:
                self.outliers.add(user)

    def choose_users(self):
        self.history_of = {}
        for user, views in self.views_of.items():
            history = [view.page for view in views if view.time < self.split]
            if user not in self.outliers and len(history) >= self.settings["min_history_views"]:
                self.history_of[user] = history

    def cut_browse_trails(self):
        timeout = timedelta(minutes=self.settings["trail_timeout_minutes"])
        self.browse_trails, self.trail_of = [], {}
        for last, view in zip([None, *self.views], self.views, strict=False):
            if not last or (last.user, last.window) != (view.user, view.window) or view.time - last.time >= timeout:
                self.browse_trails.append([])
            self.browse_trails[-1].append(view)
            self.trail_of[view] = self.browse_trails[-1]

    def views_before(self, terminal):
        return [view for view in self.trail_of[terminal] if view < terminal][-self.settings["interaction_pages"] :]

    def future(self, terminal, horizon):
        return [
            view
            for view in self.views_of[terminal.user]
            if terminal.time < view.time <= terminal.time + self.horizons[horizon]
            and not self.directory[view.page].is_uninformative
            and (self.settings["future_scope"] == "all_views" or self.trail_of[view][0].time > terminal.time)
        ]

    def is_candidate(self, view):
        run = [*self.views_before(view), view]
        return len(run) > self.settings["interaction_pages"] and all(self.label(each.page) for each in run)

    def is_eligible(self, view):
        share = Fraction(str(self.settings["min_labelled_share"]))
        for name, horizon in self.settings["horizons"].items():
            future = self.future(view, name)
            labelled = [each for each in future if self.label(each.page)]
            if len(future) < horizon["min_views"] or len(labelled) < share * len(future):
                return False
        return True

    def sample_context_trails(self):
        seed, folds = self.settings["seed"], self.settings["folds"]

        def draw(view):
            return md5(
                seed, view.user, (view.time - datetime(1970, 1, 1)) // timedelta(milliseconds=1), view.page
            ), view

        self.current = [v for v in self.views if v.user in self.history_of and self.split <= v.time < self.current_end]
        self.candidates = [view for view in self.current if self.is_candidate(view)]
        self.eligible = [view for view in self.candidates if self.is_eligible(view)]
        of_user = grouped(self.eligible, lambda view: view.user)
        kept = []
        for user in sorted(of_user, key=lambda user: md5(seed, user)):
            kept += sorted(of_user[user], key=draw)[:folds]
        self.context_trails = kept[: len(kept) - len(kept) % folds]

    def clicked_pages(self):
        """The set of pages of each query that counts."""
        pages = defaultdict(set)
        for row in self.log["search_clicks"]:
            query = re.sub(f"[{SPACE}]+", " ", (row["query"] or "").strip(SPACE).lower())
            page, time = self.page(row["url"]), row["clicked_at"]
            if query and page and (time is None or EARLIEST <= time < self.split):
                pages[query].add(page)
        return [each for each in pages.values() if len(each) <= self.settings["max_pages_per_query"]]

    def context(self, source, terminal):
        """The pages whose labels a source counts, once for each time it counts them."""

        def matches(page):
            by_site = self.settings["context_unit"] == "site"
            return host_of(page) == host_of(terminal.page) if by_site else page == terminal.page

        if source == "none":
            return [terminal.page]
        if source == "interaction":
            return [view.page for view in self.views_before(terminal)]
        if source == "task":
            return {page for pages in self.clicked_pages() if any(map(matches, pages)) for page in pages} - {
                terminal.page
            }
        if source == "collection":
            links = [(self.page(row["source_url"]), self.page(row["target_url"])) for row in self.log["links"]]
            return {page for page, target in links if page and target and matches(target)} - {terminal.page}
        if source == "social":
            others = [pages for user, pages in self.history_of.items() if user != terminal.user]
            return [page for pages in others if any(map(matches, pages)) for page in pages]
        return self.history_of[terminal.user]

    def counts(self, pages, depth, drops_rare):
        """Labels and their counts, in the order of their first pages."""
        labels = filter(None, map(self.label, pages))
        counts = Counter(label if depth == "full" else cut(label, int(depth)) for label in labels)
        return {label: n for label, n in counts.items() if n >= self.settings["min_label_count"] or not drops_rare}

    def prediction(self, pages, depth, side):
        counts = self.counts(pages, depth, side in ("prediction", "both"))
        return sorted(counts, key=lambda label: (-counts[label], label))[: self.settings["max_labels"]]

    def truth(self, future, depth, side):
        counts = self.counts([view.page for view in future], depth, side in ("truth", "both"))
        earliest = {}
        for view in sorted(future, key=lambda view: view.time):
            for label in self.counts([view.page], depth, drops_rare=False):
                earliest.setdefault(label, view.time)
        return dict(sorted(counts.items(), key=lambda item: (-item[1], earliest[item[0]], item[0])))

    def combined(self, predictions):
        for size in range(2, len(self.sources) + 1):
            for members in combinations(self.sources, size):
                lists = [predictions[source] for source in members]
                shared = set.intersection(*map(set, lists))
                ranked = sorted((sum(each.index(label) for each in lists), label) for label in shared)
                yield ",".join(source[0] for source in members), [label for _, label in ranked]

    def score(self):
        """Fill `outcomes`: for each (model, horizon, label depth, frequency filter), an Outcome per trail."""
        self.outcomes = defaultdict(list)
        for number, terminal in enumerate(self.context_trails):
            contexts = {source: self.context(source, terminal) for source in self.sources}
            fold = number % self.settings["folds"] + 1
            for variant in VARIANTS:
                predictions = {source: self.prediction(pages, *variant) for source, pages in contexts.items()}
                if variant == BASE:
                    predictions |= dict(self.combined(predictions))
                for horizon in self.horizons:
                    if truth := self.truth(self.future(terminal, horizon), *variant):
                        for model, predicted in predictions.items():
                            outcome = Outcome(terminal.user, fold, predicted, truth, measures(predicted, truth))
                            self.outcomes[model, horizon, *variant].append(outcome)
