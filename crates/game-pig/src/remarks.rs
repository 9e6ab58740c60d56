//! What the computer says, and when.

use std::cmp::Ordering;

use crate::console::{Occasion, Sayings};
use crate::{Event, View};

/// What there is to say of a move, given the position `before` it.
/// [`Remarks::on`](crate::console::Remarks::on) picks a line from it.
pub fn occasion(before: View, event: Event) -> Option<&'static Occasion> {
    match event {
        Event::Won { .. } => Some(&WINS),
        Event::Busted { lost: 1.. } => Some(&BUSTS),
        Event::Held { banked } => match (before.score + banked).cmp(&before.opponent_score) {
            Ordering::Greater => Some(&LEADS),
            Ordering::Less => Some(&TRAILS),
            Ordering::Equal => None,
        },
        Event::Rolled { .. } | Event::Busted { .. } => None,
    }
}

const BUSTS: Occasion = Occasion {
    about_others: Sayings {
        taunting: &[
            "Oh, were you using those points?",
            "A 1! My favourite number, when it's yours.",
            "Greedy, greedy.",
            "Do that again. I enjoyed it.",
        ],
        kind: &[
            "Bad luck. The next turn is a fresh start.",
            "That 1 happens to everyone.",
            "Ouch. You were doing so well.",
            "Never mind. What you banked is safe.",
        ],
    },
    about_itself: Sayings {
        taunting: &[
            "I meant to do that.",
            "Somebody bumped the table.",
            "That one doesn't count.",
            "I demand a new die.",
        ],
        kind: &[
            "Oops! Here's your chance.",
            "Easy come, easy go.",
            "That's the risk I took.",
            "The die is all yours.",
        ],
    },
};

const LEADS: Occasion = Occasion {
    about_others: Sayings {
        taunting: &[
            "Enjoy the lead. It's only on loan.",
            "I'm letting you win, you know.",
            "Beginner's luck.",
            "Is that die even legal?",
        ],
        kind: &[
            "You're in front. Well played!",
            "Nicely banked.",
            "I'll have to work hard to catch you.",
            "That's a fine score.",
        ],
    },
    about_itself: Sayings {
        taunting: &[
            "And that is how it's done.",
            "Try to keep up.",
            "The view is lovely from up here.",
            "Are you taking notes?",
        ],
        kind: &[
            "A lucky turn for me.",
            "Don't worry, it isn't over.",
            "I hope your next turn is as good.",
            "You can catch me.",
        ],
    },
};

const TRAILS: Occasion = Occasion {
    about_others: Sayings {
        taunting: &[
            "Holding already? How cosy.",
            "Keep going like that and you'll finish by Tuesday.",
            "I can barely see you back there.",
            "Was that your big move?",
        ],
        kind: &[
            "Every point helps.",
            "You're still in this.",
            "One good turn could change everything.",
            "Safe and sound.",
        ],
    },
    about_itself: Sayings {
        taunting: &[
            "I have you right where I want you.",
            "I'm only warming up.",
            "It's called strategy. Look it up.",
            "Don't look behind you.",
        ],
        kind: &[
            "You're hard to catch.",
            "I'm doing my best to keep up.",
            "Small steps for me.",
            "What a good game this is.",
        ],
    },
};

const WINS: Occasion = Occasion {
    about_others: Sayings {
        taunting: &[
            "I wasn't even trying.",
            "The sun was in my sensors.",
            "Pure luck. Best of three?",
            "I'd like to speak to the referee.",
        ],
        kind: &[
            "Congratulations!",
            "Well played. That was fun.",
            "A fine win. Thank you for the game.",
            "Three cheers for the winner!",
        ],
    },
    about_itself: Sayings {
        taunting: &[
            "Oink oink! Too easy.",
            "I'd say good game, but I was there.",
            "Shall I sign the die for you?",
            "No applause, please. Well, a little.",
        ],
        kind: &[
            "Good game! The dice were kind to me.",
            "Thank you for playing.",
            "The next one could be yours.",
            "I enjoyed that. I hope you did too.",
        ],
    },
};
