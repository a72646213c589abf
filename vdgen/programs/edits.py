"""One small change to a scene, and how a witness writes it."""

import re
from typing import Literal, NamedTuple

from vdgen.programs.graph import Graph
from vdgen.scenes.scene import attribute_of


class Edit(NamedTuple):
    action: Literal["keep", "set", "scene", "remove", "move", "add", "link", "unlink"]
    target: int = 0
    """The object that changes, or the subject of an edge."""
    facts: tuple[str, ...] = ()
    word: str = ""
    """A spot or a relation."""
    other: int = 0


KEEP = Edit("keep")


def write_edit(edit: Edit, graph: Graph) -> str:
    action = edit.action
    if action == "set":
        return f"set {graph.ids[edit.target]} {edit.facts[0]}"
    if action == "scene":
        return f"set scene {edit.facts[0]}"
    if action == "add":
        return f"add {', '.join(edit.facts)}" + (f" at {edit.word}" if edit.word else "")
    if action == "remove":
        return f"remove {graph.ids[edit.target]}"
    if action == "move":
        return f"move {graph.ids[edit.target]} to {edit.word}"
    return f"{action} {graph.ids[edit.target]} {edit.word} {graph.ids[edit.other]}"


def read_edit(text: str, graph: Graph) -> Edit | None:
    """None unless the text is an edit that this scene and domain allow."""
    domain, ids, spots = graph.domain, graph.ids, graph.domain.file.spots
    action, _, rest = text.partition(" ")

    def belongs(fact: str, to: str) -> bool:
        return fact in domain.values and domain.attributes[attribute_of(fact)].of == to

    if action == "set" and (match := re.fullmatch(r"(.+?) (\w+=.+)", rest)):
        name, fact = match.groups()
        if name in ids and belongs(fact, "object"):
            return Edit("set", ids.index(name), (fact,))
        if name == "scene" and belongs(fact, "scene"):
            return Edit("scene", 0, (fact,))
    elif action == "remove" and rest in ids:
        return Edit("remove", ids.index(rest))
    elif action == "move":
        name, _, spot = rest.rpartition(" to ")
        if name in ids and spot in spots:
            return Edit("move", ids.index(name), word=spot)
    elif action == "add":
        described, _, spot = rest.rpartition(" at ")
        if spot not in spots:
            described, spot = rest, ""
        facts = tuple(re.split(r", (?=\w+=)", described))
        if all(belongs(fact, "object") for fact in facts) and len(set(map(attribute_of, facts))) == len(facts):
            return Edit("add", graph.size, facts, spot)
    elif action in ("link", "unlink"):
        for subject in [name for name in ids if rest.startswith(f"{name} ")]:
            for target in [name for name in ids if rest.endswith(f" {name}") and name != subject]:
                relation = rest[len(subject) + 1 : -len(target) - 1]
                if relation in domain.relations and not domain.relations[relation].axes:
                    kind: Literal["link", "unlink"] = "link" if action == "link" else "unlink"
                    return Edit(kind, ids.index(subject), (), relation, ids.index(target))
    return None
