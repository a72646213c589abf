import json

import pytest

from tests.analysis.samples import sample, stored


@pytest.fixture(scope="session")
def folder():
    return sample("clevr")


@pytest.fixture(scope="session")
def dialogs(folder):
    return stored(folder)


@pytest.fixture
def save(tmp_path):
    def save(rows, name="model.jsonl"):
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text("".join(json.dumps(row) + "\n" for row in rows))
        return tmp_path / name

    return save


@pytest.fixture
def perfect(dialogs):
    return [{"id": d["id"], "round": t["round"], "answer": t["answer"]} for d in dialogs for t in d["turns"]]
