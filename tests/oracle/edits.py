"""Witnesses, applied to a copy of a stored scene."""

import re

from tests.oracle.ontology import attribute_of


def edited(scene, witness, ontology):
    scene = scene | {"objects": [dict(each) for each in scene["objects"]]}
    for edit in witness:
        _apply(scene, edit, ontology)
    return scene


def _apply(scene, edit, ontology):
    objects = {each["id"]: each for each in scene["objects"]}
    if found := re.fullmatch(r"set scene (.+)", edit):
        scene["facts"] = _with(scene["facts"], found[1])
    elif found := re.fullmatch(r"set (\S+) (.+)", edit):
        objects[found[1]]["attributes"] = _with(objects[found[1]]["attributes"], found[2])
    elif found := re.fullmatch(r"remove (\S+)", edit):
        scene["objects"].remove(objects[found[1]])
        scene["relations"] = [each for each in scene["relations"] if found[1] not in (each["subject"], each["object"])]
    elif found := re.fullmatch(r"move (\S+) to (\S+)", edit):
        objects[found[1]].update(_spot(scene, found[2], ontology))
    elif found := re.fullmatch(r"add (.+) at (\S+)", edit):
        added = {"id": f"added{len(objects)}", "attributes": found[1].split(", ")}
        scene["objects"].append(added | _spot(scene, found[2], ontology))
    elif found := re.fullmatch(r"(link|unlink) (\S+) (.+) (\S+)", edit):
        edge = {"subject": found[2], "relation": found[3], "object": found[4]}
        others = [each for each in scene["relations"] if each != edge]
        scene["relations"] = [*others, edge] if found[1] == "link" else others
    else:
        raise ValueError(f"not an edit: {edit}")


def _with(facts, new):
    return [fact for fact in facts if attribute_of(fact) != attribute_of(new)] + [new]


def _spot(scene, name, ontology):
    spot, whole = ontology.file["spots"][name], (scene["width"], scene["height"]) * 2
    return {
        "box": [float(share) * size for share, size in zip(spot.get("box", []), whole, strict=False)],
        "position": [float(part) for part in spot.get("position", [])],
    }
