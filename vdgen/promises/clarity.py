"""Promise 2: a reader can tell what each phrase refers to."""

from vdgen.language.phrases import PRONOUNS
from vdgen.programs.primitives import Args
from vdgen.promises.discourse import RECENT, Discourse, Entity
from vdgen.promises.reading import Reading, Reference


def by_pronoun(discourse: Discourse, pronoun: str) -> Reference | None:
    """What "it", "he", "she" or "they" means now."""
    world = discourse.world
    if pronoun == "they":
        group = discourse.group
        if not group or group.ref[0] != discourse.round - 1:
            return None
        return Reference(
            "group", "pronoun", (pronoun, ()), group.value, (group.ref,), group.facts, (), world.everything
        )
    if (entity := discourse.pronouns.get(pronoun)) is None:
        return None
    fits = world.graph.pronouns[pronoun] * world.lanes.both & world.everything
    return Reference("object", "pronoun", (pronoun, ()), entity.value, (entity.ref,), entity.facts, (), fits)


def by_description(discourse: Discourse, entity: Entity, words: Args, determiner: str = "that") -> Reference:
    """Check the words with `description_fault`, or `Discourse.unclear` if they are known to be stated."""
    fits = discourse.world.matching[words]
    return Reference(
        "object", "description", (determiner, words), entity.value, (entity.ref,), entity.facts, words, fits
    )


def by_plural(discourse: Discourse, words: Args) -> Reference | None:
    """What "those ..." means now."""
    group = discourse.group
    if not group or discourse.round - group.ref[0] > RECENT or _unstated(group, words):
        return None
    if discourse.named_before(words) or not (words or discourse.group_alone):
        return None
    fits = discourse.world.matching[words]
    if fits & discourse.counted & ~group.value:
        return None
    return Reference("group", "description", ("those", words), group.value, (group.ref,), group.facts, words, fits)


def left_out(discourse: Discourse, entity: Entity) -> Reference:
    """The object that a bare "other" leaves out; `question_fault` checks it against its set."""
    return Reference(
        "other", "description", (), entity.value, (entity.ref,), entity.facts, (), discourse.world.everything
    )


def description_fault(discourse: Discourse, entity: Entity, words: Args) -> str:
    return _unstated(entity, words) or discourse.unclear(entity, words)


def _unstated(entity: Entity, words: Args) -> str:
    if any(fact not in entity.facts for fact in words):
        return "it uses a fact that the dialog has not stated"
    if entity.noun and entity.noun not in words:
        return "it leaves out the noun, which is known"
    return ""


def resolve(discourse: Discourse, like: Reference) -> Reference | None:
    """What the words of a phrase from another dialog mean in this one."""
    if like.sort == "value":
        return next((said for said in discourse.said_values() if said.key == like.key), None)
    if like.sort == "number":
        return discourse.number if discourse.number and discourse.number.key == like.key else None
    if like.sort == "mentioned":
        return mentioned if (mentioned := discourse.mentioned()) and mentioned.key == like.key else None
    if like.sort == "other":
        return None
    if like.key[0] in PRONOUNS:
        return by_pronoun(discourse, like.key[0])
    if like.sort == "group":
        return by_plural(discourse, like.words)
    for entity in discourse.entities.values():
        if entity.value & like.fits and not description_fault(discourse, entity, like.words):
            return by_description(discourse, entity, like.words, like.key[0])
    return None


def question_fault(discourse: Discourse, reading: Reading) -> str:
    """What is unclear about the phrases of one question, taken together."""
    plan, values = reading.plan, reading.values
    for step, reference in reading.references.items():
        if reference.sort == "other":
            among = plan.nodes[plan.consumer(step) or step].inputs
            if not among or not discourse.only_one_in(discourse.entities[reference.value], values[among[0]]):
                return "'other' does not make plain what it leaves out"
        elif reference.words and reference.sort == "object":
            for other in plan.mentioned:
                if other != step and reference.fits & values[other]:
                    return "a back-reference also fits another object in the question"
    if plan.subject is not None and plan.final.op == "Describe":
        domain, fact = discourse.world.domain, values[-1].fact
        if fact in reading.stated(plan.subject):
            return "the answer is only what was said already"
        if not domain.is_specific(fact):
            return "another name would be as true as this answer"
    return ""
