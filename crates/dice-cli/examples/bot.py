"""Plays ten games of Pig through `dice --json`, holding at 20.

Usage: python3 bot.py [PATH TO dice]
"""

import json
import subprocess
import sys

GAMES = 10
dice = sys.argv[1] if len(sys.argv) > 1 else "dice"
command = [dice, "pig", "--json", "--seed", "1"]
winners = []

with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as game:
    for line in game.stdout:
        event = json.loads(line)
        if event["event"] == "game_over":
            winners.append(event["winner"])
        elif event["event"] == "prompt":
            if "hold" in event["choices"]:
                answer = "hold" if event["turn_total"] >= 20 else "roll"
            else:
                answer = "yes" if len(winners) < GAMES else "no"
            print(answer, file=game.stdin, flush=True)

print(f"The bot won {winners.count(0)} of {len(winners)} games.")
sys.exit(game.returncode)
