"""The share of a model's attention that falls on the objects that a question and its answer refer to."""

from vdgen.analysis.evaluation.answer_key import KeyTurn
from vdgen.analysis.evaluation.predictions import Attention
from vdgen.records.dialog import Step
from vdgen.scenes.scene import Scene


def referred_to(turn: KeyTurn) -> set[str]:
    """The objects that the question's phrases denote, and those that the answer counts, finds or describes."""
    program = turn.steps()
    return _grounds(program, program[-1]).union(*(program[mention.step].objects for mention in turn.mentions))


def _grounds(program: list[Step], step: Step) -> set[str]:
    if not step.value:
        return set(step.objects)
    return {name for given in step.inputs for name in _grounds(program, program[given])}


def weights_by_object(attention: list[Attention | float], scene: Scene) -> list[tuple[str, float]]:
    """Raises ValueError if the attention does not fit the scene."""
    ids = [item.id for item in scene.objects]
    bare = [weight for weight in attention if not isinstance(weight, Attention)]
    if bare:
        if not len(bare) == len(attention) == len(ids):
            raise ValueError(f"`attention` has {len(bare)} bare weights, but the scene has {len(ids)} objects")
        return list(zip(ids, bare, strict=True))
    weights = [(str(entry.object), entry.weight) for entry in attention if isinstance(entry, Attention)]
    if unknown := {name for name, _ in weights}.difference(ids, [""]):
        raise ValueError(f"`attention` names the object {min(unknown)!r}, which the scene lacks")
    return weights


def grounding(weights: list[tuple[str, float]], objects: set[str]) -> float:
    total = sum(weight for _, weight in weights)
    return sum(weight for name, weight in weights if name in objects) / total if total else 0.0
