//! A Markov chain with one absorbing state.

/// A Markov chain that runs until it finishes. Its states count from 0, and the number after the
/// last stands for "finished".
#[derive(Clone, Debug)]
pub(super) struct Chain {
    /// `steps[from][to]` is the chance of moving from state `from` to state `to`.
    pub steps: Vec<Vec<f64>>,
}

impl Chain {
    /// The expected number of steps to the finish, from each state. The last entry is 0, for the
    /// finish itself.
    pub fn expected_steps(&self) -> Vec<f64> {
        let mut expected = solve(self.steps.clone(), vec![1.0; self.steps.len()]);
        expected.push(0.0);
        expected
    }

    /// The expected number of visits to each state, starting from state 0.
    pub fn visits(&self) -> Vec<f64> {
        let states = 0..self.steps.len();
        let arrivals = |to: usize| self.steps.iter().map(|from| from[to]).collect();
        solve(
            states.clone().map(arrivals).collect(),
            states.map(|state| f64::from(state == 0)).collect(),
        )
    }

    /// The chance of having finished within 1 step from state 0, within 2, and so on.
    pub fn finished_within(self) -> impl Iterator<Item = f64> {
        let finish = self.steps.len();
        let mut chances = vec![0.0; finish + 1];
        chances[0] = 1.0;
        std::iter::repeat_with(move || {
            let finished = chances[finish];
            let arriving = |to| (0..finish).map(|from| chances[from] * self.steps[from][to]).sum();
            chances = (0..=finish).map(arriving).collect();
            chances[finish] += finished;
            chances[finish]
        })
    }
}

/// Solves `x(a) = own(a) + the sum of shares(a, b) x(b)`.
///
/// Gaussian elimination puts each `x` in terms of later ones alone, and then the last is found
/// first.
fn solve(mut shares: Vec<Vec<f64>>, mut own: Vec<f64>) -> Vec<f64> {
    let count = own.len();
    for state in 0..count {
        let through = shares[state].clone();
        for later in state + 1..count {
            let times = shares[later][state] / (1.0 - through[state]);
            own[later] += times * own[state];
            for to in state + 1..count {
                shares[later][to] += times * through[to];
            }
        }
    }
    let mut solved = vec![0.0; count];
    for state in (0..count).rev() {
        let onward: f64 = (state + 1..count).map(|to| shares[state][to] * solved[to]).sum();
        // A state stands on both sides of its equation, as a step may lead back to it.
        solved[state] = (own[state] + onward) / (1.0 - shares[state][state]);
    }
    solved
}
