//! What the computer says, and when.

use dice_core::console::Occasion;
use dice_core::console::Sayings;
use game_yahtzee::scorecard::Game;

use super::wire::Event;

/// The fewest points for which a turn gets a remark as a big score.
const BIG: u32 = 30;

/// The remarks that suit `event`, if any do. `game` is the position after the event.
pub fn occasion(event: &Event, game: &Game) -> Option<&'static Occasion> {
    let Event::Score { seat, points, bonus, .. } = *event else { return None };
    match (game.winner(), points + bonus) {
        (Some(winner), _) if winner == seat => Some(&WINS),
        (Some(_), _) => Some(&LOSES),
        _ if game.is_over() => None,
        (_, 0) => Some(&ZERO),
        (_, BIG..) => Some(&SCORES_BIG),
        _ => None,
    }
}

const ZERO: Occasion = Occasion {
    about_others: Sayings {
        taunting: &[
            "A zero! How very round.",
            "You weren't using that box anyway.",
            "The dice have spoken.",
            "I'll frame that one.",
        ],
        kind: &[
            "Every card gets a zero sooner or later.",
            "The dice owe you one.",
            "Never mind. It is only one box.",
            "That was a hard roll to place.",
        ],
    },
    about_itself: Sayings {
        taunting: &[
            "That zero is part of a plan.",
            "I never liked that box.",
            "These dice are faulty.",
            "Nobody saw that.",
        ],
        kind: &[
            "Well, that didn't fit anywhere.",
            "A zero for me. Here's your chance.",
            "You can't fill them all.",
            "Oops. On we go.",
        ],
    },
};

const SCORES_BIG: Occasion = Occasion {
    about_others: Sayings {
        taunting: &[
            "Anyone can roll that.",
            "I'd like those dice checked.",
            "Enjoy it. It won't happen again.",
            "I was about to roll that myself.",
        ],
        kind: &[
            "What a roll!",
            "That will look good on the card.",
            "Nicely done.",
            "You'll be hard to beat.",
        ],
    },
    about_itself: Sayings {
        taunting: &[
            "Watch and learn.",
            "I hope you brought a bigger card.",
            "Pure skill, of course.",
            "Shall I do that again, slowly?",
        ],
        kind: &[
            "The dice were kind to me there.",
            "A lucky one. Yours is coming.",
            "I didn't expect that!",
            "That one just fell into place.",
        ],
    },
};

/// The remarks for when the seat that has just scored has won the game.
const WINS: Occasion = Occasion {
    about_others: Sayings {
        taunting: &["I demand a recount.", "I only lost on points."],
        kind: &["Congratulations!", "A fine card. Thank you for the game."],
    },
    about_itself: Sayings {
        taunting: &["Thirteen boxes, and one genius.", "Do keep the card as a souvenir."],
        kind: &["Good game! The next one could be yours.", "Thank you for playing."],
    },
};

/// The remarks for when the seat that has just scored has lost, to a person or a computer.
const LOSES: Occasion = Occasion {
    about_others: Sayings {
        taunting: &["All those boxes, and still no win.", "Not quite enough, was it?"],
        kind: &["Good game! Shall we have another?", "Well played, all the way to the end."],
    },
    about_itself: WINS.about_others,
};
