//! Why this mark? Each loss, with its points and its fault.

use std::collections::BTreeSet;

use serde::Serialize;

use super::scheme::rounded;
use super::verdict::Verdict;
use crate::check::{Account, Loss, Seriousness};

#[derive(Serialize)]
pub struct Deduction {
    pub points: f64,
    pub reason: String,
}

/// They add up to just what the score lacks, although each is rounded.
pub fn deductions(accounts: &[Account], verdict: &Verdict) -> Vec<Deduction> {
    let losses = accounts.iter().flat_map(|account| &account.charges);
    let mut left: f64 = accounts.iter().map(|account| account.points).sum();
    let mut deductions = Vec::new();
    for loss in BTreeSet::from_iter(losses.map(|charge| charge.loss)) {
        let before = rounded(left, 3);
        left -= accounts
            .iter()
            .map(|account| account.lost(|own| own == loss))
            .sum::<f64>();
        deductions.push(Deduction {
            points: rounded(before - rounded(left, 3), 3),
            reason: reason(loss, accounts, verdict),
        });
    }
    deductions
}

fn reason(loss: Loss, accounts: &[Account], verdict: &Verdict) -> String {
    let charges = accounts.iter().flat_map(|account| &account.charges);
    let worst = charges
        .filter(|charge| charge.loss == loss)
        .map(|charge| charge.seriousness)
        .max();
    match loss {
        Loss::Fault(number) if verdict.faults[number].unwritten => {
            format!("{}: not written yet", verdict.faults[number].group)
        }
        Loss::Fault(number) => {
            let fault = &verdict.faults[number];
            let kind = match worst {
                Some(Seriousness::Slip) => " (a slip, charged once)",
                Some(Seriousness::Algorithm) => {
                    " (the algorithm is wrong, or too slow for a small maze)"
                }
                _ => "",
            };
            format!(
                "{}: {}, in \"{}\"{kind}",
                fault.group, fault.details.kind, fault.details.case
            )
        }
        Loss::HiddenMaze => "hidden mazes that were not solved".into(),
        Loss::OutOfTime => "what was not checked when the time ran out".into(),
        Loss::NotAttempted => "what was not attempted".into(),
    }
}
