"""Which split a scene goes to."""

import hashlib
import re
from itertools import accumulate
from math import isclose

from vdgen.errors import VdgenError
from vdgen.scenes.read import DEFAULT_SPLIT, split_in_name

NAME_RULE = "a split's name has up to 50 letters, digits and underscores"
is_split_name = re.compile(r"\w{1,50}").fullmatch


class SplitRule:
    """From the setting `split`: empty, a name, or shares such as `train=0.8,val=0.2`."""

    def __init__(self, setting: str) -> None:
        shares = _parse_shares(setting) if setting else {}
        self._upper_bounds = dict(zip(shares, accumulate(shares.values()), strict=True))

    def choose(self, scene_id: str, stated: str, file_name: str) -> tuple[str, str]:
        """The split, and where it came from."""
        if len(self._upper_bounds) == 1:
            return next(iter(self._upper_bounds)), "set by --split"
        if self._upper_bounds:
            point = int.from_bytes(hashlib.sha256(scene_id.encode()).digest()[:6]) / 2**48
            *others, last = self._upper_bounds
            return next((name for name in others if point < self._upper_bounds[name]), last), "by a hash of the id"
        if stated:
            return stated, "stated by the scene"
        if named := split_in_name(file_name):
            return named, "from the file's name"
        return DEFAULT_SPLIT, f"none given, so {DEFAULT_SPLIT}"


def _parse_shares(setting: str) -> dict[str, float]:
    shares: dict[str, float] = {}
    for part in setting.split(","):
        name, _, share = map(str.strip, part.partition("="))
        if not is_split_name(name):
            raise VdgenError(f"--split {setting!r}: {NAME_RULE}")
        if name.lower() in map(str.lower, shares):
            raise VdgenError(f"--split {setting!r}: {name!r} appears twice")
        shares[name] = float(share or 1) if re.fullmatch(r"(\d*\.?\d+)?", share) else 0
    if not (min(shares.values()) > 0 and isclose(sum(shares.values()), 1, abs_tol=1e-6)):
        raise VdgenError(f"--split {setting!r}: the shares must be above 0 and add up to 1, as in train=0.8,val=0.2")
    return shares
