"""Pages and labels as docs/method.md defines them, in slow and obvious Python, to check the SQL against."""

import csv
import re
import unicodedata
from collections import Counter
from contextlib import suppress
from fnmatch import fnmatchcase
from functools import cache
from typing import NamedTuple
from urllib.parse import unquote

from publicsuffixlist import PublicSuffixList

from support.warehouse import PROJECT

SUFFIXES = PublicSuffixList()
WORD = "[^=]*=[A-Za-z_.-]*"
SPACE = "\t\n\v\f\r\x85" + "".join(c for c in map(chr, range(0x3001)) if unicodedata.category(c)[0] == "Z")


@cache
def seed(name):
    with (PROJECT / "seeds" / f"{name}.csv").open(encoding="utf-8") as file:
        return {row[0].lower() for row in list(csv.reader(file))[1:]}


def public_host(authority):
    host = re.sub(r":[0-9]*\Z", "", authority.rpartition("@")[2]).lower().removesuffix(".")
    host = host.encode().decode("idna") if "xn--" in host else host
    first, _, rest = host.partition(".")
    if re.fullmatch("www[0-9]*|m", first) and "." in rest:
        host = rest
    is_address = host.startswith("[") or re.fullmatch(r"[0-9]+(\.[0-9]+){3}", host)
    is_private = host.endswith((".local", ".localhost", ".internal", ".lan"))
    return None if "." not in host or set(host) & set(SPACE) or is_address or is_private else host


@cache
def is_tracking(part):
    name = part.partition("=")[0].lower()
    with (PROJECT / "seeds/tracking_parameters.csv").open() as file:
        return any(
            fnmatchcase(name, row["parameter"]) and (row["is_ambiguous"] == "false" or re.fullmatch(WORD, part))
            for row in csv.DictReader(file)
        )


@cache
def page_of(url, default_host=None):
    """The page of a URL, or None when it is no public web page."""
    text, _, fragment = url.strip(SPACE).partition("#")
    route = re.split("[?#]", fragment.removeprefix("!"))[0] if fragment.startswith(("/", "!/")) else ""
    if scheme := re.match("[A-Za-z][A-Za-z0-9+-]*:", text):
        if scheme[0].lower() not in ("http:", "https:"):
            return None
        text = text[scheme.end() :]
    elif text.startswith("/") and not text.startswith("//"):
        text = (default_host or "") + text
    address, _, query = text.removeprefix("//").partition("?")
    authority, _, path = address.partition("/")
    if not (host := public_host(authority)):
        return None

    path += route
    with suppress(UnicodeDecodeError):
        path = unquote(path, errors="strict")
    segments = []
    for segment in re.sub("(?i);(jsessionid|phpsessid)=[^/;]*", "", path).split("/"):
        if segment == "..":
            segments = segments[:-1]
        elif segment != ".":
            segments.append(segment)
    segments = [segment for segment in segments if segment]
    if segments and segments[-1] in ("index.html", "index.htm", "index.php"):
        segments.pop()
    query = "&".join(part for part in query.split("&") if part and not is_tracking(part))
    return "/".join([host, *segments]) + (f"?{query}" if query else "")


def parts_of(page):
    return page.partition("?")[0].split("/")


def host_of(page):
    return parts_of(page)[0]


def is_under(text, ancestor):
    return f"{text}/".startswith(f"{ancestor}/")


def is_on(host, site):
    return f".{host}".endswith(f".{site}")


def label_of(category):
    """A label in lower case, the form in which labels compare."""
    parts = [part.strip(SPACE) for part in category.replace("_", " ").lower().split("/")]
    parts = [part for part in parts if part]
    return "/".join(parts[1:] if parts[:1] == ["top"] else parts)


def cut(label, depth):
    return "/".join(label.split("/")[:depth])


def main_site(viewed_pages):
    """The host that makes this a log of one site, or None."""
    hosts = Counter(map(host_of, viewed_pages))
    sites = [site for site in hosts if 100 * sum(n for h, n in hosts.items() if is_on(h, site)) >= 95 * hosts.total()]
    return max(sites, key=len, default=None) if hosts.total() >= 20 else None


class Labelled(NamedTuple):
    label: str | None
    method: str | None
    is_uninformative: bool

    @property
    def usable_label(self):
        return None if self.is_uninformative else self.label


class Directory:
    def __init__(self, rows, settings, site=None):
        self.settings, self.answers = settings, {}
        listed = [(page_of(row["url"], settings["default_host"]), label_of(row["category"])) for row in rows]
        excluded = settings["excluded_top_categories"]
        if excluded is None:
            is_odp = {"computers", "regional"} <= {cut(label, 1) for _, label in listed}
            excluded = ["World", "Regional"] if is_odp else []
        self.primary = {}
        for page, label in sorted(listed, key=lambda row: (-row[1].count("/"), row[1])):
            if page and label and cut(label, 1) not in map(label_of, excluded):
                self.primary.setdefault(page, label)
        self.home_page = site if site in self.primary else None
        self.lenders = {page: label for page, label in self.primary.items() if page != self.home_page}

    def exact(self, page):
        return self.primary.get(page)

    def prefix(self, page):
        parts = parts_of(page)
        prefixes = ["/".join(parts[:size]) for size in range(len(parts), 0, -1)]
        return next((self.lenders[prefix] for prefix in prefixes if prefix in self.lenders), None)

    def site_vote(self, page):
        parts = parts_of(page)
        for site in [parts[:2], parts[:1]]:
            ballots = [label for listed, label in self.lenders.items() if parts_of(listed)[: len(site)] == site]
            categories = {cut(label, depth + 1) for label in ballots for depth in range(label.count("/") + 1)}
            winners = [c for c in categories if 2 * sum(is_under(label, c) for label in ballots) > len(ballots)]
            if winners and len(ballots) >= self.settings["site_vote_min_pages"]:
                return max(winners, key=len)
        return None

    def parent_domain(self, page):
        parts = host_of(page).split(".")
        for parent in [".".join(parts[start:]) for start in range(1, len(parts) - 1)]:
            if parent in seed("shared_hosts") or is_on(SUFFIXES.publicsuffix(host_of(page)), parent):
                return None
            if parent in self.lenders:
                return self.lenders[parent]
        return None

    def look_up(self, page):
        steps = [self.exact, self.prefix, self.site_vote, self.parent_domain]
        answers = [(step(page), step.__name__) for step in steps if step.__name__ in self.settings["label_methods"]]
        label, method = next((answer for answer in answers if answer[0]), (None, None))
        sites = [*seed("uninformative_sites"), *self.settings["extra_uninformative_sites"]]
        is_uninformative = (
            page == self.home_page
            or any(is_on(host_of(page), site) for site in sites)
            or any(is_under(label or "", category) for category in seed("uninformative_categories"))
        )
        return Labelled(label, method, is_uninformative)

    def __getitem__(self, page):
        if page not in self.answers:
            self.answers[page] = self.look_up(page)
        return self.answers[page]
