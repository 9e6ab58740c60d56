//! Twenty-one in flags, JSON and records. These names never change.

use game_twentyone::{Rules, View, Winner};
use serde::{Deserialize, Serialize, Serializer};
use serde_json::{Value, json};

#[derive(clap::Args, Clone, Copy, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Setup {
    /// The computer rolls before you are asked, so also in the round you decline
    #[arg(long)]
    pub roll_before_asking: bool,
}

impl Setup {
    pub fn rules(self) -> Rules {
        Rules::default().with_roll_before_asking(self.roll_before_asking)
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
    winner.map(|winner| winner.to_string()).serialize(serializer)
}

pub fn prompt_fields(view: View, setup: Setup) -> Value {
    json!({"rounds": view.rounds(), "total": view.total(), "roll_before_asking": setup.roll_before_asking})
}
