"""Samples a scene's dialogs. They depend only on the scene and the recipe."""

from collections import Counter
from random import Random
from typing import TYPE_CHECKING, NamedTuple

from vdgen.dialogs.conversation import Conversation
from vdgen.dialogs.judge import Observer
from vdgen.dialogs.plausible import Plausible
from vdgen.dialogs.repertoire import Repertoire
from vdgen.dialogs.siblings import Siblings, Spoken
from vdgen.dialogs.stage import Stage
from vdgen.dialogs.turns import TurnFinder
from vdgen.dialogs.vocabulary import Vocabulary
from vdgen.language.lexicon import STYLES
from vdgen.memo import Memo
from vdgen.programs.trust import Trust
from vdgen.records.dialog import Caption, Dialog
from vdgen.scenes.scene import Scene

if TYPE_CHECKING:
    from vdgen.dialogs.recipe import Recipe


class _Attempt(NamedTuple):
    caption: Caption | None
    spoken: list[Spoken]
    twinned: bool


class Sampler:
    def __init__(self, recipe: "Recipe", observer: Observer | None = None) -> None:
        self.settings = settings = recipe.settings
        self.skips: Counter[str] = Counter()
        self.decoy_rejections: Counter[str] = Counter()
        packs = recipe.packs()
        self._vocabulary = Vocabulary(Trust(recipe.domain, settings.trust))
        self._plausible = Plausible(self._vocabulary, recipe.table.usual)

        def finder(split: str) -> TurnFinder:
            repertoire = Repertoire(packs, self._vocabulary, recipe.table, settings, split)
            return TurnFinder(repertoire, packs.lexicon, settings.decoys, self.decoy_rejections, observer)

        self._finders = Memo(finder)

    def dialogs(self, scene: Scene) -> list[Dialog]:
        finder = self._finders[scene.split]
        rounds, min_rounds = finder.repertoire.rounds, finder.repertoire.min_rounds
        # Seeding with text hashes it, so neighbouring seeds and scenes are unrelated.
        stage = Stage(scene, self._vocabulary, self._plausible, Random(f"{self.settings.seed}/{scene.id}").random)
        if stage.graph.size < 2:
            self.skips["scenes with one object, where no question could need the history"] += 1
            return []
        if not stage.graph.referable:
            self.skips["scenes with nothing that can be singled out"] += 1
            return []
        siblings, choosy = Siblings(), False
        for number in range(self.settings.dialogs):
            caption, spoken, _ = self._best(stage, finder, siblings, choosy=choosy)
            if caption is None or len(spoken) < min_rounds:
                if number:
                    self.skips["dialogs not written, as the scene had too few new questions"] += (
                        self.settings.dialogs - number
                    )
                else:
                    self.skips[f"scenes with too few safe questions for {min_rounds} rounds"] += 1
                break
            if len(spoken) < rounds:
                lacking = "questions that need the history" if choosy else "safe questions"
                self.skips[f"dialogs cut short, as the scene had no more {lacking}"] += 1
            turns = [said.turn for said in spoken]
            siblings.keep(Dialog(f"{scene.id}-{number}", scene.split, scene.id, scene.image, caption, turns), spoken)
            # Once a partial graph has a full dialog, the others are not filled up with what needs no history.
            choosy = choosy or (finder.repertoire.partial and len(spoken) == rounds)
        return siblings.dialogs

    def _best(self, stage: Stage, finder: TurnFinder, siblings: Siblings, *, choosy: bool) -> _Attempt:
        repertoire, later = finder.repertoire, bool(siblings.dialogs)
        # A photo's graph runs out because it is small, not because the dialog began badly.
        enough = repertoire.min_rounds if repertoire.photo or choosy else repertoire.rounds
        # Its twins are rare, and take two objects to talk about.
        seeks_twin = repertoire.photo and later and (stage.describable & ~stage.graph.backdrop).bit_count() > 1

        def merit(attempt: _Attempt) -> tuple[bool, int]:
            return len(attempt.spoken) >= enough and (attempt.twinned or not seeks_twin), len(attempt.spoken)

        best = self._attempt(stage, finder, siblings, choosy=choosy)
        for shortfall in repertoire.thoroughness.later_restarts if later else repertoire.thoroughness.restarts:
            if merit(best)[0] or len(best.spoken) < repertoire.min_rounds - shortfall:
                break
            best = max(best, self._attempt(stage, finder, siblings, choosy=choosy), key=merit)
        return best

    def _attempt(self, stage: Stage, finder: TurnFinder, siblings: Siblings, *, choosy: bool) -> _Attempt:
        rounds, min_rounds = finder.repertoire.rounds, finder.repertoire.min_rounds
        talk = Conversation(stage, int(stage.random() * STYLES))
        caption = finder.caption(talk)
        spoken: list[Spoken] = []
        while caption and len(spoken) < rounds:
            if not (said := finder.next(talk, siblings, choosy=choosy and len(spoken) >= min_rounds)):
                break
            spoken.append(said)
        while choosy and len(spoken) > min_rounds and not any(given.needed for given in spoken[-1].turn.depends_on):
            spoken.pop()
        return _Attempt(caption, spoken, talk.twinned)
