"""The manual's examples run, and its links resolve."""

import os
import re
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]
FENCED = re.compile(r"^ *```(\w*)\n(.*?)^ *```$", re.MULTILINE | re.DOTALL)


def read_page(page):
    return page.read_text(encoding="utf-8")


def find_code_blocks(page, language):
    return [code for kind, code in FENCED.findall(read_page(page)) if kind == language]


def find_commands(page):
    """A page puts the commands that need the reader's own files in `console` blocks."""
    lines = "".join(find_code_blocks(page, "sh")).replace("\\\n", "").splitlines()
    return [shlex.split(line, comments=True)[1:] for line in lines if line.startswith("cascade ")]


def find_anchors(page):
    headings = re.findall(r"^#+ (.*)", FENCED.sub("", read_page(page)), re.MULTILINE)
    return [re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings]


def parametrize_pages(predicate):
    return pytest.mark.parametrize("page", list(filter(predicate, PAGES)), ids=lambda page: page.name)


@pytest.fixture
def run_python(tmp_path):
    """Run Python in a subprocess, since an example may patch cv2, beside a copy of examples/."""
    shutil.copytree(ROOT / "examples", tmp_path / "examples")
    environment = {**os.environ, "PYTHONUTF8": "1"}
    return lambda *arguments: subprocess.run([sys.executable, *arguments], cwd=tmp_path, env=environment, check=True)


@parametrize_pages(lambda page: find_code_blocks(page, "python"))
def test_python_examples_run_in_order(page, run_python):
    run_python("-c", "\n".join(find_code_blocks(page, "python")))


@parametrize_pages(find_commands)
def test_commands_succeed(page, run_python):
    for arguments in find_commands(page):
        run_python("-m", "cascade", *arguments)


@parametrize_pages(Path.exists)
def test_relative_links_resolve(page):
    prose = re.sub(r"`[^`]*`", "", FENCED.sub("", read_page(page)))
    for link in re.findall(r"\]\((?!\w+:)([^)\s]+)\)", prose):
        file, _, anchor = link.partition("#")
        target = page.parent / file if file else page
        assert target.exists(), link
        assert not anchor or anchor in find_anchors(target), link
