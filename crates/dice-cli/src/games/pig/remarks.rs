//! What the computer says, and when.

use anyhow::Result;
use game_pig::Event::{Busted, Held, Rolled, Won};
use game_pig::Game;

use super::Pig;
use super::wire::{Event, Manners};
use crate::game::{Play, Remarks};

/// The taunting lines for one moment, then the kind ones.
type Lines = [&'static [&'static str]; 2];

const HUMAN_BUSTS: Lines = [
    &[
        "Oh, were you using those points?",
        "A 1! My favourite number, when it's yours.",
        "Greedy, greedy.",
        "Do that again. I enjoyed it.",
    ],
    &[
        "Bad luck. The next turn is a fresh start.",
        "That 1 happens to everyone.",
        "Ouch. You were doing so well.",
        "Never mind. What you banked is safe.",
    ],
];
const HUMAN_LEADS: Lines = [
    &[
        "Enjoy the lead. It's only on loan.",
        "I'm letting you win, you know.",
        "Beginner's luck.",
        "Is that die even legal?",
    ],
    &[
        "You're in front. Well played!",
        "Nicely banked.",
        "I'll have to work hard to catch you.",
        "That's a fine score.",
    ],
];
const HUMAN_TRAILS: Lines = [
    &[
        "Holding already? How cosy.",
        "Keep going like that and you'll finish by Tuesday.",
        "I can barely see you back there.",
        "Was that your big move?",
    ],
    &[
        "Every point helps.",
        "You're still in this.",
        "One good turn could change everything.",
        "Safe and sound.",
    ],
];
const COMPUTER_BUSTS: Lines = [
    &[
        "I meant to do that.",
        "Somebody bumped the table.",
        "That one doesn't count.",
        "I demand a new die.",
    ],
    &[
        "Oops! Here's your chance.",
        "Easy come, easy go.",
        "That's the risk I took.",
        "The die is all yours.",
    ],
];
const COMPUTER_LEADS: Lines = [
    &[
        "And that is how it's done.",
        "Try to keep up.",
        "The view is lovely from up here.",
        "Are you taking notes?",
    ],
    &[
        "A lucky turn for me.",
        "Don't worry, it isn't over.",
        "I hope your next turn is as good.",
        "You can catch me.",
    ],
];
const COMPUTER_TRAILS: Lines = [
    &[
        "I have you right where I want you.",
        "I'm only warming up.",
        "It's called strategy. Look it up.",
        "Don't look behind you.",
    ],
    &[
        "You're hard to catch.",
        "I'm doing my best to keep up.",
        "Small steps for me.",
        "What a good game this is.",
    ],
];
const HUMAN_WINS: Lines = [
    &[
        "I wasn't even trying.",
        "The sun was in my sensors.",
        "Pure luck. Best of three?",
        "I'd like to speak to the referee.",
    ],
    &[
        "Congratulations!",
        "Well played. That was fun.",
        "A fine win. Thank you for the game.",
        "Three cheers for the winner!",
    ],
];
const COMPUTER_WINS: Lines = [
    &[
        "Oink oink! Too easy.",
        "I'd say good game, but I was there.",
        "Shall I sign the die for you?",
        "No applause, please. Well, a little.",
    ],
    &[
        "Good game! The dice were kind to me.",
        "Thank you for playing.",
        "The next one could be yours.",
        "I enjoyed that. I hope you did too.",
    ],
];

impl Pig {
    /// The computer's remark on what `mover` just did. It speaks only when a human is listening.
    pub(super) fn remark(
        &self,
        game: &Game,
        mover: usize,
        event: game_pig::Event,
        remarks: &mut Remarks,
    ) -> Result<Option<Event>> {
        // A computer speaks for itself; the first one speaks about humans.
        let speaker =
            [mover].into_iter().chain(0..self.rules.seats()).find(|&seat| self.bot(seat).is_some());
        let (Some(seat), Some(_)) = (speaker, self.human()) else { return Ok(None) };
        let scores = game.scores();
        let (about_human, about_itself) = match event {
            Won { .. } => (HUMAN_WINS, COMPUTER_WINS),
            Busted { lost: 1.. } => (HUMAN_BUSTS, COMPUTER_BUSTS),
            Held { .. } if scores.iter().any(|&score| score > scores[mover]) => {
                (HUMAN_TRAILS, COMPUTER_TRAILS)
            }
            Held { .. } if scores.iter().filter(|&&score| score == scores[mover]).count() == 1 => {
                (HUMAN_LEADS, COMPUTER_LEADS)
            }
            Held { .. } | Busted { .. } | Rolled { .. } => return Ok(None),
        };
        let [taunting, kind] = if seat == mover { about_itself } else { about_human };
        let lines = match self.setup.manners {
            Manners::Taunting => taunting,
            Manners::Kind => kind,
            Manners::Quiet => &[],
        };
        Ok(remarks.pick(lines)?.map(|text| Event::Remark { seat, text }))
    }
}
