"""Reads scenes from files of any supported format."""

import re
from collections.abc import Iterator
from functools import cache, lru_cache

from vdgen.scenes.domain import Domain, load_domain
from vdgen.scenes.draft import Draft
from vdgen.scenes.limits import MalformedScene
from vdgen.scenes.normalise import Normaliser, Notes
from vdgen.scenes.readers.raw import AnyPath, Paths, RawScene, raw_scenes
from vdgen.scenes.scene import Scene

DEFAULT_SPLIT = "train"
AnyDomain = Domain | AnyPath | None
_SPLIT_WORDS = {
    **dict.fromkeys(("train", "training"), "train"),
    **dict.fromkeys(("val", "valid", "validation"), "val"),
    **dict.fromkeys(("test", "testing", "testdev"), "test"),
}


def read_scenes(paths: Paths, domain: AnyDomain = None) -> Iterator[Scene]:
    """Stream the scenes of files, folders and archives. The default domain follows their format."""
    reader = SceneReader(domain)
    for raw in raw_scenes(paths):
        scene, _ = reader.read(raw)
        scene.split = scene.split or split_in_name(raw.file_name) or DEFAULT_SPLIT
        yield scene


class SceneReader:
    """Applies one domain to raw scenes: the given one, or else the one that suits the first scene."""

    def __init__(self, domain: AnyDomain = None) -> None:
        self._follows_format = not domain
        self.domain = domain if isinstance(domain, Domain) else load_domain(str(domain)) if domain else None

    def read(self, raw: RawScene) -> tuple[Scene, Notes]:
        """The scene's split is empty unless it states one."""
        draft = raw.draft()
        domain = self.domain
        if domain is None or (self._follows_format and draft.objects):
            domain = _built_in(_default_domain(raw, draft))
            if self.domain not in (None, domain):
                raise raw.error(f"it is a {domain.name} scene among scenes of another domain; use one run for each")
        try:
            result = _normaliser(domain).scene(draft)
        except MalformedScene as error:
            raise raw.error(str(error)) from None
        if draft.objects:
            self.domain = domain
        return result


@lru_cache(1)
def split_in_name(file_name: str) -> str:
    """The one split that a name such as `CLEVR_valA_scenes.json` mentions, if any."""
    words = re.findall(r"[A-Z]?[a-z]+|[A-Z]+(?![a-z])", file_name)
    splits = {_SPLIT_WORDS[word] for word in map(str.lower, words) if word in _SPLIT_WORDS}
    return splits.pop() if len(splits) == 1 else ""


def _default_domain(raw: RawScene, draft: Draft) -> str:
    if raw.format != "vdgen":
        return "gqa" if draft.photo else "clevr"
    return "gqa" if any("name" in item.values and not item.position for item in draft.objects) else "clevr"


_built_in = cache(load_domain)
_normaliser = lru_cache(8)(Normaliser)
