"""setup.py builds SIMD code for the compiler's target, whatever the operating system reports."""

import runpy
import sys
from pathlib import Path

import pytest


@pytest.mark.skipif(sys.platform == "win32", reason="MSVC builds for the CPU that Python was built for")
@pytest.mark.parametrize(
    ("host", "macro", "expected"),
    [
        ("aarch64", "__arm__", []),
        ("aarch64", "__aarch64__", ["neon"]),
        ("x86_64", "__i386__", []),
        ("x86_64", "__aarch64__", ["neon"]),
        ("x86_64", "__x86_64__", ["avx512", "avx2"]),
    ],
)
def test_instruction_sets_follow_compiler_target_not_host(host, macro, expected, monkeypatch):
    monkeypatch.setenv("_PYTHON_HOST_PLATFORM", f"linux-{host}")
    monkeypatch.setenv("CC", f"sh -c 'echo \"#define {macro} 1\"'")
    assert list(runpy.run_path(Path(__file__).parents[1] / "setup.py")["get_instruction_sets"]()) == expected
