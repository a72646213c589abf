"""Scenes from Python objects, checked like scenes from files."""

import dataclasses
import hashlib
from collections.abc import Iterable, Mapping
from typing import TYPE_CHECKING, Any

import msgspec

from vdgen.errors import VdgenError
from vdgen.scenes.read import DEFAULT_SPLIT, AnyDomain, SceneReader
from vdgen.scenes.readers.raw import RawScene
from vdgen.scenes.scene import Scene

if TYPE_CHECKING:
    import networkx


def scene_from_objects(
    objects: Iterable[Any],
    relations: Iterable[tuple[str | int, str, str | int]] = (),
    *,
    domain: AnyDomain = None,
    id: str = "",
    split: str = DEFAULT_SPLIT,
    image: str = "",
    width: int = 0,
    height: int = 0,
    facts: Mapping[str, str] | None = None,
) -> Scene:
    """Each object is a mapping, dataclass or other object with attributes such as `color`, and optionally
    `id` (its index by default), `box` and `position`. Each relation is `(subject, relation, object)`.

    Without an id or an image, the scene is named after a hash of its content.
    """
    data = {
        "objects": [_fields(item) for item in objects],
        "relations": list(relations),
        "id": id or None,
        "split": split,
        "image": image,
        "width": width,
        "height": height,
        "facts": facts,
    }
    raw = raw_from_python(data, "the scene")
    return SceneReader(domain).read(raw)[0]


def scene_from_networkx(graph: "networkx.Graph[Any]", *, domain: AnyDomain = None, **scene: Any) -> Scene:
    """Nodes are objects, with their data as attributes. An edge u -> v with `relation="on"` says "u is on v".

    `graph.graph` and the keywords give the other arguments of `scene_from_objects`.
    """
    if graph.number_of_edges() and not graph.is_directed():
        raise VdgenError("the graph is undirected, so its edges have no subject; use a DiGraph or a MultiDiGraph")
    relations = []
    for subject, target, fields in graph.edges(data=True):
        if "relation" not in fields:
            raise VdgenError(f"the edge from {subject!r} to {target!r} has no `relation`")
        relations.append((str(subject), fields["relation"], str(target)))
    objects = [{**fields, "id": str(node)} for node, fields in graph.nodes(data=True)]
    stated = {
        key: graph.graph[key] for key in ("id", "split", "image", "width", "height", "facts") if key in graph.graph
    }
    return scene_from_objects(objects, relations, domain=domain, **stated | scene)


def raw_from_python(scene: object, where: str) -> RawScene:
    """A `Scene`, or a mapping in any of the file formats, as if it had been read from a file."""
    try:
        encoded = msgspec.json.encode(scene, enc_hook=_plain, order="deterministic")
    except (TypeError, ValueError, OverflowError, RecursionError) as error:
        return RawScene(VdgenError(f"{where}: {error}"), where, "")
    return RawScene(msgspec.json.decode(encoded), where, f"scene_{hashlib.sha256(encoded).hexdigest()[:12]}")


def _fields(item: Any) -> Any:
    if hasattr(item, "_asdict"):
        return item._asdict()
    if isinstance(item, Mapping) or dataclasses.is_dataclass(item) or not hasattr(item, "__dict__"):
        return item
    return vars(item)


def _plain(value: Any) -> Any:
    if isinstance(value, Mapping):
        return dict(value)
    return value.tolist() if hasattr(value, "tolist") else str(value)  # arrays and tensors; paths and the like
