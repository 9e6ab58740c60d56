//! `Die` and its sources, through the public API.

use std::num::NonZeroU32;

use dice_core::{Die, RollError, Roller, Scripted, Seeded};

fn deal(mut roller: impl Roller, sides: u32, count: usize) -> Vec<u32> {
    (0..count).map(|_| Die::new(sides, &mut roller).unwrap().value()).collect()
}

#[test]
fn a_seed_deals_the_same_faces_for_ever() {
    assert_eq!(deal(Seeded::new(42), 6, 12), [5, 2, 6, 5, 5, 4, 1, 4, 2, 6, 4, 6]);
    assert_eq!(deal(Seeded::new(0), 6, 12), [2, 3, 3, 1, 3, 1, 6, 6, 2, 1, 2, 1]);
    assert_eq!(deal(Seeded::new(u64::MAX), 6, 12), [3, 6, 6, 2, 4, 3, 6, 3, 4, 6, 3, 4]);
    assert_eq!(deal(Seeded::new(42), 10, 12), [9, 4, 10, 8, 8, 6, 2, 7, 3, 10, 6, 9]);
    // A die this large is often redrawn.
    let huge = deal(Seeded::new(7), 3_000_000_000, 10);
    assert_eq!(huge[..5], [166081310, 516347563, 2152728385, 1281629458, 2890978565]);
    assert_eq!(huge[5..], [2171721286, 2946967954, 219851373, 342723713, 515904422]);
}

#[test]
fn seeded_dice_pass_a_chi_squared_test() {
    // The 99th percentiles for 5 and 9 degrees of freedom.
    for (sides, critical) in [(6, 15.086), (10, 21.666)] {
        let faces = deal(Seeded::new(1), sides, 6000);
        let expected = 6000.0 / f64::from(sides);
        let mut statistic = 0.0;
        for face in 1..=sides {
            let seen = faces.iter().filter(|&&f| f == face).count();
            assert!(seen > 0);
            statistic += (seen as f64 - expected).powi(2) / expected;
        }
        assert!(statistic < critical, "d{sides}: {statistic}");
    }
}

#[test]
fn a_failed_call_leaves_the_die_unchanged() {
    let mut dice = Scripted::new([3, 7]);
    assert_eq!(Die::new(0, &mut dice), Err(RollError::ZeroSides));
    let mut die = Die::new(6, &mut dice).unwrap();
    assert_eq!(die.set_sides(0, &mut dice), Err(RollError::ZeroSides));
    assert_eq!(die.roll(&mut dice), Err(RollError::ImpossibleFace { face: 7, sides: 6 }));
    assert_eq!((die.sides(), die.value()), (6, 3));
    die.set_sides(8, &mut dice).unwrap();
    assert_eq!(die.set_sides(4, &mut dice), Err(RollError::Exhausted));
    assert_eq!((die.sides(), die.value()), (8, 7));
}

#[test]
fn a_die_checks_any_roller() {
    struct Loaded(u32);
    impl Roller for Loaded {
        fn roll(&mut self, _: NonZeroU32) -> Result<u32, RollError> {
            Ok(self.0)
        }
    }
    for face in [0, 7] {
        let mut boxed: Box<dyn Roller> = Box::new(Loaded(face));
        assert_eq!(Die::new(6, &mut boxed), Err(RollError::ImpossibleFace { face, sides: 6 }));
    }
}

#[test]
fn a_generator_reaches_the_top_face_and_cannot_hang() {
    assert_eq!(deal(Stuck(u32::MAX), u32::MAX, 1), [u32::MAX]);
    assert_eq!(Die::new(6, &mut Stuck(0)), Err(RollError::NoRandomness));
}

#[test]
fn fresh_dice_differ() {
    assert_ne!(deal(Seeded::fresh().unwrap(), 6, 60), deal(Seeded::fresh().unwrap(), 6, 60));
}

#[test]
fn a_distribution_is_made_only_from_chances_that_are_whole_and_in_order() {
    let made = |chances: &[(i64, f64)]| dice_core::Distribution::from_chances(chances.to_vec());
    let even = made(&[(-3, 0.0), (1, 0.5), (4, 0.5)]).unwrap();
    assert_eq!((even.min(), even.median(), even.at_least(2), even.at_least(5)), (1, 1, 0.5, 0.0));
    for chances in
        [&[][..], &[(1, 0.5)], &[(2, 0.5), (1, 0.5)], &[(1, 1.5), (2, -0.5)], &[(1, f64::NAN)]]
    {
        assert_eq!(made(chances), None);
    }
}

/// A generator that always gives this word.
struct Stuck(u32);

impl rand::TryRng for Stuck {
    type Error = std::convert::Infallible;

    fn try_next_u32(&mut self) -> Result<u32, Self::Error> {
        Ok(self.0)
    }

    fn try_next_u64(&mut self) -> Result<u64, Self::Error> {
        Ok(self.0.into())
    }

    fn try_fill_bytes(&mut self, bytes: &mut [u8]) -> Result<(), Self::Error> {
        bytes.fill(self.0 as u8);
        Ok(())
    }
}

#[test]
fn any_generator_of_rand_deals_every_face() {
    use rand::SeedableRng;
    use rand::rngs::{SysRng, Xoshiro128PlusPlus, Xoshiro256PlusPlus};
    for sides in [2, 4, 6, 8] {
        let generators: [Box<dyn Roller>; 3] = [
            Box::new(Xoshiro128PlusPlus::seed_from_u64(1)),
            Box::new(Xoshiro256PlusPlus::seed_from_u64(1)),
            Box::new(SysRng),
        ];
        for generator in generators {
            let faces = deal(generator, sides, 1000);
            assert!((1..=sides).all(|face| faces.contains(&face)), "d{sides}");
        }
    }
}
