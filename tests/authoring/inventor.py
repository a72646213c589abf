"""Invents well-typed compounds that no pack has, each with a wording that says all of it."""

from itertools import count


class Inventor:
    def __init__(self, random, domain):
        self.random, self.domain = random, domain
        self.names = (f"s{number}" for number in count())
        self.declared = {}

    def slot(self, *types, form=""):
        kind = self.random.choice(types)
        if kind in self.declared and kind not in ("Known", "New", "Other") and self.random.random() < 0.3:
            return self.declared[kind], f"{{{{ {self.declared[kind]}{form} }}}}"
        name = self.declared[kind] = next(self.names)
        return f"{name}:{kind}", f"{{{{ {name}{form} }}}}"

    def constant(self, options, *types):
        if options and self.random.random() < 0.4:
            word = self.random.choice(options)
            return "=".join(f'"{part}"' for part in word.split("=")), word.split("=")[-1]
        return self.slot(*types)

    def call(self, op, *parts):
        return f"{op}({', '.join(part[0] for part in parts)})", f"{op.lower()} {' '.join(part[1] for part in parts)}"

    def any_of(self, anchors):
        return anchors[0], f"any of {anchors[1]}"

    def fact(self, *types):
        facts = [fact for fact in self.domain.values if self.domain.attributes[fact.split("=")[0]].of == "object"]
        return self.constant(facts, *types)

    def one(self, depth):
        if depth <= 0 or self.random.random() < 0.7:
            return self.slot("Known", "Known", "New")
        directions = [name for name, entry in self.domain.relations.items() if entry.superlative]
        program, words = self.objects(depth)
        if directions and self.random.random() < 0.6:
            program, words = self.call("Extreme", (program, words), self.constant(directions, "Direction"))
        name = next(self.names)
        return (f"{name}={program}", f"[the {words}]({name})") if "(" in program else self.one(0)

    def objects(self, depth):
        relations = [name for name, entry in self.domain.relations.items() if entry.words]
        inverse = [("inverse", "back")] * (self.random.random() < 0.2)
        inner = lambda: self.objects(depth - 1)  # noqa: E731
        options = [
            lambda: self.call("Find", self.fact("Kind", "Value", "Category")),
            lambda: self.call("Relate", self.one(depth - 1), self.constant(relations, "Relation", "Link"), *inverse),
            lambda: self.slot("Group", "Mentioned"),
            lambda: self.call("Find", inner(), self.fact("Kind", "Value")),
            lambda: self.call("Find", self.one(depth - 1), self.fact("Kind", "Value")),
            lambda: self.call("Find", self.concept(depth - 1), self.fact("Kind", "Value")),
            lambda: self.call("Filter", inner(), self.random.choice([self.concept, lambda _: self.fact("Value")])(0)),
            lambda: self.call(self.random.choice(["And", "Or", "Exclude"]), inner(), inner()),
            lambda: self.call("Exclude", inner(), self.slot("Known", "Other", "New")),
            lambda: self.call("Relate", self.any_of(inner()), self.constant(relations, "Relation")),
        ]
        return self.random.choice(options if depth > 0 else options[:3])()

    def concept(self, depth):
        choice = self.random.random()
        if choice < 0.2:
            return self.slot("SaidValue")
        if choice < 0.4:
            return self.call("Choose", self.one(depth), self.slot("Value"), self.slot("Rival"))
        return self.call("Describe", self.one(depth), self.constant(list(self.domain.attributes), "Attribute"))

    def number(self, depth):
        return self.slot("SaidNumber") if self.random.random() < 0.2 else self.call("Count", self.objects(depth))

    def question(self):
        program, words = self.random.choice(
            [
                lambda: self.call("Count", self.objects(2)),
                lambda: self.call("Exist", self.objects(2)),
                lambda: self.concept(2),
                lambda: self.call(
                    "Compare", self.concept(1), self.concept(1), self.constant(["different"], "Quantity")
                ),
                lambda: self.call("Compare", self.concept(1), self.concept(1), ("same", "same")),
                lambda: self.call("Compare", self.number(1), self.number(1), self.constant(["same"], "Quantity")),
            ]
        )()
        return {"program": program, "wordings": [f"Tell me {words}?"]}
