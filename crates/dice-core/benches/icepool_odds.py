"""Prints the seconds that icepool takes over one expression, and the mean that it finds.

Usage: python3 icepool_odds.py EXPRESSION. Needs `pip install icepool`.
"""

import sys
import time
from typing import Callable

from icepool import Die, d

# How many times dice-core lets one such die explode.
D6_DEPTH = 34
D10_DEPTH = 26


def successes(depth: int) -> Die:
    """One exploding d10, as its number of throws of 8 or more."""
    further = successes(depth - 1) if depth else Die([0])
    return d(10).map(lambda face: further + 1 if face == 10 else int(face >= 8))


def damage(hit: int) -> Die:
    """One attack, where the d20 came to `hit`."""
    return (hit + 7 >= 15) * (2 @ d(6) + 4) + (hit == 20) * (2 @ d(6))


EXPRESSIONS: dict[str, Callable[[], Die]] = {
    "1000d6": lambda: 1000 @ d(6),
    "100d100": lambda: 100 @ d(100),
    "50d100kh25": lambda: d(100).highest(50, 25),
    "50d6!": lambda: 50 @ d(6).explode(depth=D6_DEPTH),
    "30d10!!kh10": lambda: d(10).explode(depth=D10_DEPTH).highest(30, 10),
    "200d10!cs>=8": lambda: 200 @ successes(D10_DEPTH),
    "sum(200, hit=d20; (hit+7>=15)*(2d6+4)+(hit=20)*2d6)": lambda: 200 @ d(20).map(damage),
}


def main(expression: str) -> None:
    # icepool recurses once for each die.
    sys.setrecursionlimit(10_000)
    start = time.perf_counter()
    odds = EXPRESSIONS[expression]()
    print(time.perf_counter() - start, float(odds.mean()))


main(sys.argv[1])
