//! How a command ended, which decides its exit status.

/// How a command ended, when its input was sound.
pub enum Outcome {
    Success,
    /// There is no path, or a solver has a fault.
    Negative,
}

impl Outcome {
    /// The outcome of a command that answers yes or no.
    pub fn success_if(good: bool) -> Outcome {
        if good {
            Outcome::Success
        } else {
            Outcome::Negative
        }
    }
}
