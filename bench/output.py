"""The lines that the benchmark prints."""

from bench.processes import Build, Cost


def show(name: str, cost: object, note: str = "") -> None:
    print(f"{name:42}{cost}  {note}", flush=True)


def show_slowest(title: str, seconds: dict[str, float], count: int) -> None:
    print(f"  slowest {title}:")
    for name in sorted(seconds, key=seconds.__getitem__, reverse=True)[:count]:
        print(f"    {name:38}{seconds[name]:7.2f} s", flush=True)


def show_peer(name: str, peer: Cost, ours: Build) -> None:
    without_start_up = (ours.cost.seconds - ours.start_up_seconds) / peer.seconds
    ratio = ours.cost.seconds / peer.seconds
    show(f"  {name} peer", peer, f"ratio {ratio:.2f}; {without_start_up:.2f} without dbt's start-up")
