"""Samples a scene's dialogs. They depend only on the scene and the recipe."""

from collections import Counter
from random import Random
from typing import TYPE_CHECKING

from vdgen.dialogs.conversation import Conversation
from vdgen.dialogs.demands import restarts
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
        # A photo's graph runs out because it is small, not because the dialog began badly.
        enough = min_rounds if finder.repertoire.photo else rounds
        siblings = Siblings()
        for number in range(self.settings.dialogs):
            caption, spoken = self._dialog(stage, finder, siblings)
            for shortfall in restarts(stage.graph.trust, first=not number):
                if len(spoken) >= enough or len(spoken) < min_rounds - shortfall:
                    break
                again = self._dialog(stage, finder, siblings)
                caption, spoken = max((caption, spoken), again, key=lambda attempt: len(attempt[1]))
            if caption is None or len(spoken) < min_rounds:
                if number:
                    self.skips["dialogs not written, as the scene had too few new questions"] += (
                        self.settings.dialogs - number
                    )
                else:
                    self.skips[f"scenes with too few safe questions for {min_rounds} rounds"] += 1
                break
            if len(spoken) < rounds:
                self.skips["dialogs cut short, as the scene had no more safe questions"] += 1
            turns = [said.turn for said in spoken]
            siblings.keep(Dialog(f"{scene.id}-{number}", scene.split, scene.id, scene.image, caption, turns), spoken)
        return siblings.dialogs

    def _dialog(self, stage: Stage, finder: TurnFinder, siblings: Siblings) -> tuple[Caption | None, list[Spoken]]:
        talk = Conversation(stage, int(stage.random() * STYLES))
        caption = finder.caption(talk)
        spoken: list[Spoken] = []
        while caption and len(spoken) < finder.repertoire.rounds and (said := finder.next(talk, siblings)):
            spoken.append(said)
        return caption, spoken
