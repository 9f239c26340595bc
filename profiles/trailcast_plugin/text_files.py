"""What DuckDB's text readers cannot do: notice that a .zst file is cut short, and decode most encodings."""

import io
import json
import os
import shutil
import tempfile
from functools import cache
from pathlib import Path

import pyarrow


@cache
def copies() -> tempfile.TemporaryDirectory[str]:
    """Open to its owner alone, and removed when dbt ends."""
    return tempfile.TemporaryDirectory(prefix="trailcast-utf8-")


def utf8_copy(file: Path, encoding: str) -> Path:
    """The copy ends in the file's own path, by which the macros name it. pyarrow packs it as its ending says."""
    copy = Path(copies().name, file.relative_to(file.anchor))
    copy.parent.mkdir(parents=True, exist_ok=True)
    with (
        io.TextIOWrapper(pyarrow.input_stream(file), encoding, newline="") as given,
        io.TextIOWrapper(pyarrow.output_stream(copy), "utf-8", newline="") as recoded,
    ):
        shutil.copyfileobj(given, recoded)
    return copy


def readable_text(file: str, encoding: str) -> str:
    """JSON with the `file` for DuckDB to read, or the `fault`. With no encoding, the file is only checked."""
    path = Path(os.path.normpath(Path(file).expanduser().absolute()))
    try:
        if encoding:
            return json.dumps({"file": str(utf8_copy(path, encoding))})
        with pyarrow.input_stream(path, compression="zstd") as stream:
            while stream.read_buffer(2**22):
                pass
    except LookupError:
        return json.dumps({"fault": f"cannot be read, since there is no encoding called {encoding}."})
    except UnicodeError:
        return json.dumps({"fault": f"is not {encoding} text. Check the option encoding."})
    except OSError as error:
        return json.dumps({"fault": f"is cut short or damaged ({error}). Export or copy it again."})
    return json.dumps({"file": file})
