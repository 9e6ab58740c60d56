//! The saved forms that need more than a derive. Loading goes through the same checks as building.

use rand_xoshiro::Xoshiro256PlusPlus;
use rand_xoshiro::rand_core::SeedableRng;
use serde::de::Error as _;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::{Die, Scripted, Seeded};

#[derive(Serialize, Deserialize)]
#[serde(rename = "Die", deny_unknown_fields)]
struct SavedDie {
    sides: u32,
    value: u32,
}

impl Serialize for Die {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        SavedDie { sides: self.sides(), value: self.value() }.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Die {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let SavedDie { sides, value } = SavedDie::deserialize(deserializer)?;
        Self::new(sides, &mut Scripted::new([value])).map_err(D::Error::custom)
    }
}

/// Saves the state as a string, because JavaScript would round a 64-bit number.
impl Serialize for Seeded {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut state = self.0.state();
        reverse_each_word(&mut state);
        serializer.serialize_str(&state.map(|byte| format!("{byte:02x}")).concat())
    }
}

impl<'de> Deserialize<'de> for Seeded {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let text = String::deserialize(deserializer)?;
        if text.len() != 64 || !text.bytes().all(|byte| byte.is_ascii_hexdigit()) {
            return Err(D::Error::custom("saved dice are 64 hex digits"));
        }
        let mut state = [0; 32];
        for (index, byte) in state.iter_mut().enumerate() {
            *byte = u8::from_str_radix(&text[2 * index..][..2], 16).map_err(D::Error::custom)?;
        }
        if state == [0; 32] {
            return Err(D::Error::custom("saved dice cannot be all zeros: no seed leads there"));
        }
        reverse_each_word(&mut state);
        Ok(Self(Xoshiro256PlusPlus::from_seed(state)))
    }
}

/// Reverses the bytes of each 64-bit word. The generator gives and takes each word's lowest byte
/// first.
fn reverse_each_word(state: &mut [u8; 32]) {
    state.chunks_exact_mut(8).for_each(<[u8]>::reverse);
}
