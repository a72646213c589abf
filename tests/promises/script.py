"""A dialog whose rounds a test dictates, as compounds with their slots filled."""

from random import Random

from tests.programs import stock
from vdgen.dialogs.conversation import Conversation
from vdgen.dialogs.plausible import Plausible
from vdgen.dialogs.stage import Stage
from vdgen.dialogs.vocabulary import Vocabulary
from vdgen.language.program import Program
from vdgen.promises import clarity
from vdgen.promises.reading import Reading


def row(*descriptions):
    """CLEVR objects such as "small red metal cube", clearly apart, from front left to back right."""
    objects = []
    for at, description in enumerate(descriptions):
        facts = [
            f"{name}={word}"
            for name, word in zip(("size", "color", "material", "shape"), description.split(), strict=True)
        ]
        objects.append((facts, [140 + 35 * at, 200 - 20 * at, 30, 30], [at - 2.0, at - 2.0, 0.35]))
    return stock.plain_scene(objects)


class Script:
    def __init__(self, scene, domain="clevr", setting="photo", usual=None):
        vocabulary = Vocabulary(stock.trust_of(domain, setting))
        self.domain = vocabulary.domain
        self.talk = Conversation(
            Stage(stock.typed(scene), vocabulary, Plausible(vocabulary, usual or {}), Random(0).random), 0
        )
        self.world, self.discourse = self.talk.world, self.talk.discourse

    def words(self, text):
        """Facts for the values among the words of "red cube"; a relation or an attribute stays as it is."""
        values = {
            fact.partition("=")[2]: fact for fact in self.domain.values if not fact.startswith(("side", "remark"))
        }
        return (text,) if text in self.domain.relations else tuple(values.get(word, word) for word in text.split())

    def read(self, compound, **fillings):
        """The question, without asking it. Slots take words, or a reference from the methods below."""
        self.program = program = Program(compound, self.domain)
        values, references, keys = [None] * len(program.plan.nodes), {}, []
        for name, slot in program.slots.items():
            keys.append(fillings[name].key if slot.refers_back else self.words(fillings[name]))
            if slot.refers_back:
                references[slot.step], values[slot.step] = fillings[name], fillings[name].value
        args = [
            sum((keys[part] if isinstance(part, int) else (part,) for part in parts), ()) for parts in program.parts
        ]
        assert program.plan.run(self.world, values, args), "a description fits no one object"
        return Reading(program.plan, args, values, references, program.plan.answer(self.world, values))

    def say(self, compound, *, captured=False, **fillings):
        reading = self.read(compound, **fillings)
        self.talk.advance(reading, self.talk.stage.variants.all, captured=captured)
        return reading.answer

    def introduce(self, description):
        self.say("Exist(n:New)", n=description)

    def wait(self, rounds):
        """Rounds that bring up no object, group, color or number."""
        for _ in range(rounds):
            assert self.say("Exist(Find(size=small, size=large))") == "no"

    def entity(self, index):
        return self.discourse.entities[self.world.lanes.both << index]

    def it(self):
        return clarity.by_pronoun(self.discourse, "it")

    def them(self):
        return clarity.by_pronoun(self.discourse, "they")

    def that(self, index, words):
        return clarity.by_description(self.discourse, self.entity(index), self.words(words))

    def those(self, words=""):
        return clarity.by_plural(self.discourse, self.words(words))

    def that_value(self, attribute):
        return next((said for said in self.discourse.said_values() if said.key[0] == attribute), None)

    def objects(self, reference):
        return reference and self.world.names[reference.value]
