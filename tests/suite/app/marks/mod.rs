//! What each fault costs, and the flags that change that.

mod fairness;
mod flags;
