import os
import re
import signal
from pathlib import Path

import pytest


def pytest_configure():
    # A shell starts its background jobs with SIGINT ignored, and the tests' subprocesses would inherit that.
    signal.signal(signal.SIGINT, signal.default_int_handler)


def pytest_addoption(parser):
    parser.addoption(
        "--allow-skip",
        action="append",
        metavar="PATTERN",
        help="fail the run if a test skips for a reason that matches none of these regular expressions",
    )


def pytest_sessionfinish(session):
    patterns = session.config.getoption("allow_skip")
    reporter = session.config.pluginmanager.get_plugin("terminalreporter")
    if not patterns or not reporter:
        return
    for report in reporter.stats.get("skipped", []):
        _, _, reason = report.longrepr
        if not re.search("|".join(patterns), reason):
            reporter.write_line(f"\nUNEXPECTED SKIP {report.nodeid}: {reason}", red=True)
            session.exitstatus = session.exitstatus or pytest.ExitCode.TESTS_FAILED


@pytest.fixture(scope="session")
def shared_data():
    """The directory of third-party images and cascades, which cannot be shipped with the project."""
    if not os.environ.get("CASCADE_TEST_DATA"):
        pytest.skip("needs third-party data; set CASCADE_TEST_DATA to its directory")
    return Path(os.environ["CASCADE_TEST_DATA"]).resolve(strict=True)


def pytest_generate_tests(metafunc):
    if "backend" in metafunc.fixturenames:
        from cascade.kernel import backends

        metafunc.parametrize("backend", backends.list_available_backends(), indirect=True)


@pytest.fixture
def backend(request):
    """Run the test once on each back end that this CPU has."""
    from cascade.kernel import backends

    with backends.use_backend(request.param):
        yield request.param
