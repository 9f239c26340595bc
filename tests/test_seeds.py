import csv
import re

from support.warehouse import PROJECT

HOST = re.compile(r"(?!www\d*\.|m\.)[a-z0-9-]+(\.[a-z0-9-]+)+")


def entries(seed):
    with (PROJECT / "seeds" / f"{seed}.csv").open(newline="") as file:
        values = [row[0] for row in csv.reader(file)][1:]
    assert len(set(values)) == len(values)
    return set(values)


def parents(host):
    return {host.split(".", cut)[-1] for cut in range(1, host.count(".") + 1)}


def test_hosts_are_written_as_normalised_pages_have_them():
    assert [host for host in entries("uninformative_sites") | entries("shared_hosts") if not HOST.fullmatch(host)] == []


def test_no_uninformative_site_repeats_another():
    sites = entries("uninformative_sites")
    assert [site for site in sites if parents(site) & sites] == []


def test_shared_hosts_and_content_sites_stay_informative():
    sites = entries("uninformative_sites")
    content = {"en.wikipedia.org", "youtube.com", "reddit.com", "amazon.com", "bbc.co.uk", "github.com"}
    assert [host for host in entries("shared_hosts") | content if ({host} | parents(host)) & sites] == []


def test_tracking_parameters_are_lower_case_names_or_simple_prefixes():
    names = entries("tracking_parameters")
    assert [name for name in names if not re.fullmatch(r"[a-z0-9_.]+|[a-z]+_\*", name)] == []
    assert not names & {"id", "q", "p", "page", "v"}
