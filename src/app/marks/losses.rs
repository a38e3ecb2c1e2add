//! Explains a mark: each loss of points, with the fault that caused it.

use std::collections::BTreeSet;

use serde::Serialize;

use super::scheme::{SCORE_DECIMALS, rounded};
use super::verdict::{FaultVerdict, Verdict};
use crate::check::{Account, Charge, Loss, Seriousness};

/// What one fault, or one other kind of loss, cost over all the skills.
#[derive(Serialize)]
pub struct Deduction {
    pub points: f64,
    pub reason: String,
}

/// The deductions of one student. They add up to exactly what the score lacks.
pub fn deductions(accounts: &[Account], verdict: &Verdict) -> Vec<Deduction> {
    let losses = BTreeSet::from_iter(all_charges(accounts).map(|charge| charge.loss));
    let mut points_left: f64 = accounts.iter().map(|account| account.points).sum();

    let mut deductions = Vec::new();
    for loss in losses {
        // Losses that were rounded one by one might not add up. So we round the running total,
        // and show how much that fell.
        let before = rounded(points_left, SCORE_DECIMALS);
        points_left -= points_lost_to(loss, accounts);
        let after = rounded(points_left, SCORE_DECIMALS);

        deductions.push(Deduction {
            points: rounded(before - after, SCORE_DECIMALS),
            reason: reason(loss, accounts, verdict),
        });
    }
    deductions
}

fn all_charges(accounts: &[Account]) -> impl Iterator<Item = &Charge> {
    accounts.iter().flat_map(|account| &account.charges)
}

fn points_lost_to(loss: Loss, accounts: &[Account]) -> f64 {
    accounts
        .iter()
        .map(|account| account.lost(|own| own == loss))
        .sum()
}

/// The words for a loss, in the student's report.
fn reason(loss: Loss, accounts: &[Account], verdict: &Verdict) -> String {
    match loss {
        Loss::Fault(index) => {
            // One fault can be a slip in one skill, and worse in another.
            let charges = all_charges(accounts).filter(|charge| charge.loss == loss);
            let worst = charges.map(|charge| charge.seriousness).max();
            describe_fault(&verdict.faults[index], worst)
        }
        Loss::HiddenMaze => "hidden mazes that were not solved".into(),
        Loss::OutOfTime => "what was not checked when the time ran out".into(),
        Loss::NotAttempted => "what was not attempted".into(),
    }
}

fn describe_fault(fault: &FaultVerdict, seriousness: Option<Seriousness>) -> String {
    if fault.unwritten {
        return format!("{}: not written yet", fault.group);
    }

    let remark = match seriousness {
        Some(Seriousness::Slip) => " (a slip, charged once)",
        Some(Seriousness::Algorithm) => " (the algorithm is wrong, or too slow for a small maze)",
        _ => "",
    };
    format!(
        "{}: {}, in \"{}\"{remark}",
        fault.group, fault.details.kind, fault.details.case
    )
}
