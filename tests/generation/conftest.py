import json

import pytest

from vdgen.scenes.synthetic import sample_clevr_scene


@pytest.fixture(scope="session")
def contents():
    """Every file under a folder."""
    return lambda folder: {str(p.relative_to(folder)): p.read_bytes() for p in folder.rglob("*") if p.is_file()}


@pytest.fixture(scope="session")
def clevr_scenes():
    return lambda count: [sample_clevr_scene(5, index) for index in range(count)]


@pytest.fixture
def save(tmp_path):
    def save(name, scenes):
        (tmp_path / name).write_text(json.dumps({"scenes": scenes}))
        return tmp_path / name

    return save
