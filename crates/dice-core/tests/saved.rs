//! The saved forms. Every release must load them, so they never change.

use dice_core::{Die, Scripted, Seeded};
use serde_json::{from_value, json};

/// `Seeded::new(42)` after three rolls.
const SAVED: &str = include_str!("fixtures/seeded.json");

fn deal(dice: &mut Seeded, count: usize) -> Vec<u32> {
    (0..count).map(|_| Die::new(6, dice).unwrap().value()).collect()
}

#[test]
fn dice_go_on_from_mid_stream() {
    let mut dice = Seeded::new(42);
    assert_eq!(deal(&mut dice, 3), [5, 2, 6]);
    assert_eq!(serde_json::to_string(&dice).unwrap(), SAVED.trim());
    for text in [SAVED.into(), SAVED.to_uppercase()] {
        assert_eq!(deal(&mut serde_json::from_str(&text).unwrap(), 9), [5, 5, 4, 1, 4, 2, 6, 4, 6]);
    }
}

#[test]
fn a_state_that_no_seed_reaches_is_refused() {
    for (text, cause) in [
        ("0".repeat(64), "all zeros"),
        ("1".repeat(63), "64 hex digits"),
        ("+1".repeat(32), "64 hex digits"),
        ("é".repeat(32), "64 hex digits"),
    ] {
        assert!(from_value::<Seeded>(json!(text)).unwrap_err().to_string().contains(cause));
    }
}

#[test]
fn a_die_loads_only_with_a_face_that_it_has() {
    let die = Die::new(10, &mut Scripted::new([7])).unwrap();
    assert_eq!(json!(die), json!({"sides": 10, "value": 7}));
    assert_eq!(from_value::<Die>(json!(die)).unwrap(), die);
    for (sides, value) in [(6, 7), (6, 0), (0, 0)] {
        assert!(from_value::<Die>(json!({"sides": sides, "value": value})).is_err());
    }
}
