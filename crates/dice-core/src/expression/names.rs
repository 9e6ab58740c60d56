//! What is known of each named roll, while some part of an expression is gone through.

/// A value for each named roll that is in scope. A later name hides an earlier one that is spelt
/// the same.
pub struct Names<T>(Vec<(String, T)>);

impl<T> Names<T> {
    pub fn new() -> Self {
        Self(Vec::new())
    }

    /// The value for `name`. It panics if there is none, but the parser refuses a name that is used
    /// before it is given.
    pub fn get(&self, name: &str) -> &T {
        let known = self.0.iter().rfind(|known| known.0 == name);
        &known.expect("a name is given before it is used").1
    }

    /// How the name that `typed` means was spelt when it was given, whatever the letter case.
    pub fn spelling(&self, typed: &str) -> Option<&str> {
        let typed = typed.to_lowercase();
        self.0.iter().rfind(|known| known.0.to_lowercase() == typed).map(|known| known.0.as_str())
    }

    pub fn push(&mut self, name: &str, value: T) {
        self.0.push((name.into(), value));
    }

    /// Forgets the last few names, when they go out of scope.
    pub fn pop(&mut self, count: usize) {
        self.0.truncate(self.0.len() - count);
    }
}
