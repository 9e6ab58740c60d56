"""Prints the seconds that OpenSpiel takes over GAMES games of Pig between two random bots.

Usage: python3 openspiel.py GAMES. Needs `pip install open-spiel`.

Its rules differ slightly from ours: a player may stop before the first roll of a turn, and
must stop to win.
"""

import sys
import time

import pyspiel

GAMES = int(sys.argv[1])
game = pyspiel.load_game("pig(winscore=100)")
bots = [pyspiel.make_uniform_random_bot(seat, seat + 1) for seat in range(2)]

start = time.perf_counter()
for seed in range(GAMES):
    pyspiel.evaluate_bots(game.new_initial_state(), bots, seed)
print(time.perf_counter() - start)
