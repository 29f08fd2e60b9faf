"""All chance comes from a match's seed, which has 256 bits, so that no seat can search for it."""

import hmac
import random
import sys
from dataclasses import dataclass
from typing import Any


def _block(seed: str, label: str) -> int:
    return int.from_bytes(hmac.digest(seed.encode(), label.encode(), "sha256"), "big")


def library_seed(seed: str) -> int:
    """For a library that seeds a generator of its own."""
    return _block(seed, "library")


class Chance(random.Random):
    """HMAC-SHA256 in counter mode. Python's own generator was rejected: enough of its draws give away the rest."""

    def __init__(self, seed: str = "") -> None:
        super().__init__(0)
        self._secret = seed
        self._drawn = 0

    def getrandbits(self, k: int, /) -> int:
        bits = 0
        for _ in range(0, k, 256):
            bits = bits << 256 | _block(self._secret, f"chance:{self._drawn}")
            self._drawn += 1
        return bits >> (-k % 256)

    def random(self) -> float:
        return self.getrandbits(53) / (1 << 53)

    def getstate(self) -> tuple[Any, ...]:
        return self._secret, self._drawn

    def setstate(self, state: tuple[Any, ...]) -> None:
        self._secret, self._drawn = state


@dataclass(frozen=True)
class Generators:
    """The state of Python's and NumPy's global generators, which each match has to itself."""

    python: tuple[Any, ...]
    numpy: Any

    @staticmethod
    def seed(seed: str) -> None:
        random.seed(_block(seed, "python"))
        if numpy := sys.modules.get("numpy"):
            numpy.random.seed(list(_block(seed, "numpy").to_bytes(32, "big")))

    @staticmethod
    def current() -> "Generators":
        numpy = sys.modules.get("numpy")
        return Generators(random.getstate(), numpy and numpy.random.get_state())

    def install(self) -> None:
        random.setstate(self.python)
        if self.numpy:
            sys.modules["numpy"].random.set_state(self.numpy)
