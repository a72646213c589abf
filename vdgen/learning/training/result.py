"""A run's position, and what it reports when it ends."""

from msgspec import Struct

from vdgen.learning.reporting import labelled


class Check(Struct):
    """One validation."""

    step: int
    seconds: float
    metrics: dict[str, float]
    """The first picks checkpoints."""

    @property
    def merit(self) -> tuple[float, float]:
        return next(iter(self.metrics.values())), -self.metrics.get("loss", 0)

    def __str__(self) -> str:
        return ", ".join(f"{name} {value:.4f}" for name, value in self.metrics.items())


class Position(Struct):
    step: int = 0
    rounds: int = 0
    seconds: float = 0
    """Spent in training steps, without validation and checkpoints."""
    loading_seconds: float = 0
    """The part of that spent waiting for batches."""
    checks: list[Check] = []
    next_check: int = 1
    """Which of the `validations` equal parts of the budget ends in the next one."""

    @property
    def best(self) -> Check:
        return max(self.checks, key=lambda check: check.merit)


class Result(Struct):
    """`result.json`."""

    model: str
    size: str
    parameters: int
    visual: str
    supervision: str
    device: str
    processes: int
    train_dialogs: int
    validation_dialogs: int
    unseen_answers: dict[str, int]
    """The validation answers that training never saw, and how many rounds have each."""
    truncated_texts: int
    truncated_histories: int
    notes: list[str]
    steps: int
    rounds: int
    seconds: float
    loading_seconds: float
    stopped_early: bool
    best: Check
    checks: list[Check]

    def __str__(self) -> str:
        devices = f"{self.processes} x " * (self.processes > 1) + self.device
        speed = f"{self.rounds / self.seconds:,.0f} rounds a second on {devices}"
        rows = {
            "model": f"{self.model} ({self.size}), {self.parameters:,} parameters",
            "visual input": self.visual,
            "supervision": self.supervision,
            "dialogs": f"{self.train_dialogs:,} to train, {self.validation_dialogs:,} to validate",
            "training": f"{self.steps:,} steps in {self.seconds:,.0f} s{', stopped early' * self.stopped_early}",
            "speed": f"{speed}, {self.loading_seconds / self.seconds:.1%} of the time loading data",
            "validation": f"{self.best} at step {self.best.step:,}",
        }
        return labelled(rows, self.notes)
