"""Users' primitives: one typed function over plain values, run once for each variant of a scene."""

import inspect
import os
import re
import runpy
from collections.abc import Callable, Sequence
from functools import cache
from itertools import count
from pathlib import Path
from types import NoneType, UnionType
from typing import Any, NamedTuple, TypeVar, Union, get_args, get_origin, get_type_hints
from weakref import WeakKeyDictionary

from msgspec.structs import replace

from vdgen.errors import VdgenError
from vdgen.programs.edits import Edit
from vdgen.programs.graph import Graph
from vdgen.programs.lanes import indices
from vdgen.programs.primitives import PRIMITIVES, Args, Primitive, Type
from vdgen.programs.world import Concept, World
from vdgen.scenes.domain_file import Spot
from vdgen.scenes.scene import Edge, Scene, SceneObject, attribute_of

FILES_VARIABLE = "VDGEN_PRIMITIVES"
"""Lists files of primitives. It is how worker processes that start afresh come to know them."""
F = TypeVar("F", bound=Callable[..., Any])
_OBJECTS = list[SceneObject]
_TYPES: dict[object, tuple[Type, str]] = {
    SceneObject: ("set", "one object"),
    _OBJECTS: ("set", "a set"),
    str: ("concept", "a concept"),
    int: ("number", "a number"),
    bool: ("bool", "a yes/no"),
}


class _Lane(NamedTuple):
    scene: Scene
    objects: dict[int, SceneObject]
    """By their bits' positions."""
    bits: dict[str, int]
    """By their ids."""


_worlds: WeakKeyDictionary[World, tuple[list[_Lane | None], dict[object, Any]]] = WeakKeyDictionary()
"""Each world's variants, and the results worked out on them so far."""
_lifted: dict[str, "_Lifted"] = {}


def primitive(function: F) -> F:
    """Make a function an operation of programs, named in CamelCase: `next_to` becomes `NextTo`.

    It takes a `Scene`, then any of `SceneObject`, `list[SceneObject]`, `str` (a fact such as `color=red`), `int` and
    `bool`. It returns one of those, or None where the picture does not clearly settle the result.
    """
    lifted = _Lifted(function)
    name, takes = lifted.name, lifted.takes
    if known := _lifted.get(name):
        if (known.takes, known.gives) != (takes, lifted.gives):
            raise VdgenError(f"the primitive {name} already has other types; rename it, or restart Python")
        known.function = function  # compiled programs keep `known.run`
        return function
    if name in PRIMITIVES or name == "Include":
        raise VdgenError(f"{name} is a built-in operation; give {function.__name__} another name")
    _lifted[name] = lifted
    PRIMITIVES[name] = Primitive(
        name,
        lifted.run,
        re.compile("".join(f"{_TYPES[kind][0]} " for kind in takes)),
        re.compile(""),
        _TYPES[lifted.gives][0],
        ", then ".join(_TYPES[kind][1] for kind in takes) or "nothing",
        one_input=tuple(at for at, kind in enumerate(takes) if kind is SceneObject),
        yields_one=lifted.gives is SceneObject,
    )
    return function


def load_primitives(*paths: str | os.PathLike[str]) -> None:
    """Run these Python files, and those in VDGEN_PRIMITIVES, once each. Worker processes will run them too."""
    named = [*filter(None, os.environ.get(FILES_VARIABLE, "").split(os.pathsep)), *paths]
    files = dict.fromkeys(str(Path(name).resolve()) for name in named)
    for file in files:
        _run_once(file)
    if paths:
        os.environ[FILES_VARIABLE] = os.pathsep.join(files)


@cache
def _run_once(file: str) -> object:
    if not Path(file).is_file():
        raise VdgenError(f"{file}: no such file of primitives")
    return runpy.run_path(file)


class _Lifted:
    def __init__(self, function: Callable[..., Any]) -> None:
        self.function = function
        self.name = "".join(word[:1].upper() + word[1:] for word in function.__name__.split("_"))
        hints = get_type_hints(function)
        first, *self.takes = [hints.get(name) for name in inspect.signature(function).parameters] or [None]
        returned = hints.get("return")
        options = get_args(returned) if get_origin(returned) in (Union, UnionType) else [returned]
        self.gives, *others = [option for option in options if option is not NoneType] or [None]
        if first is not Scene or others or not all(kind in _TYPES for kind in (*self.takes, self.gives)):
            raise VdgenError(
                f"{function.__name__}: annotate a primitive's first parameter as Scene, and its other parameters and "
                "its result as SceneObject, list[SceneObject], str, int or bool"
            )

    def run(self, world: World, inputs: Sequence[Any], args: Args) -> Any:
        if world not in _worlds:
            _worlds[world] = [_edited(world.graph, edit) for edit in world.edits], {}
        variants, results = _worlds[world]
        if (key := (self.function, *inputs)) not in results:
            results[key] = self._in_every_lane(world, inputs, variants)
        return results[key]

    def _in_every_lane(self, world: World, inputs: Sequence[Any], variants: list[_Lane | None]) -> Any:
        lanes, yields = world.lanes, _TYPES[self.gives][0]
        unknown = {"set": lanes.full, "number": world.graph.size + 3}.get(yields, 1)
        flags: dict[str, int] = {}
        certain = possible = 0
        for offset, lane in zip(count(0, lanes.width), variants):
            result = None
            if lane:
                given = [
                    _read(kind, value, world, offset, lane) for kind, value in zip(self.takes, inputs, strict=True)
                ]
                result = None if None in given else self.function(lane.scene, *given)
            if result is None or lane is None:
                possible |= unknown << offset
            elif yields == "concept":
                self._require(result in world.domain.values, result, "a fact of the domain, such as 'color=red'")
                flags[result] = flags.get(result, 0) | 1 << offset
            else:
                bits = self._bits(result, lane)
                certain |= bits << offset
                if self.gives == _OBJECTS:  # in a photo, what nobody labelled may belong too
                    bits |= world.graph.rival | world.graph.unseen
                possible |= bits << offset
        pair = certain | possible << lanes.half
        return Concept(flags) if yields == "concept" else pair & world.everything if yields == "set" else pair

    def _bits(self, result: Any, lane: _Lane) -> int:
        if self.gives in (int, bool):
            most = len(lane.objects) if self.gives is int else 1
            self._require(result in range(most + 1), result, f"a count up to {most}" if most > 1 else "True or False")
            return int(result)
        items = [result] if self.gives is SceneObject else result
        found = {lane.bits.get(getattr(item, "id", ""), 0) for item in items}
        self._require(0 not in found, result, "objects of the scene")
        return sum(found)

    def _require(self, holds: bool, result: object, wanted: str) -> None:
        if not holds:
            raise VdgenError(f"the primitive {self.name} must return {wanted}, but returned {result!r:.80}")


def _read(kind: object, value: Any, world: World, offset: int, lane: _Lane) -> Any:
    """An input's plain value in one lane; None unless it is certain."""
    if kind is str:
        return next((fact for fact, flags in value.flags.items() if flags >> offset & 1), None)
    lanes, objects = world.lanes, lane.objects
    certain = value >> offset & lanes.full
    if certain != value >> lanes.half + offset & lanes.full:
        return None
    if kind in (int, bool):
        return certain if kind is int else bool(certain)
    found = [objects.get(at) for at in indices(certain)]
    if kind is SceneObject:
        return found[0] if len(found) == 1 else None
    return None if None in found else found


def _edited(graph: Graph, edit: Edit) -> _Lane | None:
    """None if the edit puts an object where it lacks the box or position that the others have."""
    scene, ids, relations = graph.scene, graph.ids, graph.domain.relations
    objects, facts = dict(enumerate(scene.objects)), scene.facts
    # Labels of relations that follow from geometry would not hold after a move.
    edges = [edge for edge in scene.relations if edge.relation not in relations or not relations[edge.relation].axes]
    action, target = edit.action, edit.target
    if action == "set":
        objects[target] = replace(objects[target], attributes=_restated(objects[target].attributes, edit.facts[0]))
    elif action == "scene":
        facts = _restated(facts, edit.facts[0])
    elif action == "remove":
        gone = objects.pop(target).id
        edges = [edge for edge in edges if gone not in (edge.subject, edge.object)]
    elif action in ("link", "unlink"):
        changed = Edge(ids[target], edit.word, ids[edit.other])
        edges = [edge for edge in edges if edge != changed] + [changed] * (action == "link")
    elif action in ("add", "move"):
        spot = graph.domain.file.spots.get(edit.word, Spot())
        boxed, placed = (any(place[part] for place in graph.places[: graph.size]) for part in (0, 1))
        if (boxed and not spot.box) or (placed and not spot.position):
            return None
        box = [share * side for share, side in zip(spot.box, (scene.width, scene.height) * 2, strict=False)]
        item = objects.get(target) or SceneObject(f"{max(ids)}+", [], [], list(edit.facts))
        objects[target] = replace(item, box=box * boxed, position=list(spot.position) * placed)
    edited = replace(scene, objects=list(objects.values()), facts=facts, relations=edges)
    return _Lane(edited, objects, {item.id: 1 << at for at, item in objects.items()})


def _restated(facts: list[str], fact: str) -> list[str]:
    return [*(other for other in facts if attribute_of(other) != attribute_of(fact)), fact]
