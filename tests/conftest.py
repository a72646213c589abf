import os
from pathlib import Path

import pytest
from hypothesis import settings

settings.register_profile("seeded", derandomize=True, max_examples=60, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def real_data():
    """The folder of real CLEVR, GQA and VisDial files."""
    if not os.environ.get("VDGEN_TEST_DATA"):
        pytest.skip("VDGEN_TEST_DATA is not set")
    return Path(os.environ["VDGEN_TEST_DATA"]).resolve()
