"""Print the Makefile's VARS and DATA_DIR as one value for dbt's --vars."""

import os
from pathlib import Path

import yaml


def dbt_vars(variables: str, data_dir: str) -> str:
    try:
        merged = {**(yaml.safe_load(variables) or {})}
    except yaml.YAMLError, TypeError, ValueError:
        # dbt refuses it, and says why. Printing nothing would build the demo instead.
        return variables
    if data_dir:
        merged["data_dir"] = str(Path(data_dir).expanduser())
    return str(yaml.safe_dump(merged, sort_keys=False))


if __name__ == "__main__":
    print(dbt_vars(os.environ.get("VARS", ""), os.environ.get("DATA_DIR", "")))
