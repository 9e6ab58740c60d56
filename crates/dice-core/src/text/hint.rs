//! The list of moves in a hint, written in one way for every game.

/// The space between two moves in a hint.
pub const GAP: &str = "   ";

/// A move, and how good it is.
#[derive(Clone, Debug, PartialEq)]
pub struct RatedMove {
    /// The move as it is typed.
    pub name: String,
    /// What the move is worth, on the game's own scale.
    pub value: f64,
    /// Whether the move is marked as the best, or as one of them.
    pub is_best: bool,
    /// Whether the move is worth less than the best, so that its figure must look different.
    pub is_worse: bool,
    /// Text to print after the move's figure.
    pub note: String,
}

impl RatedMove {
    /// A move that is either best or worse, with no note.
    pub fn new(name: impl ToString, value: f64, is_best: bool) -> Self {
        Self { name: name.to_string(), value, is_best, is_worse: !is_best, note: String::new() }
    }
}

/// An entry for each move, such as "hold: 57.2% (best)". `show` writes a value in so many decimals.
/// There are at least `decimals` of them, and up to four if it takes that to tell the best move
/// apart.
pub fn entries(
    moves: &[RatedMove],
    decimals: usize,
    show: impl Fn(f64, usize) -> String,
) -> Vec<String> {
    let best = moves.iter().find(|one| one.is_best).map_or(f64::NAN, |best| best.value);
    let tells_apart = |&decimals: &usize| {
        let mut worse = moves.iter().filter(|one| one.is_worse);
        worse.all(|one| show(one.value, decimals) != show(best, decimals))
    };
    let decimals = (decimals..=4).find(tells_apart).unwrap_or(decimals);
    let entry = |RatedMove { name, value, is_best, note, .. }: &RatedMove| {
        format!("{name}: {}{note}{}", show(*value, decimals), if *is_best { " (best)" } else { "" })
    };
    moves.iter().map(entry).collect()
}

/// A whole hint: `lead` on one line, and the [`entries`] on the next.
pub fn sentence(lead: &str, moves: &[RatedMove], show: impl Fn(f64, usize) -> String) -> String {
    format!("{lead}\n{}", entries(moves, 1, show).join(GAP))
}
