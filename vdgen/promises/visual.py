"""Promise 4: some other scene agrees with the dialog so far and gives another answer."""

from collections.abc import Sequence

from vdgen.programs.edits import Edit
from vdgen.programs.primitives import unlike
from vdgen.programs.world import Actual, World
from vdgen.promises.reading import Reading


class Variants:
    """One-edit variants of a scene, all tested at once.

    A variant agrees with a round if its presuppositions hold, its answer is the same, and every phrase denotes the
    same objects. That is stricter than the promise asks, and lets later rounds take earlier results as constants.
    """

    def __init__(self, actual: Actual, edits: Sequence[Edit]) -> None:
        self.actual = actual
        self.world = world = World(actual.graph, edits)
        self.all = world.lanes.ones
        self._unfit = world.lanes.fill ^ actual.graph.referable * world.lanes.both

    def edit(self, flags: int) -> Edit:
        """The edit of the first flagged lane."""
        return self.world.edits[((flags & -flags).bit_length() - 1) // self.world.lanes.width]

    def test(self, reading: Reading, singled: int) -> tuple[int, int]:
        """Flags for the variants that give another answer, and for those that agree with the round."""
        world, plan, args, actual = self.world, reading.plan, reading.args, reading.values
        lanes, low, seen = world.lanes, self.actual.lanes.low, world.seen
        both = lanes.both
        values = actual.copy()
        broken = moved = 0
        for step, reference in reading.references.items():
            value = reference.value
            values[step] = world.concept[value.fact] if reference.sort == "value" else (value & low) * both
            if reference.words and reference.sort == "object" and (others := singled & ~value & low):
                broken |= world.matching[reference.words] & others * lanes.ones

        for step, run, fetch, one in plan.instructions:
            value = run(world, fetch(values), args[step])
            if one:
                value &= seen
                same = (actual[step] & low) * both
                if step == plan.subject and plan.final == ("Exist", (step,), "bool"):
                    # "Is there a dog?" presupposes nothing, though "yes" singles the dog out.
                    moved |= value ^ same
                    value = run(world, fetch(values), args[step])
                elif step == plan.subject and plan.nodes[step].inputs:
                    # "The leftmost of them" may be another object in the variant, if it is still exactly one.
                    moved |= value ^ same
                    broken |= lanes.count(value) ^ both | value & self._unfit
                else:
                    broken |= value ^ same
                    value = same
            values[step] = value
        for step in plan.presupposed_values:  # "the same side as the sink" takes it to be on one
            broken |= self.all & ~sum(values[step].flags.values())
        for guard in plan.guards:
            broken |= guard(world, values)

        if plan.final.yields == "concept":
            fact = actual[-1].fact
            agree, differ = value.flags.get(fact, 0), unlike(world, value, fact)
        else:
            changed = value ^ (actual[-1] & low) * both
            agree = self.all ^ lanes.either(changed)
            differ = self.all ^ (agree | lanes.either(value ^ lanes.swap(value)))
            if plan.final.op == "Count":
                counted = plan.counted[0]
                moved |= values[counted] ^ (actual[counted] & low) * both
        sound = self.all ^ lanes.either(broken) if broken else self.all
        return differ & sound, agree & sound & ~lanes.either(moved) if moved else agree & sound
