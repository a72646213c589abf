"""Fills a page's template. Styles, scripts and data all go inside it, so it needs no other file."""

from functools import cache
from importlib.resources import files

import msgspec
from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup

from vdgen.analysis.text import percent


def script_json(data: object) -> bytes:
    """JSON in which no text can end the script element that holds it."""
    return msgspec.json.encode(data).replace(b"<", b"\\u003c")


def render_page(template: str, data: object, **context: object) -> bytes:
    """Scripts find `data` in their constant `DATA`."""
    return _environment().get_template(template).render(data=Markup(script_json(data).decode()), **context).encode()


@cache
def _environment() -> Environment:
    package = "vdgen.analysis.pages"
    environment = Environment(
        loader=PackageLoader(package, "."),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.globals["inline"] = lambda name: Markup((files(package) / name).read_text(encoding="utf-8"))
    environment.filters |= {"percent": percent, "commas": "{:,}".format}
    return environment
