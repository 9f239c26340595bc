"""A synthetic log of one news site, whose stories are read for a day or two and then forgotten."""

import random
from datetime import datetime, timedelta

import pyarrow as pa
import pyarrow.parquet as pq

SITE = "herald.example"
SENSITIVE = {"politics": "News > Politics", "clinic": "Science/Biology/Health_and_medicine"}
SECTIONS = SENSITIVE | {f"desk{number}": f"Features/Desk {number}" for number in range(12)}
START, DAYS = datetime(2024, 5, 6), 40
AS_OF = START + timedelta(days=DAYS - 1, hours=12)
BUSIEST, PARTISAN = "busiest", "partisan"
RARE_PAGE = f"{SITE}/desk0/read-by-four"


def news_views(readers=300, loyalty=0.6):
    """`loyalty` is the chance that a view is of the reader's favourite section; at 0 only popularity predicts."""
    rng = random.Random(1)
    sections = list(SECTIONS)
    appeal = [1 / (place + 1) for place in range(len(sections))]
    views = []

    def view(user, time, page):
        views.append({"user_id": user, "window_id": "", "viewed_at": time, "url": f"https://{page}"})

    def read(user, favourite, day, pages, loyalty=loyalty):
        time = START + timedelta(days=day, seconds=rng.randrange(20 * 3600))
        for _ in range(pages):
            section = favourite if rng.random() < loyalty else rng.choices(sections, appeal)[0]
            time += timedelta(seconds=rng.randint(5, 120))
            page = f"{SITE}/{section}/day-{day - int(rng.expovariate(1.5))}-story-{rng.randrange(2)}"
            view(user, time, page if rng.random() < 0.9 else f"{SITE}/desk0/search?q=herald")

    for reader in range(readers):
        favourite = rng.choice(sections)
        for _ in range(rng.randint(1, 20)):
            read(f"reader-{reader}", favourite, rng.randrange(DAYS), rng.randint(1, 6))
    read(BUSIEST, "desk5", 10, 400, loyalty=0.9)
    view(PARTISAN, START + timedelta(days=30), f"{SITE}/politics/manifesto")
    for minute in range(80):
        view(f"reader-{minute % 4}", AS_OF - timedelta(minutes=minute), RARE_PAGE)
    return views


def write_news_log(folder, views):
    """Write page_views and directory into the folder, and return the vars that suit them."""
    folder.mkdir(parents=True, exist_ok=True)
    directory = [{"url": f"{SITE}/{section}", "category": category} for section, category in SECTIONS.items()]
    pq.write_table(pa.Table.from_pylist(views), folder / "page_views.parquet")
    pq.write_table(pa.Table.from_pylist(directory), folder / "directory.parquet")
    return {"data_dir": str(folder), "preset": "light", "history_end": "2024-05-22", "current_end": "2024-06-08"}
