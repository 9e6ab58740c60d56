//! Twenty-one in flags, answers, JSON and records. These names never change.

use game_twentyone::{Action, Rules, Winner};
use serde::{Deserialize, Serialize, Serializer};

use crate::game::Choice;

#[derive(clap::Args, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Setup {
    /// The computer rolls before you are asked, so also in the round you decline
    #[arg(long)]
    pub roll_before_asking: bool,
}

impl Setup {
    pub fn rules(&self) -> Rules {
        Rules::default().roll_before_asking(self.roll_before_asking)
    }
}

#[derive(Serialize)]
#[serde(tag = "event", rename_all = "snake_case")]
pub enum Event {
    Roll {
        dice: [u32; 2],
        total: u32,
    },
    Stand {
        total: u32,
    },
    GameOver {
        player: u32,
        computer: u32,
        #[serde(serialize_with = "winner_name")]
        winner: Option<Winner>,
    },
}

fn winner_name<S: Serializer>(winner: &Option<Winner>, serializer: S) -> Result<S::Ok, S::Error> {
    winner
        .map(|winner| if winner == Winner::Player { "player" } else { "computer" })
        .serialize(serializer)
}

impl Choice for Action {
    const WORDS: &'static [(Self, &'static [&'static str])] =
        &[(Self::Roll, &["roll", "y", "yes", "r"]), (Self::Stand, &["stand", "n", "no", "s"])];
}
