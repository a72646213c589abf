"""Remembers every scene, id and image of a run. It is kept on disk, so memory stays flat."""

import hashlib
import sqlite3

import msgspec

from vdgen.scenes.scene import Scene

_SCHEMA = """
PRAGMA journal_mode = OFF;
PRAGMA temp_store = FILE;
CREATE TABLE contents (digest BLOB PRIMARY KEY) WITHOUT ROWID;
CREATE TABLE ids (id TEXT PRIMARY KEY, uses INTEGER) WITHOUT ROWID;
CREATE TABLE images (image TEXT PRIMARY KEY, split TEXT) WITHOUT ROWID;
"""


class Seen:
    def __init__(self) -> None:
        self._database = sqlite3.connect("", check_same_thread=False)  # a temporary file that SQLite removes
        self._database.executescript(_SCHEMA)

    def close(self) -> None:
        self._database.close()

    def is_repeat(self, scene: Scene) -> bool:
        """Whether the same scene came before, in any split."""
        digest = hashlib.sha256(msgspec.json.encode(msgspec.structs.replace(scene, split=""))).digest()[:16]
        return not self._add("contents VALUES (?)", digest)

    def free_id(self, wanted: str) -> str:
        """The id itself the first time, and then `id~2`, `id~3` and so on."""
        free = wanted
        while not self._add("ids VALUES (?, 1)", free):
            self._database.execute("UPDATE ids SET uses = uses + 1 WHERE id = ?", (wanted,))
            free = f"{wanted}~{self._get('uses FROM ids WHERE id = ?', wanted)}"
        return free

    def split_of(self, image: str, wanted: str) -> str:
        """The split that the image went to first."""
        is_new = self._add("images VALUES (?, ?)", image, wanted)
        return wanted if is_new else self._get("split FROM images WHERE image = ?", image)

    def _add(self, clause: str, *values: object) -> bool:
        return self._database.execute(f"INSERT OR IGNORE INTO {clause}", values).rowcount == 1

    def _get(self, clause: str, key: str) -> str:
        return str(self._database.execute(f"SELECT {clause}", (key,)).fetchone()[0])
