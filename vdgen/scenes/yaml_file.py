"""Typed YAML files whose errors name the file and the line."""

import re
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any, TypeVar

import msgspec
import yaml

from vdgen.errors import VdgenError, suggest

T = TypeVar("T")
MAX_CHARACTERS = 5_000_000
MAX_DEPTH = 20
Place = tuple[str | int, ...]


@dataclass(frozen=True)
class YamlFile:
    """Every scalar is read as text and converted by the schema, so `no`, `on` and `1.10` stay words."""

    name: str
    text: str

    @classmethod
    def read(cls, path: Path) -> "YamlFile":
        try:
            with path.open(encoding="utf-8-sig") as stream:
                text = stream.read(MAX_CHARACTERS + 1)
        except OSError as error:
            raise VdgenError(f"{path}: {error.strerror}") from None
        except UnicodeDecodeError:
            raise VdgenError(f"{path}: not UTF-8 text; save it as UTF-8") from None
        if len(text) > MAX_CHARACTERS:
            raise VdgenError(f"{path}: longer than the limit of {MAX_CHARACTERS:,} characters")
        return cls(str(path), text)

    def parse(self, schema: type[T]) -> T:
        tree, _ = self._load()
        try:
            return msgspec.convert(tree, schema, strict=False)
        except msgspec.ValidationError as error:
            place, cause = _locate(tree, schema, str(error))
            raise self.error(place, cause) from None

    def error(self, place: Place, cause: str) -> VdgenError:
        return VdgenError(f"{self.where(place)}: {cause}")

    def where(self, place: Place) -> str:
        """`file:line` of the entry that a path of keys and list positions leads to."""
        lines = self._lines
        while place and place not in lines:
            place = place[:-1]
        return f"{self.name}:{lines.get(place, 1)}"

    @cached_property
    def _lines(self) -> dict[Place, int]:
        return self._load()[1]

    def _load(self) -> tuple[Any, dict[Place, int]]:
        # Built from parser events, to refuse deep nesting, aliases and repeated keys before they do harm.
        root: list[Any] = []
        lines: dict[Place, int] = {}
        stack: list[tuple[Any, Place]] = [(root, ())]
        key: str | None = None
        try:
            for event in yaml.parse(self.text, Loader=yaml.CBaseLoader):
                line = event.start_mark.line + 1 if event.start_mark else 1
                if isinstance(event, yaml.CollectionEndEvent):
                    stack.pop()
                if not isinstance(event, yaml.NodeEvent):
                    continue
                parent, place = stack[-1]
                if isinstance(event, yaml.AliasEvent) or getattr(event, "tag", None):
                    raise VdgenError(f"{self.name}:{line}: aliases and tags are not supported; write the value out")
                if isinstance(parent, dict) and key is None:
                    if not isinstance(event, yaml.ScalarEvent):
                        raise VdgenError(f"{self.name}:{line}: {_QUOTE_HINT}")
                    if event.value in parent:
                        raise VdgenError(f"{self.name}:{line}: {event.value!r} appears twice; keep one")
                    key = event.value
                    lines[*place, key] = line
                    continue
                value = _start(event)
                if key is not None:
                    parent[key], place, key = value, (*place, key), None
                else:
                    if parent is not root:
                        place = (*place, len(parent))
                        lines[place] = line
                    parent.append(value)
                if isinstance(event, yaml.CollectionStartEvent):
                    stack.append((value, place))
                    if len(stack) > MAX_DEPTH:
                        raise VdgenError(f"{self.name}:{line}: nested deeper than the limit of {MAX_DEPTH}")
        except yaml.MarkedYAMLError as error:
            line = error.problem_mark.line + 1 if error.problem_mark else 1
            raise VdgenError(f"{self.name}:{line}: {error.problem}; indent with spaces, and {_QUOTE_HINT}") from None
        except yaml.YAMLError as error:
            raise VdgenError(f"{self.name}: {str(error).splitlines()[0]}") from None
        if len(root) > 1:
            raise VdgenError(f"{self.name}: holds several documents; remove the '---' lines between them")
        return (root[0] if root else {}), lines


_QUOTE_HINT = "put quotes around text that starts with { or [, or contains ': '"
_PLAINER = (
    (r"^Expected `array`, got `str`", "expected a list; write [a, b], or start each item's line with '- '"),
    (r"^Expected `object`, got `array`", "expected `key: value` entries, but found a list"),
    (r"^Expected `object`, got `str`", "expected `key: value` entries, indented under it"),
    (r"^Expected `(object \| str|str \| object)`, got `array`", _QUOTE_HINT),
    (r"^Expected `str` matching regex '\^\[?\\\\w.*", "expected one word, without spaces"),
    (r"^Object missing required field", "missing the field"),
)


def _start(event: yaml.NodeEvent) -> Any:
    if isinstance(event, yaml.ScalarEvent):
        return event.value
    return {} if isinstance(event, yaml.MappingStartEvent) else []


def _locate(tree: Any, schema: type, message: str) -> tuple[Place, str]:
    """Turn msgspec's `$.a[...].b[2]` into a place. It hides map keys, so those are found by elimination."""
    cause, _, path = message.partition(" - at `$")
    place: Place = ()
    node = tree
    for field, position in re.findall(r"\.(\w+)|\[(\d+|\.\.\.)\]", path):
        step: str | int = field or (_faulty_key(tree, schema, node, message) if position == "..." else int(position))
        place, node = (*place, step), node[step]
    if unknown := re.search(r"unknown field `(.*)`", cause):
        return (*place, unknown[1]), f"unknown field {unknown[1]!r}{_field_hint(unknown[1], schema, place)}"
    for pattern, plain in _PLAINER:
        cause = re.sub(pattern, plain, cause)
    return place, f"{'.'.join(map(str, place)) or 'the file'}: {cause}"


def _field_hint(field: str, schema: type, place: Place) -> str:
    structs = msgspec.json.schema(schema).get("$defs", {})
    if not place and schema.__name__ in structs:
        return suggest(field, structs[schema.__name__]["properties"]) or "; check its spelling and indentation"
    if place and isinstance(place[-1], int) and not field.isidentifier():
        return f"; {_QUOTE_HINT}"
    fields = {name for struct in structs.values() for name in struct.get("properties", ())}
    hint = suggest(field, fields)
    return hint if field not in fields and hint.endswith("?") else "; check its spelling and indentation"


def _faulty_key(tree: Any, schema: type, mapping: dict[str, Any], message: str) -> str:
    entries = list(mapping.items())
    low, high = 0, len(entries)
    while high - low > 1:
        middle = (low + high) // 2
        mapping.clear()
        mapping.update(entries[:middle])
        try:
            msgspec.convert(tree, schema, strict=False)
        except msgspec.ValidationError as error:
            if str(error) == message:
                high = middle
                continue
        low = middle
    mapping.update(entries)
    return entries[low][0]
