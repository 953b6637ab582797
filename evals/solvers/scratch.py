"""A benchmark neither uses what was learned before, nor leaves what it learns in the user's home."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from tempfile import TemporaryDirectory
from unittest.mock import patch


@contextmanager
def scratch_home() -> Iterator[None]:
    with TemporaryDirectory() as home, patch.dict(os.environ, OPTALK_HOME=home):
        yield
