"""The `vdgen` command. Command modules import their work lazily, so that `--help` is quick."""

import os
import sys

import typer

from vdgen.cli.audit import audit
from vdgen.cli.benchmark import benchmark
from vdgen.cli.domain import domain
from vdgen.cli.evaluate import evaluate
from vdgen.cli.export import export
from vdgen.cli.features import features
from vdgen.cli.generate import generate
from vdgen.cli.predict import predict
from vdgen.cli.primitives import primitives
from vdgen.cli.report import report
from vdgen.cli.schema import schema
from vdgen.cli.show import show
from vdgen.cli.stats import stats
from vdgen.cli.subset import subset
from vdgen.cli.templates import templates
from vdgen.cli.train import train
from vdgen.cli.verify import verify
from vdgen.errors import VdgenError

app = typer.Typer(
    help="Generate visual-dialog datasets from scene graphs, check them, and benchmark models on them.",
    no_args_is_help=True,
    add_completion=False,
    rich_markup_mode=None,
    pretty_exceptions_enable=False,
)
app.callback()(primitives)
app.command()(generate)
app.command()(verify)
app.command()(show)
app.command()(stats)
app.command()(features)
app.command()(train)
app.command()(predict)
app.command()(subset)
app.command()(evaluate)
app.command()(benchmark)
app.command()(export)
app.command()(report)
app.command()(audit)
app.command()(schema)
app.add_typer(templates, name="templates")
app.add_typer(domain, name="domain")


def main() -> None:
    sys.stdout.reconfigure(errors="backslashreplace")  # type: ignore[union-attr]
    try:
        app(prog_name="vdgen")
    except BrokenPipeError:
        # The reader, such as `head`, has what it wants; stop Python from complaining as it flushes.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    except VdgenError as error:
        sys.exit(f"vdgen: {error}")
    except OSError as error:
        sys.exit(f"vdgen: {error.filename}: {error.strerror}" if error.filename else f"vdgen: {error}")
