"""JSON Schemas of the files that users write and of the records that vdgen writes."""

import ast
import inspect
import json
from itertools import pairwise
from typing import Any

import msgspec
from msgspec.inspect import StructType, Type, type_info

from vdgen.errors import VdgenError, suggest
from vdgen.language.pack_file import PackFile
from vdgen.records.dialog import Dialog
from vdgen.records.manifest import Manifest
from vdgen.records.settings import Settings
from vdgen.scenes.domain_file import DomainFile
from vdgen.scenes.readers.raw import AnyPath
from vdgen.scenes.scene import Scene
from vdgen.storage.output import output_folder

SCHEMAS: dict[str, type] = {
    "pack": PackFile,
    "domain": DomainFile,
    "settings": Settings,
    "dialog": Dialog,
    "scene": Scene,
    "manifest": Manifest,
}


def json_schema(name: str) -> dict[str, Any]:
    """Of a `pack`, `domain` or `settings` file, or of a `dialog`, `scene` or `manifest` record."""
    if name not in SCHEMAS:
        raise VdgenError(f"there is no schema {name!r}{suggest(name, SCHEMAS)}")
    schema = msgspec.json.schema(SCHEMAS[name])
    for struct in _structs(type_info(SCHEMAS[name])):
        for field, text in _field_docs(struct).items():
            schema["$defs"][struct.__name__]["properties"][field]["description"] = text
    # A value with nothing after its colon is "" to vdgen but null to editors, and their patterns have no \Z.
    text = json.dumps(schema).replace('{"enum": [""]}', '{"enum": ["", null]}').replace("\\\\Z", "$")
    return {"$schema": "https://json-schema.org/draft/2020-12/schema", **json.loads(text)}


def schema_text(name: str) -> str:
    return json.dumps(json_schema(name), indent=1) + "\n"


def write_schemas(out: AnyPath, *, overwrite: bool = False) -> None:
    with output_folder(out, overwrite) as folder:
        for name in SCHEMAS:
            (folder / f"{name}.json").write_text(schema_text(name), "utf-8")


def _structs(node: object) -> set[type]:
    """Every struct that a type holds, itself included."""
    if isinstance(node, StructType):
        return {node.cls}.union(*(_structs(field.type) for field in node.fields))
    parts = msgspec.structs.astuple(node) if isinstance(node, Type) else node if isinstance(node, tuple) else ()
    return set().union(*map(_structs, parts))


def _field_docs(struct: type) -> dict[str, str]:
    """The text under each field, which Python does not keep."""
    found = {}
    for field, after in pairwise(ast.iter_child_nodes(ast.parse(inspect.getsource(struct)).body[0])):
        match field, after:
            case ast.AnnAssign(ast.Name(name)), ast.Expr(ast.Constant(str(text))):
                found[name] = text
    return found
