//! Whether a person's latest games were better than those before.

/// How many games are averaged on each side.
const SPELL: usize = 10;
/// Student's t for two such spells, at 95%: how many standard errors chance seldom exceeds.
const BEYOND_CHANCE: f64 = 2.101;

pub struct Trend {
    /// The mean skill of the last ten games, or of all if there are fewer.
    pub last: f64,
    /// That of the ten before, if there were ten.
    pub before: Option<f64>,
    /// Whether the two differ by more than chance explains.
    pub is_clear: bool,
}

impl Trend {
    /// `skills` has the oldest first, and at least one.
    pub fn of(skills: &[f64]) -> Self {
        let (earlier, latest) = skills.split_at(skills.len().saturating_sub(SPELL));
        let before = earlier.last_chunk::<SPELL>();
        let is_clear = before.is_some_and(|before| {
            let error = ((variance(latest) + variance(before)) / SPELL as f64).sqrt();
            (mean(latest) - mean(before)).abs() > BEYOND_CHANCE * error
        });
        Self { last: mean(latest), before: before.map(|before| mean(before)), is_clear }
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
fn fewer_than_ten_games_are_not_the_ten_before() {
    let trend = Trend::of(&[vec![-30.0; 9], vec![-1.0; 10]].concat());
    assert_eq!((trend.last, trend.before, trend.is_clear), (-1.0, None, false));
}
