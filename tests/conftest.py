import os

import pytest
from hypothesis import settings

from tools.lab import BROWSER

# The same examples on every run, and no clock: a busy machine must not fail a test.
settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=60)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def needs_browser():
    if BROWSER is None:
        stop = pytest.fail if os.environ.get("CI") else pytest.skip
        stop("no chromium or google-chrome on PATH")
