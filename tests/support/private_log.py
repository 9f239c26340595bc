"""Seeded logs with secrets planted in rare paths, hosts and queries, and sites that are sensitive in hidden ways."""

import csv
import random
from datetime import datetime, timedelta

START, DAYS, USERS = datetime(2024, 3, 1), 24, 60
# Every secret holds this mark, so that one search finds any of them.
SECRET = "zqsecret"
SHARED_BY_FIVE = "sharedbyfive"
SECTIONS = ["sport/golf", "sport/judo", "arts/film", "arts/music", "cars/vans"]
SECRET_URLS = [
    "{site}/{secret}",
    "{site}/{secret}/confirm",
    "{site}/{secret}@mail.example/done",
    "{site}/account;session={secret}",
    "{site}/sport/{secret}/share",
    "{site}/sport/golf/{secret}",
    "{site}/2024/{secret}/receipt",
    "{site}/sport/golf/story-1?token={secret}",
    "{secret}.{site}/sport/golf/story-1",
    "{secret}.example/sport/golf/story-1",
    "{secret}.example",
]
# The labels that only withheld sites have. None is sensitive in itself.
COVER_LABELS = {"Business/Services/Testing", "Business/Studios", "Business/Advice", "Business/Local"}
WITHHELD_SITES = {
    "riverside.example": ["Health/HIV", "Business/Services/Testing"],
    "studio.example": ["Adult", "Business/Studios"],
    "hivclinic.example": ["Business/Advice"],
    "corner.example": ["Regional/Leeds/Health", "Business/Local"],
    "poems.example": ["Arts/Kid's Verse/Odes"],
}
SHOWN_SITES = {
    "essex.example": ["Shopping/Bikes/Adult Bikes"],
    "gym.example": ["Health/Fitness"],
    "repairclinic.example": ["Shopping/Parts"],
}
ONLY_WITHHELD = "only-withheld"


def browse(rng, pages):
    views = []
    for user in range(USERS):
        favourites = rng.sample(pages, len(pages) // 3)
        for _ in range(10):
            time = START + timedelta(days=rng.randrange(DAYS), seconds=rng.randrange(80_000))
            views += [(f"u{user}", time + timedelta(minutes=step), rng.choice(favourites), "") for step in range(6)]
    return views


def plant_secrets(rng, site):
    """Each secret has up to four visitors, who come back to it until the log ends, so that it would rank high."""
    views = []
    for shape in SECRET_URLS:
        for visitors in (1, 4):
            secret = f"{SECRET}{rng.getrandbits(32):x}"
            url, search = shape.format(site=site, secret=secret), f"https://www.google.com/search?q={secret}"
            for user in rng.sample(range(USERS), visitors):
                for day in (2, 15, DAYS - 1):
                    time = START + timedelta(days=day, seconds=rng.randrange(80_000))
                    views.append((f"u{user}", time, url, search))
    return views + [(f"u{user}", START + timedelta(days=20), f"{site}/{SHARED_BY_FIVE}/a", "") for user in range(5)]


def write(folder, name, header, rows):
    with (folder / f"{name}.csv").open("w", newline="") as file:
        csv.writer(file).writerows([header.split(","), *rows])


def write_log(folder, site, seed, other_pages=(), other_views=()):
    rng = random.Random(seed)
    pages = [f"{site}/{section}/story-{number}" for section in SECTIONS for number in range(4)]
    views = [*browse(rng, [*pages, *other_pages]), *plant_secrets(rng, site), *other_views]
    write(folder, "page_views", "user_id,viewed_at,url,referrer", views)
    return {"data_dir": str(folder), "preset": "light", "analysis_url": f"{site}/{SECRET}"}


def write_one_site(folder):
    return write_log(folder, "paper.example", seed=1) | {"path_label_depth": 2}


def write_panel(folder):
    sites = WITHHELD_SITES | SHOWN_SITES
    write(folder, "directory", "url,category", [(site, label) for site in sites for label in sites[site]])
    pages = [f"{site}/{page}" for site in sites for page in (1, 2)]
    visits = [(ONLY_WITHHELD, START + timedelta(days=day), site, "") for day, site in enumerate(WITHHELD_SITES)]
    return write_log(folder, "paper.example", seed=2, other_pages=pages, other_views=visits) | {
        "path_label_depth": 1,
        "excluded_top_categories": ["Regional"],
        "allowed_labels": ["health/fitness"],
        "extra_withheld_labels": ["arts/KID'S_verse", "Arts/Peotry"],
        "allowed_sites": ["repairclinic.example"],
    }
