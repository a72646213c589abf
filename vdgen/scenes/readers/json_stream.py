"""Streams the scenes of a JSON text one at a time, within the limits, wherever in the text they are."""

from collections.abc import Callable, Iterator
from enum import Enum, auto
from functools import partial
from itertools import accumulate, islice
from typing import Any, NamedTuple

import ijson
import msgspec

from vdgen.errors import VdgenError
from vdgen.scenes.limits import MAX_NESTING, MAX_SCENE_BYTES
from vdgen.scenes.readers.sources import Source

_CHUNK_CHARACTERS = 1 << 14
_BYTES_TO_RECOGNISE = 1_000_000
_SCENE_KEYS = ("objects", "directions", "relations")
_NOT_STRUCTURE = bytes(set(range(256)) - set(b'"[]{}'))
_STEPS = {ord(bracket): 1 if bracket in "[{" else -1 for bracket in "[]{}"}
_TOO_DEEP = f"nested deeper than the limit of {MAX_NESTING}"
_TOO_LONG = f"longer than the limit of {MAX_SCENE_BYTES:,} bytes for one scene"


class Layout(Enum):
    DOCUMENT = auto()  # {"scenes": [scene, ...]}
    KEYED_DOCUMENT = auto()  # {"scenes": {"id": scene, ...}}
    LIST = auto()  # [scene, ...]
    KEYED = auto()  # {"id": scene, ...}
    BARE = auto()  # one scene, or several in a row
    LINES = auto()  # JSON Lines


_PARSERS = {
    Layout.DOCUMENT: (ijson.items, "scenes.item"),
    Layout.KEYED_DOCUMENT: (ijson.kvitems, "scenes"),
    Layout.LIST: (ijson.items, "item"),
    Layout.KEYED: (ijson.kvitems, ""),
    Layout.BARE: (ijson.items, ""),
}


class BrokenJson(VdgenError):
    pass


class Entry(NamedTuple):
    place: str
    key: str
    """The name that the file lists it under, if any."""
    value: Any
    """The scene's JSON, or the error of a line that could not be parsed."""


def find_layout(source: Source) -> Layout | None:
    """None if the text holds something other than scenes, such as questions."""
    try:
        layout = _layout_from_start(source)
    except BrokenJson:
        if _has_a_scene_a_line(source):
            return Layout.LINES
        raise
    return Layout.LINES if layout is Layout.BARE and _has_a_scene_a_line(source) else layout


def entries(source: Source, layout: Layout) -> Iterator[Entry]:
    if layout is Layout.LINES:
        yield from _lines(source)
        return
    parser, prefix = _PARSERS[layout]
    for number, found in enumerate(_parse(source, partial(parser, prefix=prefix)), 1):
        key, value = found if parser is ijson.kvitems else ("", found)
        yield Entry(f"scene {number:,}", key, value)


def _layout_from_start(source: Source) -> Layout | None:
    opened: list[str] = []
    key = outer_key = ""
    for event, value in _parse(source, ijson.basic_parse, _BYTES_TO_RECOGNISE):
        if event == "map_key":
            key = value
            if len(opened) == 1:
                outer_key = key
                if key in _SCENE_KEYS:
                    return Layout.BARE
                if key == "turns":  # vdgen's own dialogs, which need not be searched further
                    return None
            elif len(opened) == 2 and key == "objects" and outer_key != "info":
                return Layout.KEYED if opened[0] == "start_map" else Layout.LIST
        elif event in ("start_map", "start_array"):
            if opened == ["start_map"] and key == "scenes":
                return Layout.DOCUMENT if event == "start_array" else Layout.KEYED_DOCUMENT
            opened.append(event)
        elif event in ("end_map", "end_array"):
            opened.pop()
    return None


def _has_a_scene_a_line(source: Source) -> bool:
    """Two lines are tried, as the first may be the broken one."""
    try:
        return any(isinstance(line.value, dict) and "objects" in line.value for line in islice(_lines(source), 2))
    except BrokenJson:
        return False


class Nesting:
    """Follows the depth of brackets outside strings. ijson's memory grows with the square of the depth."""

    def __init__(self) -> None:
        self._depth = 0
        self._in_string = False
        self._escape = b""

    def is_too_deep_after(self, chunk: bytes) -> bool:
        plain = self._escape + chunk
        if b"\\" in plain:
            plain = plain.replace(b"\\\\", b"").replace(b'\\"', b"")
        self._escape = b"\\" if plain.endswith(b"\\") else b""
        pieces = plain.translate(None, _NOT_STRUCTURE).replace(b'""', b"").split(b'"')
        brackets = b"".join(pieces[self._in_string :: 2])
        self._in_string ^= len(pieces) % 2 == 0
        depths = list(accumulate(map(_STEPS.__getitem__, brackets), initial=self._depth))
        self._depth = depths[-1]
        return max(depths) > MAX_NESTING


def _chunks(source: Source) -> Iterator[bytes]:
    with source.open() as text:
        while chunk := text.read(_CHUNK_CHARACTERS):
            yield chunk.encode()


class _Feed:
    """The file that ijson reads. It stops a scene that passes the limits before the scene fills the memory."""

    def __init__(self, source: Source) -> None:
        self._label = source.label
        self._chunks = _chunks(source)
        self._nesting = Nesting()
        self.chunk = b""
        self.bytes_before = self.scene_start = 0
        self.line = 1

    def read(self, size: int) -> bytes:
        if size == 0:
            return b""
        self.bytes_before += len(self.chunk)
        self.line += self.chunk.count(b"\n")
        self.chunk = next(self._chunks, b"")
        if self._nesting.is_too_deep_after(self.chunk):
            raise BrokenJson(f"{self._label}: from line {self.line:,}: {_TOO_DEEP}")
        if self.bytes_before - self.scene_start > MAX_SCENE_BYTES:
            raise BrokenJson(f"{self._label}: at line {self.line:,}: {_TOO_LONG}")
        return self.chunk


def _parse(source: Source, parser: Callable[..., Any], stop_after: float = float("inf")) -> Iterator[Any]:
    feed = _Feed(source)
    try:
        for found in parser(feed, use_float=True, multiple_values=True):
            yield found
            feed.scene_start = feed.bytes_before
            if feed.bytes_before > stop_after:
                return
    except (ijson.JSONError, UnicodeDecodeError) as error:
        if feed.chunk:
            cause = f"{_locate(source, feed.bytes_before)}: not valid JSON ({_cause(error)})"
        elif feed.bytes_before:
            cause = f"line {feed.line:,}: the JSON breaks off after {feed.bytes_before:,} bytes; the file is truncated"
        else:
            cause = "the file is empty"
        raise BrokenJson(f"{source.label}: {cause}") from None


def _cause(error: Exception) -> str:
    message = error.args[0] if isinstance(error, ijson.JSONError) else "invalid escape in a string"
    text = message.decode(errors="replace") if isinstance(message, bytes) else str(message)
    return text.splitlines()[0].rpartition("error: ")[2].rstrip(".")


def _locate(source: Source, sound_bytes: int) -> str:
    """ijson gives no position, so parse again, and go byte by byte through the chunk that failed."""
    events = ijson.sendable_list()
    parser = ijson.basic_parse_coro(events, use_float=True, multiple_values=True)
    line, column = 1, 1
    for chunk in _chunks(source):
        for piece in [chunk] if sound_bytes > 0 else (chunk[at : at + 1] for at in range(len(chunk))):
            try:
                parser.send(piece)
            except (ijson.JSONError, UnicodeDecodeError):
                return f"line {line:,}, column {column:,}"
            line += piece.count(b"\n")
            column = len(piece) - piece.rfind(b"\n") if b"\n" in piece else column + len(piece)
        sound_bytes -= len(chunk)
        events.clear()
    return f"line {line:,}"


def _lines(source: Source) -> Iterator[Entry]:
    with source.open() as text:
        for number, line in enumerate(iter(partial(text.readline, MAX_SCENE_BYTES), ""), 1):
            if line.isspace():
                continue
            place, encoded = f"line {number:,}", line.encode()
            if len(line) == MAX_SCENE_BYTES:
                raise BrokenJson(f"{source.label}: {place}: {_TOO_LONG}")
            try:
                if Nesting().is_too_deep_after(encoded):
                    raise msgspec.DecodeError(_TOO_DEEP)
                value = msgspec.json.decode(encoded)
            except msgspec.DecodeError as error:
                value = BrokenJson(f"{source.label}: {place}: {error}")
            yield Entry(place, "", value)
