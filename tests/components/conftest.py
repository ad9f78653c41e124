from functools import cache

import pytest
from components.scissors import built


@pytest.fixture(scope="session")
def bundled_components(tmp_path_factory):
    """A bundled deck's components.pdf, built once for each set of options."""
    return cache(lambda deck, *options: built(deck, tmp_path_factory.mktemp("components"), *options)[0])
