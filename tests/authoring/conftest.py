import shlex
from pathlib import Path

import pytest
from typer.testing import CliRunner

from vdgen.cli.app import app
from vdgen.dialogs import fitting
from vdgen.generation import inputs
from vdgen.programs import custom
from vdgen.programs.primitives import PRIMITIVES


@pytest.fixture(scope="session")
def docs():
    return Path(__file__).parents[2] / "docs"


@pytest.fixture(autouse=True)
def small_and_apart(tmp_path, monkeypatch):
    """Each test has its own folder and primitives, few sampled scenes and a short pilot."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(fitting, "MAX_VISITS", 3)
    monkeypatch.setattr(inputs, "DEFAULT_SYNTHETIC", 12)
    monkeypatch.setattr(custom, "_lifted", {})
    monkeypatch.setenv(custom.FILES_VARIABLE, "")
    built_in = set(PRIMITIVES)
    yield
    for name in PRIMITIVES.keys() - built_in:
        del PRIMITIVES[name]


@pytest.fixture
def write():
    def write(name, text):
        Path(name).parent.mkdir(parents=True, exist_ok=True)
        Path(name).write_text(text, "utf-8")
        return name

    return write


@pytest.fixture
def run():
    """Runs a command line, checks its exit status, and gives what it printed."""

    def run(line, status=0):
        result = CliRunner().invoke(app, shlex.split(line)[1:], catch_exceptions=False)
        assert result.exit_code == status, f"{line}\n{result.output}"
        return result.stdout

    return run
