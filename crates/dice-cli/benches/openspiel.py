"""Prints the games of Pig a second that OpenSpiel plays between two random bots.

Needs `pip install open-spiel`. Its rules differ slightly from ours: a player may stop before
the first roll of a turn, and must stop to win.
"""

import time

import pyspiel

GAMES = 10_000
game = pyspiel.load_game("pig(winscore=100)")
bots = [pyspiel.make_uniform_random_bot(seat, seat + 1) for seat in range(2)]

start = time.perf_counter()
for seed in range(GAMES):
    pyspiel.evaluate_bots(game.new_initial_state(), bots, seed)
print(GAMES / (time.perf_counter() - start))
