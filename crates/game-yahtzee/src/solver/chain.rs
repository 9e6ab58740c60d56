//! A Markov chain with one way out.

/// Its states count from 0, and the number after the last stands for "finished".
#[derive(Clone, Debug)]
pub(super) struct Chain {
    /// `steps[from][to]`: the chance of that step.
    pub steps: Vec<Vec<f64>>,
}

impl Chain {
    /// The expected steps to the finish, from each state and last from the finish itself.
    ///
    /// Each state's equation is `E(a) = 1 + the sum of p(a, b) E(b)`. Gaussian elimination puts
    /// each in terms of later states alone, and then the last state is solved first.
    pub fn expected_steps(&self) -> Vec<f64> {
        let finish = self.steps.len();
        let mut steps = self.steps.clone();
        let mut costs = vec![1.0; finish];
        for state in 0..finish {
            let through = steps[state].clone();
            for from in state + 1..finish {
                let visits = steps[from][state] / (1.0 - through[state]);
                costs[from] += visits * costs[state];
                for to in state + 1..=finish {
                    steps[from][to] += visits * through[to];
                }
            }
        }
        let mut expected = vec![0.0; finish + 1];
        for state in (0..finish).rev() {
            let onward: f64 = (state + 1..finish).map(|to| steps[state][to] * expected[to]).sum();
            // A state stands on both sides of its equation, as a step may lead back to it.
            expected[state] = (costs[state] + onward) / (1.0 - steps[state][state]);
        }
        expected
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
