"""The dialogs already kept for a scene: a new one must differ from them, and may become a twin."""

from collections.abc import Collection, Hashable, Iterator
from typing import Any

from msgspec import Struct

from vdgen.dialogs.conversation import Conversation
from vdgen.dialogs.demands import Demand
from vdgen.dialogs.repertoire import Dish
from vdgen.language.wording import Wording
from vdgen.promises import clarity
from vdgen.promises.reading import Reading, Reference
from vdgen.records.dialog import Dialog, Turn


class Spoken(Struct, gc=False):
    """An accepted turn, with what it takes to say the same words again."""

    turn: Turn
    dish: Dish
    reading: Reading
    wording: Wording
    keys: list[Any]
    demand: Demand
    marks: tuple[Hashable, Hashable]
    """Its words and referents, and its meaning. Sharing either makes two turns the same."""


class Siblings:
    def __init__(self) -> None:
        self.dialogs: list[Dialog] = []
        self._spoken: list[list[Spoken]] = []
        self._holders: dict[Hashable, set[int]] = {}
        self._unpaired: dict[tuple[int, str], list[tuple[Dialog, Turn]]] = {}

    def sharing(self, talk: Conversation, marks: tuple[Hashable, Hashable], min_rounds: int) -> Collection[int] | None:
        """The dialogs that have this turn too. None if a pair could then share over half of the shorter one."""
        holders = self._holders
        if marks[0] not in holders and marks[1] not in holders:
            return ()
        sharing = holders.get(marks[0], set()) | holders.get(marks[1], set())
        length = max(len(talk.turns) + 1, min_rounds)
        if any(2 * (talk.shared[other] + 1) > min(length, len(self._spoken[other])) for other in sharing):
            return None
        return sharing

    def echoes(self, talk: Conversation) -> Iterator[tuple[Spoken, list[Any], dict[int, Reference]]]:
        """Siblings' questions for this round whose words also make sense after this dialog's history."""
        at = len(talk.turns)
        for spoken in self._spoken[-8:]:
            if at < len(spoken) and not (sibling := spoken[at]).turn.twin and sibling.reading.references:
                if talk.demand is Demand.FAR and sibling.demand is not Demand.FAR:
                    continue
                references = {}
                for step, like in sibling.reading.references.items():
                    if (reference := clarity.resolve(talk.discourse, like)) is None:
                        break
                    references[step] = reference
                else:
                    yield sibling, sibling.keys[:-3], references

    def keep(self, dialog: Dialog, spoken: list[Spoken]) -> None:
        for said in spoken:
            for mark in said.marks:
                self._holders.setdefault(mark, set()).add(len(self.dialogs))
        for turn in dialog.turns[1:]:
            if turn.depends_on:
                self._pair(dialog, turn)
        self.dialogs.append(dialog)
        self._spoken.append(spoken)

    def _pair(self, dialog: Dialog, turn: Turn) -> None:
        waiting = self._unpaired.setdefault((turn.round, turn.question), [])
        for position, (other, twin) in enumerate(waiting):
            if twin.answer != turn.answer:
                turn.twin, twin.twin = other.id, dialog.id
                del waiting[position]
                return
        waiting.append((dialog, turn))
