"""The `{{ ... }}` parts of wordings. Each distinct one is compiled once, and what it renders is remembered."""

import re
from typing import Any

from jinja2 import StrictUndefined, TemplateError, nodes
from jinja2.sandbox import SandboxedEnvironment

from vdgen.errors import VdgenError, suggest
from vdgen.language.lexicon import Lexicon
from vdgen.language.phrases import CLOSE, FILLERS, OPEN, PHRASES, Referent
from vdgen.memo import Memo

Rendered = tuple[str, tuple[tuple[int, int, int], ...]]
"""Text, and each mention in it: its variable's position, start and end."""

_ENVIRONMENT = SandboxedEnvironment(undefined=StrictUndefined, optimized=False)
_ENVIRONMENT.globals.clear()
# No arithmetic or loops, so that no expression can take long.
_ALLOWED = (nodes.Name, nodes.Getattr, nodes.Call, nodes.Const, nodes.Concat, nodes.CondExpr, nodes.Compare)
_ALLOWED_TOO = (nodes.Output, nodes.Operand, nodes.And, nodes.Or, nodes.Not, nodes.List, nodes.Tuple)
_MENTION = re.compile(f"{OPEN}(.)(.*?){CLOSE}")


class WordingError(VdgenError):
    pass


class Expression:
    """The part of an expression that does not depend on a compound."""

    def __init__(self, source: str) -> None:
        self.source = source
        try:
            self._tree = _ENVIRONMENT.parse(f"{{{{{source}}}}}")
        except (TemplateError, RecursionError) as error:
            raise WordingError(f"cannot read {self}: {error}") from None
        for node in self._tree.find_all(nodes.Node):
            if not isinstance(node, _ALLOWED + _ALLOWED_TOO) and getattr(node, "name", "") != "string":
                raise WordingError(f"{self} may use only slots, their forms, text, comparisons and `if ... else`")
        self.uses = [node.name for node in self._tree.find_all(nodes.Name)]
        self.variables = tuple(dict.fromkeys(self.uses))
        self.forms = [(getattr(node.node, "name", ""), node.attr) for node in self._tree.find_all(nodes.Getattr)]
        self._template: Any = None

    def __str__(self) -> str:
        return f"{{{{ {self.source.strip()} }}}}"

    def check(self, types: dict[str, str]) -> None:
        for name in self.variables:
            if name not in types and name not in FILLERS:
                raise WordingError(f"unknown slot {name!r} in {self}{suggest(name, [*types, *FILLERS])}")
        for name, form in self.forms:
            forms = [form for form in dir(PHRASES[types[name]]) if form[0] != "_"] if name in types else []
            if form not in forms:
                raise WordingError(f"{name or 'that'} has no form {form!r} in {self}{suggest(form, forms)}")
        calls = list(self._tree.find_all(nodes.Call))
        takes_object = [
            getattr(call.node, "attr", "") == "of"
            and len(call.args) == 1
            and issubclass(PHRASES.get(types.get(getattr(call.args[0], "name", ""), ""), str), Referent)
            for call in calls
        ]
        if not all(takes_object) or len(calls) != sum(form == "of" for _, form in self.forms):
            raise WordingError(f"in {self}, only .of(x) can be called, and x must be a slot for an object or a group")

    def render(self, context: dict[str, Any]) -> str:
        self._template = self._template or _ENVIRONMENT.from_string(self._tree)
        try:
            return "".join(self._template.root_render_func(self._template.new_context(context, shared=True)))
        except (TemplateError, TypeError) as error:
            raise WordingError(f"cannot render {self}: {error}") from None


class Realiser:
    def __init__(self, lexicon: Lexicon) -> None:
        self.lexicon = lexicon
        self.expressions: Memo[str, Expression] = Memo(Expression)
        self.renderers: Memo[tuple[str, tuple[str, ...], bool, bool], Memo[Any, Rendered]] = Memo(self._renderer)
        """Keyed on the source, its variables' slot types, and whether it is a subject and follows a space."""

    def _renderer(self, use: tuple[str, tuple[str, ...], bool, bool]) -> Memo[Any, Rendered]:
        source, types, subject, spaced = use
        expression, lexicon = self.expressions[source], self.lexicon

        def render(key: Any) -> Rendered:
            style, *keys = key if types else (key,)
            context = {
                name: PHRASES[kind](lexicon, value, style, chr(48 + at), subject)
                if kind
                else FILLERS[name](lexicon, value)
                for at, (name, kind, value) in enumerate(zip(expression.variables, types, keys, strict=True))
            }
            first, *rest = _MENTION.split(expression.render(context))
            text, spans = " " * (spaced and bool(first or rest)) + first, []
            for at in range(0, len(rest), 3):
                spans.append((ord(rest[at]) - 48, len(text), len(text) + len(rest[at + 1])))
                text += rest[at + 1] + rest[at + 2]
            return text, tuple(spans)

        return Memo(render)
