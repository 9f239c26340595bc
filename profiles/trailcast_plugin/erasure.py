"""Takes people out of published files."""

from pathlib import Path
from shutil import copymode

import pyarrow
import pyarrow.compute as pc
import pyarrow.parquet as pq

ID_COLUMNS = ("user_id", "cookie_id")


def remove_rows_of(ids: list[str], file: Path) -> None:
    """A file that names none of them is left as it is."""
    unwanted = pyarrow.array([*ids, *(f"cookie:{cookie}" for cookie in ids)], pyarrow.string())
    with pq.ParquetFile(file) as published:
        columns = [name for name in ID_COLUMNS if name in published.schema_arrow.names]

        def kept(rows: pyarrow.RecordBatch) -> pyarrow.RecordBatch:
            for name in columns:
                rows = rows.filter(pc.invert(pc.is_in(rows[name], unwanted)))
            return rows

        if not columns or all(len(kept(rows)) == len(rows) for rows in published.iter_batches(columns=columns)):
            return
        draft = file.with_suffix(".erasing")
        with pq.ParquetWriter(draft, published.schema_arrow) as writer:
            copymode(file, draft)
            for rows in published.iter_batches():
                writer.write_batch(kept(rows))
    draft.replace(file)
