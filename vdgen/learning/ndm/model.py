"""NDM, and the module networks that keep less of the dialog."""

from collections.abc import Sequence
from typing import Any, Literal

import msgspec
import torch
from msgspec import Struct
from torch import Tensor

from vdgen.errors import VdgenError
from vdgen.learning.blocks.decoder import for_options
from vdgen.learning.blocks.text import full_precision
from vdgen.learning.data.batch import Batch, map_leaves
from vdgen.learning.data.examples import Example
from vdgen.learning.data.splits import Part
from vdgen.learning.data.vocabulary import extended
from vdgen.learning.model import Model, Output
from vdgen.learning.ndm import scripts, teaching
from vdgen.learning.ndm.execution import execute
from vdgen.learning.ndm.explaining import explain_round, focus_of
from vdgen.learning.ndm.forms import TYPES
from vdgen.learning.ndm.grammar import Grammar, Steps
from vdgen.learning.ndm.memory import Memory, recall
from vdgen.learning.ndm.modules import TINY, Modules, Perception, inputs_of
from vdgen.learning.ndm.parser import Parse, Parser
from vdgen.learning.ndm.ranking import Ranker
from vdgen.learning.ndm.reader import Reader, Reading
from vdgen.learning.ndm.scripts import Lesson, Script
from vdgen.learning.ndm.sight import Sight
from vdgen.learning.ndm.spotting import Spotter, domain_phrases
from vdgen.learning.ndm.survey import Survey, take_survey
from vdgen.learning.recipes import Share, Size
from vdgen.learning.setup import Setup

_KEPT = {"all": TYPES[1:], "entities": ("set",), "none": ()}


class NDMOptions(Struct, frozen=True):
    memory: Literal["all", "entities", "none"]
    width: Size
    word_size: Size
    word_dropout: Share = 0


class NDM(Model):
    Options = NDMOptions
    static_shapes = True
    scoring_batch = 128

    def __init__(self, options: NDMOptions, setup: Setup) -> None:
        super().__init__(options, setup)
        survey, width = msgspec.convert(setup.survey, Survey), options.width
        self.grammar = grammar = Grammar(survey, setup)
        self.spotter = Spotter(grammar.domain, setup.words)
        self.follows_dialog = options.memory != "none"
        self.reader = Reader(
            setup, len(survey.symbols), options.word_size, width, options.word_dropout, self.follows_dialog
        )
        self.parser = Parser(grammar, width)
        self.sight = Sight(grammar, setup, width)
        self.memory = Memory(grammar, _KEPT[options.memory], setup.fact_ids, width)
        self.ranker = Ranker(grammar, self.reader.words.embedding_dim, width) if survey.ranks_options else None

    @classmethod
    def reads_programs(cls, options: NDMOptions) -> bool:
        return True

    @classmethod
    def survey(cls, options: NDMOptions, train: Part, setup: Setup) -> Any:
        source, domain = train.corpus.source, setup.domain
        survey = msgspec.convert(setup.survey or {}, Survey)
        if domain is None or (source.has_options and not survey.forms):
            advice = "train it on a generated dataset first, and fine-tune that run with --init"
            raise VdgenError(f"{source.path}: has no programs for this model to learn from; {advice}")
        # It can then point at a word of the domain that no training dialog has.
        setup.words = extended(setup.words, [word for _, words in domain_phrases(domain) for word in words])
        if source.has_options:
            survey.ranks_options = True
        else:
            survey = take_survey(train, domain, survey, options.memory != "none")
        return msgspec.json.decode(msgspec.json.encode(survey))

    def prepare(self, examples: Sequence[Example]) -> dict[str, Any]:
        return scripts.prepare(examples, self.grammar, self.spotter)

    def forward(self, batch: Batch) -> Output:
        script, asked = batch.extra["script"], batch.asked
        with full_precision(script.words):
            reading = self.reader(script, self.grammar)
            seen = Perception(self.sight, self.sight(batch.images), self.grammar)
            if self.training and "lesson" in batch.extra:
                return self._learn(batch, reading, seen)
            parse = self.parse(script, reading)
            trace = execute(parse, script.answers, seen, self.memory)
            trace, gist, confidence = map_leaves(
                lambda by_round: asked.select(by_round[:, 1:]), (trace, reading.gist, parse.confidence)
            )
            attention, said = focus_of(trace, self.grammar), self._result(trace.steps.forms, trace.values)
            if self.ranker and batch.candidates.options is not None:
                regions = (attention[:, None] @ seen.view.states.index_select(0, asked.dialog))[:, 0]
                found = said * confidence[:, None]
                scores = self.ranker(
                    gist, regions, found, self._votes(found, batch), self.reader.words, batch.candidates
                )
            else:
                scores = for_options((self._votes(said, batch) + TINY).log(), batch.candidates)
            return Output(scores, attention, trace)

    def losses(self, batch: Batch, output: Output) -> dict[str, Tensor]:
        return output.details if "lesson" in batch.extra else super().losses(batch, output)

    def explain(self, output: Output, asked: Sequence[tuple[Example, int]]) -> list[dict[str, Any]]:
        trace = map_leaves(lambda tensor: tensor.cpu(), output.details)
        return [
            fields | explain_round(map_leaves(lambda rows: rows[row], trace), example, self.grammar)  # noqa: B023
            for row, (fields, (example, _)) in enumerate(zip(super().explain(output, asked), asked, strict=True))
        ]

    def parse(self, script: Script, reading: Reading) -> Parse:
        """Every round's program, [B, R, ...]."""
        grammar, survey = self.grammar, self.grammar.survey
        dialogs, rounds = script.asking.shape
        blank = script.words.new_zeros(dialogs, survey.most_steps, survey.most_args)
        previous, parses = Steps(blank[..., 0], blank), []
        # What the memory does not keep is guessed, and so is always at hand.
        remembered = ~self.memory.kept.expand(dialogs, -1)
        for round_ in range(rounds):
            own = Reading(*(part[:, round_] for part in reading))
            source = self.parser.source(own, script.spots[:, round_], previous, grammar)
            parses.append(parse := self.parser.write(source, remembered, script.asking[:, round_] > 0, grammar))
            remembered = remembered.scatter(1, grammar.yields[parse.steps.forms], True)
            previous = parse.steps if self.follows_dialog else previous
        return map_leaves(lambda *parts: torch.stack(parts, 1), *parses)

    def _learn(self, batch: Batch, reading: Reading, seen: Perception) -> Output:
        grammar = self.grammar
        script: Script = batch.extra["script"]
        lesson: Lesson = batch.extra["lesson"]
        dialogs, rounds, most_steps = lesson.starts.shape
        previous = Steps(*(part.roll(1, 1) * self.follows_dialog for part in lesson.steps))
        for part in previous:
            part[:, 0] = 0
        own, spots, previous, steps, starts = map_leaves(
            lambda part: part.flatten(0, 1), (reading, script.spots, previous, lesson.steps, lesson.starts)
        )
        source = self.parser.source(own, spots, previous, grammar)
        thought, intents, logits = self.parser.follow(source, steps, grammar)
        losses = teaching.parser_losses(source, thought, logits, steps, starts)

        truth = teaching.true_values(lesson, grammar)
        by_round = torch.unflatten(intents, 0, (dialogs, rounds))
        entries = self.memory.write(None, lesson.steps.forms, by_round, truth, script.answers, seen)
        inputs = inputs_of(steps.forms, 0, truth.flatten(0, 1), grammar)
        steps, inputs, intents = map_leaves(
            lambda part: part.reshape(dialogs, rounds * most_steps, *part.shape[2:]), (steps, inputs, intents)
        )
        modules = Modules(seen, steps, inputs)
        cues = modules.cue()
        when = torch.arange(rounds * most_steps, device=truth.device) // most_steps
        logits = self.memory.search(entries, when, steps.forms, intents, cues, grammar)
        chosen = teaching.true_choice(lesson.refs.flatten(1, 2), logits)
        losses["refs"] = teaching.memory_loss(logits, chosen, steps.forms, grammar)
        values = modules.run(recall(chosen.float(), entries, cues))
        losses |= teaching.module_losses(values, truth.flatten(1, 2), steps, seen)

        said = batch.asked.select(self._result(lesson.steps.forms, values.view_as(truth))[:, 1:])
        taught = (script.asking > 0).sum()
        return Output(
            (self._votes(said, batch) + TINY).log(), details={name: loss / taught for name, loss in losses.items()}
        )

    def _result(self, forms: Tensor, values: Tensor) -> Tensor:
        return (self.grammar.split(values)[1] * self.grammar.last[forms][..., None]).sum(-2)

    def _votes(self, said: Tensor, batch: Batch) -> Tensor:
        """From the weights of sayable values to those of the batch's distinct candidates."""
        answers = batch.candidates.answer_ids + 1
        return said @ ((self.grammar.answer[:, None] == answers) & (answers > 0)).float()
