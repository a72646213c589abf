"""One process's part in a run: join the folder, make the missing blocks, and finish the dataset if it is the last."""

from collections.abc import Callable, Iterator
from contextlib import closing, suppress

from vdgen.errors import VdgenError
from vdgen.generation.blocks import BlockMaker, InputBlock, Receipt, input_blocks
from vdgen.generation.exclusions import exclusions_text
from vdgen.generation.executors import make_blocks
from vdgen.generation.inputs import Input
from vdgen.generation.intake import Intake
from vdgen.generation.plan import RESUME_ADVICE, Plan, ResumableError, Shard
from vdgen.generation.progress import Advance, progress_bar
from vdgen.generation.run_folder import RunFolder
from vdgen.generation.settings import portable
from vdgen.generation.summary import Summary
from vdgen.generation.totals import Totals
from vdgen.generation.version import vdgen_version
from vdgen.records.manifest import FORMAT_VERSION, Manifest, tallies
from vdgen.records.settings import Settings
from vdgen.storage import layout
from vdgen.storage.output import remove_files
from vdgen.storage.writer import describe_files, write_manifest

_UNKNOWN_WORDS_KEPT = 100


class Job:
    def __init__(
        self, source: Input, settings: Settings, folder: RunFolder, shard: Shard, report: Callable[[str], None]
    ) -> None:
        self._folder, self._shard, self._budget = folder, shard, settings.turns
        fingerprint = source.fingerprint()
        self._intake = Intake(source, settings)
        self._recipe = self._intake.prepare_recipe(report)
        texts = {f"{layout.RECIPE}/{path}": text for path, text in self._recipe.files().items()}
        if settings.exclude_images:
            texts[layout.EXCLUDED_IMAGES] = exclusions_text(self._intake.excluded)
        self._recipe_files = {path: text.encode() for path, text in texts.items()}
        self._plan = Plan(
            vdgen_version(), portable(settings), source.names, fingerprint, describe_files(self._recipe_files)
        )
        self._maker = BlockMaker(self._recipe, self._plan.making_digest)
        self._summary = Summary(folder.path, malformed=self._intake.malformed)
        self._input_digests: list[str] = []
        self._known_turns = 0
        self._input_error: VdgenError | None = None

    def run(self, workers: int, scheduler: str, progress: bool) -> Summary:
        try:
            try:
                if finished := self._folder.join(self._plan, self._recipe_files):
                    return Summary(self._folder.path, finished, already_finished=True)
                self._make_missing_blocks(workers, scheduler, progress)
            except BaseException as error:
                with suppress(OSError):
                    self._folder.give_up(isinstance(error, VdgenError) and not isinstance(error, ResumableError))
                raise
            with self._folder.locked():
                if self._folder.leave():
                    self._finish()
            return self._summary
        except OSError as error:
            cause = f"{error.filename}: {error.strerror}" if error.filename else str(error)
            resumable = (self._folder.path / layout.UNFINISHED).exists()
            raise ResumableError(f"{cause}; {RESUME_ADVICE}" if resumable else cause) from error
        finally:
            self._folder.release()

    def _make_missing_blocks(self, workers: int, scheduler: str, progress: bool) -> None:
        with progress_bar(progress, self._budget) as advance:
            made = make_blocks(self._missing_blocks(advance), self._maker, self._folder.blocks, workers, scheduler)
            with closing(made):
                for scenes, turns in made:
                    self._summary.new_turns += turns
                    self._known_turns += turns
                    advance(scenes, turns, self._expected_scenes())
        # How far the reader ran ahead depends on timing, so bad input beyond the budget must not count.
        if self._input_error and not self._has_enough():
            raise self._input_error

    def _missing_blocks(self, advance: Advance) -> Iterator[InputBlock]:
        """It ends quietly at bad input, so that the blocks under way are still stored."""
        try:
            for block in input_blocks(self._intake.offers(), self._plan.settings):
                self._input_digests.append(block.digest)
                is_mine = self._shard.owns(block.number)
                if receipt := self._receipt(block.number, checksum=is_mine):
                    self._known_turns += receipt.turns
                    self._summary.reused_blocks += is_mine
                    advance(block.scenes * is_mine, receipt.turns, self._expected_scenes())
                elif is_mine:
                    yield block
                if self._has_enough():
                    return
        except VdgenError as error:
            self._input_error = error

    def _receipt(self, number: int, checksum: bool = False) -> Receipt | None:
        receipt = self._folder.blocks.receipt(number, self._maker.digest, checksum)
        if receipt is None or receipt.input_digest == self._input_digests[number]:
            return receipt
        if self._plan.input_fingerprint or self._folder.may_replace_blocks:
            return None
        cause = f"holds a different unfinished run: the input scenes of block {number} have changed"
        raise ResumableError(f"{self._folder.path}: {cause}. To start again, choose another folder or overwrite it")

    def _has_enough(self) -> bool:
        return 0 < self._budget <= self._known_turns

    def _expected_scenes(self) -> int | None:
        expected = self._intake.expected_scenes()
        return expected and expected // self._shard.count

    def _finish(self) -> None:
        totals = Totals(self._folder.blocks, self._budget)
        numbers = range(len(self._input_digests))
        for number in numbers:
            receipt = self._receipt(number)
            if receipt is None:
                missing = {later % self._shard.count for later in numbers[number:] if not self._receipt(later)}
                if self._shard.owns(number):
                    raise ResumableError(
                        f"{self._folder.path}: block {number} was changed during the run; {RESUME_ADVICE}"
                    )
                self._summary.waiting_for = [f"{index}/{self._shard.count}" for index in sorted(missing)]
                return
            totals.add(receipt)
            if totals.budget_reached:
                break
        else:
            totals.skips += self._intake.trailing_skips
            self._summary.short_of_budget = bool(self._budget)
        if not totals.turns:
            self._folder.undo()
            raise VdgenError(self._why_no_dialog(totals))
        manifest = self._manifest(totals)
        listed = {file.path for file in manifest.files}
        remove_files(self._folder.path, [path for path in layout.own_files(self._folder.path) if path not in listed])
        write_manifest(self._folder.path, manifest, self._recipe.domain, self._folder.blocks.scratch)
        self._folder.clear_work()
        self._summary.manifest = manifest

    def _why_no_dialog(self, totals: Totals) -> str:
        if totals.budget_reached:
            return f"--turns {self._budget} is less than one dialog; raise it, or lower --rounds"
        reasons = "; ".join(f"{skip.name}: {skip.count:,}" for skip in tallies(totals.skips)[:5])
        advice = "Try a lower --min-rounds, or scenes with more objects"
        if self._recipe.domain.file.partial and self._plan.settings.trust == "photo":
            advice += ", or --trust graph. For scenes that are not GQA's, see `vdgen domain infer` and --domain"
        return (
            f"none of the {totals.input_scenes:,} scenes gave a dialog, so nothing was written ({reasons}). " + advice
        )

    def _manifest(self, totals: Totals) -> Manifest:
        return Manifest(
            format_version=FORMAT_VERSION,
            vdgen_version=self._plan.vdgen_version,
            domain=self._recipe.domain.name,
            settings=self._plan.settings,
            inputs=self._plan.inputs,
            input_fingerprint=self._plan.input_fingerprint or totals.scenes_digest.hexdigest(),
            recipe_fingerprint=self._recipe.fingerprint,
            input_scenes=totals.input_scenes,
            splits=totals.splits.counts(),
            skips=tallies(+totals.skips),
            unknown_words=tallies(totals.unknown_words)[:_UNKNOWN_WORDS_KEPT],
            decoy_rejections=tallies(totals.decoy_rejections),
            derivation="",
            files=self._plan.recipe_files + totals.files,
            split_sources=tallies(totals.split_sources),
        )
