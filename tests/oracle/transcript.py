"""A stored dialog as its reader follows it: what each round said, singled out and was about."""

from tests.oracle.executor import Number, Objects, answer_of, run
from tests.oracle.ontology import attribute_of


class Transcript:
    def __init__(self, dialog, picture):
        self.picture, self.ontology = picture, picture.ontology
        self.rounds = [dialog["caption"], *dialog["turns"]]
        self.results = []
        for record in self.rounds:
            self.results.append(run(picture, record["program"], self.results))

    def text(self, number):
        return self.rounds[number]["question" if number else "text"]

    def program(self, number):
        return self.rounds[number]["program"]

    def mentions(self, number):
        return self.rounds[number]["mentions"]

    def words(self, number, mention):
        return self.text(number)[mention["start"] : mention["end"]].lower()

    def singled_out(self, *numbers):
        return {each["objects"][0] for number in numbers for each in self.mentions(number) if len(each["objects"]) == 1}

    def sets_asked_about(self, number, ops=("Count", "Exist")):
        """The steps whose sets the round counted or asked the existence of."""
        return [step["inputs"][0] for step in self.program(number) if step["op"] in ops]

    def described_as(self, number, index):
        """The facts that the words behind a step give to all of its objects."""
        step, results = self.program(number)[index], self.results[number]
        sets = [self.described_as(number, each) for each in step["inputs"] if isinstance(results[each], Objects)]
        match step["op"]:
            case "Find":
                # "That color" was said, but the value behind "the same color" was not.
                said = [each for each in step["inputs"] if self.program(number)[each]["op"] == "Include"]
                concepts = [results[each] for each in said if isinstance(results[each], str)]
                return set(step["args"]).union(concepts, *sets)
            case "And":
                return sets[0] | sets[1]
            case "Or":
                return sets[0] & sets[1]
            case "Filter" | "Exclude" | "Extreme":
                return sets[0] if sets else set()
            case "Include":
                return set.intersection(*(self.described_as(*ref) for ref in step["refs"]))
        return set()

    def stated(self, name, before):
        """The facts that earlier rounds have stated of an object."""
        facts = set()
        for number in range(before):
            program, results = self.program(number), self.results[number]
            for mention in self.mentions(number):
                if mention["objects"] == [name]:
                    facts |= self.described_as(number, mention["step"])
            last = program[-1]
            subject = results[last["inputs"][0]] if last["inputs"] else None
            if isinstance(subject, Objects) and subject.only == name:
                if last["op"] in ("Describe", "Choose"):
                    facts.add(results[-1])
                elif last["op"] == "Exist" and name in self.singled_out(number):
                    facts |= self.described_as(number, last["inputs"][0])
        return set().union(*(self.ontology.ancestors.get(fact, ()) for fact in facts))

    def fits(self, picture, name, words):
        """Whether the words may be said of an object: True, False or None."""
        if words in ("it", "its", "he", "him", "his", "she", "her", "hers"):
            said = {"i": "it", "s": "she"}.get(words[0]) or ("she" if words.startswith("her") else "he")
            nouns = picture.labels(name, self.ontology.noun)
            return any(self.ontology.pronoun(noun) == said for noun in nouns)
        verdicts = []
        for meanings in self.ontology.read(words):
            held = [picture.has(name, fact) for fact in meanings]
            verdicts.append(True if any(held) else None if None in held else False)
        return False if False in verdicts else None if None in verdicts else True

    def concepts_said(self, number):
        """The values and numbers that a round gives as its answer or refers back to, by step."""
        program, results = self.program(number), self.results[number]
        return {
            index: results[index]
            for index, step in enumerate(program)
            if isinstance(results[index], str | Number) and (step["op"] == "Include" or index == len(program) - 1)
        }

    def broken_presuppositions(self, number, picture, results):
        """What the round takes for granted that is not so, if its steps yield these results in this picture."""
        program, text = self.program(number), self.text(number).lower()
        if answer_of(results[-1]) is None:
            yield "no-answer"
            return
        denoted = {}
        for mention in self.mentions(number):
            found, words = results[mention["step"]], self.words(number, mention)
            if number and program[-1]["op"] == "Exist" and program[-1]["inputs"][0] == mention["step"]:
                continue  # "Is there a dog?" takes nothing for granted
            if len(mention["objects"]) == 1:
                if found.only is None:
                    yield "not-one-object"
                elif mention["form"] != "new" and self.fits(picture, found.only, words) is False:
                    yield "words-do-not-fit"
                elif denoted.setdefault(found.only, mention["objects"]) != mention["objects"]:
                    yield "two-phrases-one-object"
            elif mention["objects"] and len(found.certain) < 2:
                yield "not-a-group"
        for step in program:
            if step["op"] == "Relate" and results[step["inputs"][0]].only is None and "any of" not in text:
                yield "several-anchors"
            compares = step["op"] == "Extreme" and step["inputs"] and step["args"] != ["largest"]
            if compares and len(results[step["inputs"][0]].possible) < 2:
                yield "superlative-of-one"
            if step["op"] == "Exclude":
                among, removed = results[step["inputs"][0]], step["inputs"][1:]
                named = [results[each["step"]] for each in self.mentions(number) if each["step"] in removed]
                if any(each.only and each.only not in among.certain for each in named):
                    yield "other-leaves-out-nothing"


def kind_of(concept):
    return "number" if isinstance(concept, Number) else attribute_of(concept)
