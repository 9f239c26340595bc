"""dbt on a project that was parsed before: `python parsed_dbt.py MANIFEST ARGUMENTS...`.

dbt parses again whenever a var changes, which takes longer than most tests' builds.
"""

import sys
from pathlib import Path

from dbt.cli.main import dbtRunner
from dbt.contracts.graph.manifest import Manifest

if __name__ == "__main__":
    manifest = Manifest.from_msgpack(Path(sys.argv[1]).read_bytes())
    manifest.build_flat_graph()
    sys.exit(not dbtRunner(manifest).invoke(sys.argv[2:]).success)
