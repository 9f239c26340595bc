"""Lists what vars.yml holds, so that a misspelt name is not passed over."""

import json
from pathlib import Path

import yaml


def saved_vars(file: str) -> str:
    """JSON with the `names` of the vars, and the `misplaced` keys beside them."""
    saved = (yaml.safe_load(Path(file).read_bytes()) if Path(file).is_file() else None) or {}
    given = saved.pop("vars", None) or {}
    # Vars may be scoped to the project by its name.
    names = [*(given.pop("trailcast", None) or {}), *given]
    return json.dumps({"names": names, "misplaced": list(saved)}, default=str)
