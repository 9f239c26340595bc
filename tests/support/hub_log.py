"""A synthetic log of many light users who all pass through one page. Each has one context trail, which ends there."""

import random
from datetime import datetime, timedelta

import pyarrow as pa
import pyarrow.parquet as pq

HUB, START, SITES = "portal.example", datetime(2025, 2, 3), 240


def hub_sessions(users):
    """{user: [(start, sites)]}: a session in history and one after it. Half of them return to a favourite site."""
    rng = random.Random(5)

    def session(favourite, days):
        start = START + timedelta(days=rng.choice(days), minutes=rng.randrange(1200))
        first, last = (f"site{rng.choice([favourite, rng.randrange(SITES)])}.example" for _ in range(2))
        return start, [first, HUB, last]

    favourites = {f"visitor-{number}": rng.randrange(SITES) for number in range(users)}
    return {user: [session(site, range(8)), session(site, range(8, 16))] for user, site in favourites.items()}


def write_hub_log(folder, sessions):
    """Write page_views and directory into the folder, and return the vars that suit them."""
    folder.mkdir(parents=True, exist_ok=True)
    views = [
        {"user_id": user, "viewed_at": start + timedelta(minutes=step), "url": url}
        for user, own in sessions.items()
        for start, urls in own
        for step, url in enumerate(urls)
    ]
    directory = [{"url": f"site{n}.example", "category": f"Field {n % 10}/Subject {n % 80}"} for n in range(SITES)]
    directory.append({"url": HUB, "category": "Start/Portal"})
    pq.write_table(pa.Table.from_pylist(views), folder / "page_views.parquet")
    pq.write_table(pa.Table.from_pylist(directory), folder / "directory.parquet")
    return {"data_dir": str(folder), "preset": "light", "history_end": "2025-02-11", "current_end": "2025-02-19"}
