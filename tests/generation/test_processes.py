"""The command in real processes: interrupted, killed, out of disk, side by side and on Dask."""

import os
import signal
import subprocess
import sys
import time
from contextlib import suppress

import psutil
import pytest
from typer.main import get_command
from typer.testing import CliRunner

from vdgen.cli.app import app
from vdgen.errors import VdgenError
from vdgen.generation.run import generate
from vdgen.records.settings import Settings
from vdgen.storage.dataset import Dataset

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="uses signals, forked workers and resource limits")
SETTINGS = Settings(synthetic=300, dialogs=1, rounds=5)
FLAGS = ["--synthetic", "300", "--dialogs", "1", "--rounds", "5"]


@pytest.fixture(scope="module")
def reference(tmp_path_factory, contents):
    out = tmp_path_factory.mktemp("reference")
    generate(None, out, SETTINGS, workers=1)
    return contents(out)


@pytest.fixture
def start(tmp_path):
    started = []

    def start(*flags, **options):
        command = [sys.executable, "-m", "vdgen", "generate", "--out", tmp_path, *FLAGS, *flags]
        pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
        started.append(subprocess.Popen(command, text=True, start_new_session=True, **pipes, **options))
        return started[-1]

    yield start
    for process in started:
        with suppress(ProcessLookupError):
            os.killpg(process.pid, signal.SIGKILL)
        process.communicate()


def freeze_after_first_block(process, out):
    """Returns the times of the finished blocks' files."""
    while not (receipts := list(out.glob(".unfinished/receipts/*.json"))):
        assert process.poll() is None, process.communicate()
        time.sleep(0.002)
    os.killpg(process.pid, signal.SIGSTOP)
    paths = [out / f"dialogs/train-{int(receipt.stem):05d}.jsonl" for receipt in receipts]
    return {path: path.stat().st_mtime_ns for path in paths}


@pytest.mark.parametrize("fault", ["ctrl-c", "kill", "dead worker"])
def test_the_same_command_resumes_after(fault, start, tmp_path, reference, contents):
    process = start("--workers", "2")
    finished = freeze_after_first_block(process, tmp_path)
    if fault == "ctrl-c":
        os.killpg(process.pid, signal.SIGINT)
    else:
        (process if fault == "kill" else psutil.Process(process.pid).children()[-1]).kill()
    os.killpg(process.pid, signal.SIGCONT)
    _, errors = process.communicate(timeout=30)  # the pipes close only when every worker has gone too
    assert process.returncode != 0 and "Traceback" not in errors
    assert fault == "kill" or "repeat the command" in errors
    with pytest.raises(VdgenError, match="unfinished"):
        Dataset(tmp_path)
    generate(None, tmp_path, SETTINGS)
    assert contents(tmp_path) == reference
    assert finished == {path: path.stat().st_mtime_ns for path in finished}


def test_the_same_command_resumes_after_a_full_disk(start, tmp_path, reference, contents):
    import resource

    generate(None, tmp_path, SETTINGS, shard="0/6")
    limit = len(reference["dialogs/train-00005.jsonl"]) - 1
    process = start(preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (limit, limit)))
    _, errors = process.communicate(timeout=30)
    assert process.returncode == 1 and "Traceback" not in errors and "repeat the command" in errors
    assert generate(None, tmp_path, SETTINGS).reused_blocks >= 2
    assert contents(tmp_path) == reference


def test_two_runs_never_write_the_same_block(start, tmp_path, reference, contents):
    first = start("--shard", "0/2", "--workers", "1")
    freeze_after_first_block(first, tmp_path)
    for shard in ("", "2/4"):
        with pytest.raises(VdgenError, match="another run"):
            generate(None, tmp_path, SETTINGS, shard=shard)
    with pytest.raises(VdgenError, match="a different run"):
        generate(None, tmp_path, Settings(synthetic=3), shard="1/2", overwrite=True)
    assert generate(None, tmp_path, SETTINGS, shard="1/2").manifest is None
    os.killpg(first.pid, signal.SIGCONT)
    assert first.communicate(timeout=30)[0].startswith("Wrote")
    assert contents(tmp_path) == reference


def test_dask_writes_the_same_bytes(tmp_path, reference, contents):
    from distributed import LocalCluster

    with LocalCluster(n_workers=2, threads_per_worker=2, host="127.0.0.1", dashboard_address=None) as cluster:
        generate(None, tmp_path, SETTINGS, scheduler=cluster.scheduler_address)
    assert contents(tmp_path) == reference


def test_every_setting_has_a_flag():
    flags = {parameter.name for parameter in get_command(app).commands["generate"].params}
    assert set(Settings.__struct_fields__) - flags == {"splits"}


def test_flags_override_a_settings_file(tmp_path, save, clevr_scenes):
    (tmp_path / "run.json").write_text('{"dialogs": 1, "rounds": 3, "seed": 9, "skip_invalid": true}')
    command = ["generate", str(save("s.json", clevr_scenes(2))), "--out", str(tmp_path / "out")]
    result = CliRunner().invoke(
        app, [*command, "--settings", str(tmp_path / "run.json"), "--seed", "0", "--trust", "graph"]
    )
    assert result.exit_code == 0, result.exception
    assert Dataset(tmp_path / "out").manifest.settings == Settings(
        dialogs=1, rounds=3, skip_invalid=True, trust="graph"
    )
    result = CliRunner().invoke(app, ["generate", "--settings", str(tmp_path / "out"), "--out", str(tmp_path / "new")])
    assert "name its scenes again: s.json" in str(result.exception)


def test_a_small_run_imports_no_heavy_library(start):
    _, imports = start("--limit", "2", env={**os.environ, "PYTHONPROFILEIMPORTTIME": "1"}).communicate(timeout=30)
    modules = {line.rpartition("|")[2].strip() for line in imports.splitlines()}
    assert "vdgen.generation.job" in modules
    assert not modules & {"numpy", "networkx", "scipy", "torch", "distributed", "concurrent.futures.process"}
