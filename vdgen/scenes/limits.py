"""The most that a scene file may hold. Each limit is far above anything in CLEVR, GQA or Visual Genome."""

MAX_OBJECTS = 1_000
MAX_NESTING = 64
MAX_LABEL_CHARACTERS = 1_000
MAX_SCENE_BYTES = 4_000_000


class MalformedScene(Exception):
    """The cause alone; the reader adds the file and the place."""
