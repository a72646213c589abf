"""The spelled-out questions and the probes of one scene's dialogs."""

from vdgen.analysis.evaluation.descriptions import Describer
from vdgen.analysis.evaluation.phrasing import Context
from vdgen.analysis.evaluation.predictions import Control
from vdgen.analysis.evaluation.probes import Probe, probes
from vdgen.analysis.evaluation.programs import singular_steps
from vdgen.analysis.evaluation.spelling import spell_out
from vdgen.language.lexicon import Lexicon
from vdgen.programs.executor import Executor
from vdgen.programs.trust import Trust
from vdgen.records.dialog import Dialog
from vdgen.scenes.scene import Scene
from vdgen.storage.dataset import Dataset


class Reworder:
    def __init__(self, dataset: Dataset) -> None:
        self._lexicon = Lexicon(dataset.domain)
        self._trust = Trust(dataset.domain, dataset.manifest.settings.trust)
        self._latest: tuple[Scene, Describer] | None = None

    def spelled_out(self, scene: Scene, dialog: Dialog) -> list[tuple[str, Control]]:
        context = self._context(scene, dialog)
        return [spell_out(turn, context) for turn in dialog.turns]

    def probes(self, scene: Scene, dialog: Dialog) -> list[list[Probe]]:
        context, executor = self._context(scene, dialog), self._executor(scene)
        found = []
        for earlier, turn in zip(context.rounds, dialog.turns, strict=False):
            executor.run(earlier.program, singular_steps(earlier.mentions))
            found.append(probes(turn, context, executor))
        return found

    def _executor(self, scene: Scene) -> Executor:
        return Executor(scene, self._lexicon.domain, self._trust)

    def _context(self, scene: Scene, dialog: Dialog) -> Context:
        if not self._latest or self._latest[0] is not scene:
            self._latest = scene, Describer(scene, self._lexicon, self._executor(scene))
        return Context(self._lexicon, self._latest[1], [dialog.caption, *dialog.turns])
