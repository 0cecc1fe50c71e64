"""The fast parser against typer, on the signature of `cascade detect`."""

import functools
import shlex
import subprocess
import sys

import pytest
import typer
from oracle import PORTRAIT_PATH

from cascade.cli import app
from cascade.cli.fast_parser import parse_arguments

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="typer parses every command line on Windows")
DETECT = app.registered_commands[0].callback


def parse_with_typer(arguments):
    @functools.wraps(DETECT)
    def return_keywords(**keywords):
        return keywords

    reference_app = typer.Typer()
    reference_app.command()(return_keywords)
    return reference_app(arguments, standalone_mode=False)


@pytest.mark.parametrize(
    "command_line",
    [
        "",
        "a.jpg - 'b c.png' ''",
        "a --format CSV -o 'out dir/x.csv' b --resume --resume",
        "-m face --model=other.xml --mirror --angles -30,0,30 --min-size 10% --max-size=80x90 a=b",
        "--min-score -1.5 --margin 2 --threads 1 --threads 02 --size 160 --region=-1,2,3,4 --crop --align",
    ],
)
def test_parse_arguments_matches_typer(command_line):
    arguments = shlex.split(command_line)
    actual, expected = parse_arguments(DETECT, arguments), parse_with_typer(arguments)
    assert {name: repr(value) for name, value in actual.items()} == {
        name: repr(value) for name, value in expected.items()
    }


@pytest.mark.parametrize(
    "command_line",
    ["--help", "-h", "--thread 1", "--threads", "--threads 1.5", "--size x", "--resume=1", "-ofile", "-- -a", "-o ''"],
)
def test_parse_arguments_defers_unusual_input_to_typer(command_line):
    assert parse_arguments(DETECT, shlex.split(command_line)) is None


def test_detect_command_does_not_import_pydantic():
    command = [sys.executable, "-X", "importtime", "-m", "cascade", "detect", PORTRAIT_PATH, "--format", "jsonl"]
    result = subprocess.run(command, capture_output=True, text=True, check=True)
    assert '"faces"' in result.stdout
    assert "pydantic" not in result.stderr
