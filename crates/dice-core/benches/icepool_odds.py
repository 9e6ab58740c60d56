"""Prints the seconds that icepool takes over one expression, and the mean that it finds.

Usage: python3 icepool_odds.py COUNT SIDES KEPT. Needs `pip install icepool`.
"""

import sys
import time

import icepool


def main(count: int, sides: int, kept: int) -> None:
    # icepool recurses once for each die.
    sys.setrecursionlimit(10_000)
    start = time.perf_counter()
    die = icepool.d(sides)
    odds = count @ die if kept == count else die.highest(count, kept)
    print(time.perf_counter() - start, float(odds.mean()))


main(*map(int, sys.argv[1:]))
