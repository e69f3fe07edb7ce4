"""How many guesses it should take to find every one of so many codes."""

from functools import lru_cache
from math import log

GUESS = 1000
"""Costs are whole thousandths of a guess, so that they compare alike on every machine."""


@lru_cache(maxsize=8192)
def estimate(codes: int, cows: bool = True) -> int:
    """At best one code takes one guess and the rest two. The excess is fitted to real play."""
    if codes == 0:
        return 0
    beyond_best: float = (0.14 if cows else 0.35) * max(log(codes / 2), 0) ** 1.5
    return round(GUESS * (2 * codes - 1 + codes * beyond_best))
