"""A folder of Parquet files that Hugging Face `datasets` loads."""

import json
from collections.abc import Iterator, Sequence
from contextlib import closing
from pathlib import Path
from typing import Any

import msgspec
import pyarrow as pa
import pyarrow.json
import pyarrow.parquet as pq
from msgspec import Struct

from vdgen.records.dialog import Dialog, Turn
from vdgen.scenes.scene import Scene
from vdgen.storage.card import features
from vdgen.storage.exports.hub_card import Config, Features, with_feature, write_card
from vdgen.storage.exports.source import Source
from vdgen.storage.exports.target import Target, encode

_GROUP_BYTES = 16_000_000
_FILE_BYTES = 400_000_000
_IMAGE = pa.struct([("bytes", pa.binary()), ("path", pa.string())])


class Exchange(Struct, gc=False):
    question: str
    answer: str


class TurnContext(Struct, gc=False):
    """What a row for one turn holds before the turn's own fields."""

    id: str
    split: str
    scene_id: str
    image: str
    caption: str
    history: list[Exchange]


def write_parquet(source: Source, target: Target) -> None:
    fields = features(TurnContext) + features(Turn) if source.by == "turn" else features(Dialog)
    embed = bool(source.images) and source.embed_images
    main = Config("default", {}, with_feature(fields, "image", {"dtype": "image"}) if embed else fields)
    graphs = Config("scenes", {}, features(Scene))
    for split in source.splits:
        with (
            closing(_Shards(target, f"data/{split}", fields, embed)) as rows,
            closing(_Shards(target, f"scenes/{split}", graphs.features, False)) as scenes,
        ):
            for scene, dialogs in source.scene_dialogs(split):
                image = Path(dialogs[0].image) if embed else None
                for dialog in dialogs:
                    rows.add(list(_turn_rows(dialog)) if source.by == "turn" else [dialog], image)
                scenes.add([scene], None)
            main.files[split], graphs.files[split] = rows.finish(), scenes.finish()
    pictures = "holds its picture, which keeps its own licence" if embed else "names its picture, which is not included"
    about = f"Each row is one {source.by}; `image` {pictures}. The configuration `scenes` holds the scene graphs."
    write_card(source, target, [main, graphs], about)


def _turn_rows(dialog: Dialog) -> Iterator[dict[str, Any]]:
    history = [Exchange(turn.question, turn.answer) for turn in dialog.turns]
    for at, turn in enumerate(dialog.turns):
        context = TurnContext(dialog.id, dialog.split, dialog.scene_id, dialog.image, dialog.caption.text, history[:at])
        yield msgspec.structs.asdict(context) | msgspec.structs.asdict(turn)


class _Shards:
    """Gathers rows as JSON, which Arrow parses several times faster than it converts Python objects."""

    def __init__(self, target: Target, prefix: str, fields: Features, embed: bool) -> None:
        self._target, self._prefix, self._embed = target, prefix, embed
        self._schema = pa.schema(_arrow_type(fields))
        self._lines = bytearray()
        self._images: list[Path] = []
        self._gathered = 0
        self._names: list[str] = []
        self._writer: Any = None

    def add(self, rows: Sequence[object], image: Path | None) -> None:
        image_bytes = image.stat().st_size if image else 0
        for row in rows:
            line = encode(row) + b"\n"
            self._lines += line
            self._images += [image] if image else []
            self._gathered += len(line) + image_bytes
            if self._gathered >= _GROUP_BYTES:
                self._flush()

    def finish(self) -> list[str]:
        if self._lines:
            self._flush()
        return self._names

    def close(self) -> None:
        if self._writer:
            self._writer.close()
            self._writer = None

    def _flush(self) -> None:
        reading = pyarrow.json.ReadOptions(use_threads=False, block_size=len(self._lines))
        table = pyarrow.json.read_json(pa.BufferReader(self._lines), reading, pyarrow.json.ParseOptions(self._schema))
        if self._embed:
            table = _with_images(table, self._images)
        if not self._writer:
            self._names.append(f"{self._prefix}-{len(self._names):05d}.parquet")
            self._path = self._target.file(self._names[-1])
            # With a dictionary this large, an image that several rows share is stored once.
            self._writer = pq.ParquetWriter(
                self._path, table.schema, compression="zstd", dictionary_pagesize_limit=2 * _GROUP_BYTES
            )
        self._writer.write_table(table)
        self._lines, self._images, self._gathered = bytearray(), [], 0
        if self._path.stat().st_size >= _FILE_BYTES:
            self.close()


def _with_images(table: Any, paths: list[Path]) -> Any:
    images = {path: {"bytes": path.read_bytes(), "path": path.name} for path in set(paths)}
    table = table.set_column(table.column_names.index("image"), "image", pa.array(map(images.get, paths), _IMAGE))
    declared = {"info": {"features": {"image": {"_type": "Image"}}}}  # for whoever opens a file without the card
    return table.replace_schema_metadata({"huggingface": json.dumps(declared)})


def _arrow_type(feature: Any) -> Any:
    """From the card's notation."""
    if isinstance(feature, str):
        return pa.type_for_alias(feature)
    if isinstance(feature, list):
        return pa.struct([(field["name"], _arrow_type(field)) for field in feature])
    if "list" in feature:
        return pa.list_(_arrow_type(feature["list"]))
    return _arrow_type(feature.get("dtype") or feature["struct"])
