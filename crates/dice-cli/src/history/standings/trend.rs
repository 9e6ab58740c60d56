//! Whether a person's latest games were better than those before.

/// The fewest games in a spell, which is a run of games whose mean skill is compared with
/// another's.
const SHORTEST_SPELL: usize = 5;
/// The most games in each of the two runs that are compared.
const LONGEST_SPELL: usize = 10;
/// Student's t at 95% for two runs of 5 to 10 games each: the gap between their means, in standard
/// errors, that chance seldom exceeds.
const BEYOND_CHANCE: [f64; 6] = [2.306, 2.228, 2.179, 2.145, 2.120, 2.101];

/// A person's mean skill in their latest games, compared with the games before.
pub struct Trend {
    /// The mean skill of the last ten games. With fewer than twenty games it covers the later half,
    /// and with fewer than ten it covers them all.
    pub last: f64,
    /// The mean skill of the games just before those in `last`, and as many. `None` with fewer than
    /// ten games.
    pub before: Option<f64>,
    /// Whether `last` and `before` differ by more than chance explains.
    pub is_clear: bool,
}

impl Trend {
    /// Finds the trend in `skills`, which has the oldest game first and must not be empty.
    pub fn of(skills: &[f64]) -> Self {
        let spell = (skills.len() / 2).min(LONGEST_SPELL);
        if spell < SHORTEST_SPELL {
            return Self { last: mean(skills), before: None, is_clear: false };
        }
        let (before, latest) = skills[skills.len() - 2 * spell..].split_at(spell);
        let error = ((variance(latest) + variance(before)) / spell as f64).sqrt();
        let gap = (mean(latest) - mean(before)).abs();
        let is_clear = gap > BEYOND_CHANCE[spell - SHORTEST_SPELL] * error;
        Self { last: mean(latest), before: Some(mean(before)), is_clear }
    }
}

fn mean(skills: &[f64]) -> f64 {
    skills.iter().sum::<f64>() / skills.len() as f64
}

fn variance(skills: &[f64]) -> f64 {
    let mean = mean(skills);
    skills.iter().map(|skill| (skill - mean).powi(2)).sum::<f64>() / (skills.len() - 1) as f64
}

#[test]
fn a_gap_is_clear_only_beside_the_spread_of_the_games() {
    let improved_by_3 = |spread: f64| {
        let spell = |mean: f64| [mean - spread, mean + spread].repeat(5);
        Trend::of(&[spell(-20.0), spell(-17.0)].concat())
    };
    let steady = improved_by_3(2.0);
    assert_eq!((steady.last, steady.before, steady.is_clear), (-17.0, Some(-20.0), true));
    assert!(!improved_by_3(4.0).is_clear);
}

#[test]
fn fewer_than_twenty_games_are_split_in_half_and_fewer_than_ten_not_at_all() {
    let trend = Trend::of(&[vec![-30.0; 8], vec![-1.0; 8]].concat());
    assert_eq!((trend.last, trend.before, trend.is_clear), (-1.0, Some(-30.0), true));
    let trend = Trend::of(&[vec![-10.0; 5], vec![-1.0; 4]].concat());
    assert_eq!((trend.last, trend.before, trend.is_clear), (-6.0, None, false));
}
