"""A bot for all four games. It reads one prompt a line, and answers with one of its choices.

    dice tournament pig --players mine,hold-at-20 --bot mine='python3 bot.py'
"""

import json
import sys
from typing import Any

Prompt = dict[str, Any]
UPPER = ["ones", "twos", "threes", "fours", "fives", "sixes"]


def pig(prompt: Prompt) -> str:
    """Holds at 21, later when behind and sooner when ahead. Near the end it races for the goal."""
    behind = prompt["opponent_score"] - prompt["score"]
    racing = max(prompt["score"], prompt["opponent_score"]) + 30 > prompt["goal"]
    return "hold" if prompt["turn_total"] >= 21 + behind / 8 and not racing else "roll"


def twentyone(prompt: Prompt) -> str:
    return "stand" if prompt["total"] >= 15 else "roll"


def commonest(dice: list[int]) -> int:
    return max(dice, key=lambda face: (dice.count(face), face))


def yahtzee(prompt: Prompt) -> str:
    return str(commonest(prompt["dice"]))


def scorecard(prompt: Prompt) -> str:
    """Collects the commonest face, and then takes the first of its wishes that is allowed."""
    face = commonest(prompt["dice"])
    count = prompt["dice"].count(face)
    wishes = ["keep" + f" {face}" * count]
    wishes += ["yahtzee"] if count == 5 else []
    wishes += [UPPER[face - 1]]
    wishes += ["four-kind"] if count >= 4 else []
    wishes += ["three-kind"] if count >= 3 else []
    wishes += ["chance"] + prompt["choices"]
    return next(wish for wish in wishes if wish in prompt["choices"])


GAMES = {"pig": pig, "twentyone": twentyone, "yahtzee": yahtzee, "scorecard": scorecard}

for line in sys.stdin:
    prompt = json.loads(line)
    print(GAMES[prompt["game"]](prompt), flush=True)
