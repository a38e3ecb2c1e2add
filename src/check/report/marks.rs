//! What each fault costs. A mark follows how serious a fault is, and not how many cases it touches.
//!
//! The engine puts a [`Charge`] on each skill that does not pass, and [`settle`] turns the charges into
//! lost points. A skill that fails loses all its points. By itself that would be unfair in two ways, so
//! two rules correct it:
//!
//! - A slip, such as lengths that are one too high, can fail every skill. So its cost has a maximum.
//! - A wrong algorithm may fail only one small skill. So each fault's cost has a minimum, which is high
//!   for a wrong algorithm.

/// A slip costs at most this share of the whole mark.
const MOST_FOR_A_SLIP: f64 = 0.1;
/// A wrong algorithm costs at least this share of each part that has it. It is then always worse
/// than a slip, and better than no attempt.
const LEAST_FOR_AN_ALGORITHM: f64 = 0.4;
/// Running out of time or memory costs at least this share of each part that does.
const LEAST_FOR_SLOWNESS: f64 = 0.05;
/// Any other fault costs at least this share of its part, even if another fault fails the same skills.
const LEAST_FOR_A_FAULT: f64 = 0.005;

/// Why a skill loses points.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[cfg_attr(feature = "cli", derive(serde::Serialize, serde::Deserialize))]
pub enum Loss {
    /// A fault, by its index among the report's faults.
    Fault(usize),
    /// A hidden maze was not solved. The report may not say more, so this is not among its faults.
    HiddenMaze,
    /// The time for the whole check ran out first.
    OutOfTime,
    /// The solver does not have the skill's part of the assignment.
    NotAttempted,
}

/// How serious a fault is, from the least to the most. It decides the limits on the fault's cost.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[cfg_attr(feature = "cli", derive(serde::Serialize, serde::Deserialize))]
pub enum Seriousness {
    /// The skill passes once the checker corrects for the fault.
    Slip,
    /// None of the others.
    Ordinary,
    /// It runs out of time or memory, though it can finish small mazes.
    TooSlow,
    /// The search itself is wrong, or cannot finish a small maze.
    Algorithm,
}

/// One reason for a skill to lose points, before it is known how many.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "cli", derive(serde::Serialize, serde::Deserialize))]
pub struct Charge {
    pub loss: Loss,
    pub seriousness: Seriousness,
}

impl From<Loss> for Charge {
    fn from(loss: Loss) -> Charge {
        Charge {
            loss,
            seriousness: Seriousness::Ordinary,
        }
    }
}

/// The points of one skill, and where they went.
#[derive(Clone, Debug)]
pub struct Account {
    /// The part of the assignment, 1 or 2.
    pub part: usize,
    /// What the skill is worth.
    pub points: f64,
    pub charges: Vec<Charge>,
    /// Each reason for which [`settle`] took points, and how many it took.
    pub losses: Vec<(Loss, f64)>,
}

impl Account {
    /// An account that has lost nothing yet.
    pub fn new(part: usize, points: f64, charges: &[Charge]) -> Account {
        Account {
            part,
            points,
            charges: charges.to_vec(),
            losses: Vec::new(),
        }
    }

    /// The points that are left.
    pub fn earned(&self) -> f64 {
        (self.points - self.lost(|_| true)).max(0.0)
    }

    /// The points that were lost for the reasons that `counts` picks.
    pub fn lost(&self, counts: impl Fn(Loss) -> bool) -> f64 {
        let counted = self.losses.iter().filter(|&&(loss, _)| counts(loss));
        // `sum` would give -0.0 for no losses, and that would be printed with its sign.
        counted.fold(0.0, |sum, (_, points)| sum + points)
    }

    /// Takes points, but no more than are left.
    fn take(&mut self, loss: Loss, points: f64) {
        self.losses.push((loss, points.min(self.earned())));
    }
}

/// Turns the charges into losses. `accounts` are those of all the skills of one solver.
pub fn settle(accounts: &mut [Account]) {
    let charges = distinct_charges(accounts);
    let total: f64 = accounts.iter().map(|account| account.points).sum();

    // First, each fault takes from the skills that it is charged to.
    for charge in &charges {
        let most = match charge.seriousness {
            Seriousness::Slip => MOST_FOR_A_SLIP * total,
            _ => total,
        };
        let charged = accounts
            .iter_mut()
            .filter(|account| account.charges.contains(charge));
        take_evenly(charged.collect(), charge.loss, most);
    }

    // Then a fault that has cost too little takes from the other skills too.
    for charge in &charges {
        for part in [1, 2] {
            let in_part = accounts.iter_mut().filter(|account| account.part == part);
            raise_to_minimum(in_part.collect(), charge);
        }
    }
}

/// Each charge once, in the order in which they take points. Slips come last, so that they take only
/// from the skills that nothing else has failed.
fn distinct_charges(accounts: &[Account]) -> Vec<Charge> {
    let mut charges: Vec<Charge> = Vec::new();
    for account in accounts {
        charges.extend(&account.charges);
    }

    charges.sort_by_key(|charge| {
        let is_slip = charge.seriousness == Seriousness::Slip;
        (is_slip, charge.loss, charge.seriousness)
    });
    charges.dedup();
    charges
}

/// If a fault has cost one part less than its minimum, takes the rest from all of that part's skills.
fn raise_to_minimum(in_part: Vec<&mut Account>, charge: &Charge) {
    let least_share = match (charge.loss, charge.seriousness) {
        (_, Seriousness::Algorithm) => LEAST_FOR_AN_ALGORITHM,
        (_, Seriousness::TooSlow) => LEAST_FOR_SLOWNESS,
        (Loss::Fault(_), _) => LEAST_FOR_A_FAULT,
        _ => return,
    };

    // A skill that the user has given no points is one that they do not want to count.
    let part_has_fault = in_part
        .iter()
        .any(|account| account.points > 0.0 && account.charges.contains(charge));
    if !part_has_fault {
        return;
    }

    let points: f64 = in_part.iter().map(|account| account.points).sum();
    let lost: f64 = in_part
        .iter()
        .map(|account| account.lost(|loss| loss == charge.loss))
        .sum();
    take_evenly(in_part, charge.loss, least_share * points - lost);
}

/// Takes up to `most` points in all. Each account pays the same share of what it has left.
fn take_evenly(accounts: Vec<&mut Account>, loss: Loss, most: f64) {
    let left: f64 = accounts.iter().map(|account| account.earned()).sum();
    if most <= 0.0 || left <= 0.0 {
        return;
    }

    let share = most / left;
    for account in accounts {
        account.take(loss, account.earned() * share);
    }
}

#[cfg(test)]
mod tests {
    use super::Seriousness::{Algorithm, Ordinary, Slip};
    use super::*;

    /// The points that four skills keep. Each part has one of 45 points and one of 5.
    fn kept(charges: [&[(usize, Seriousness)]; 4]) -> [f64; 4] {
        let mut accounts = [0, 1, 2, 3].map(|skill| {
            let mut account = Account::new(1 + skill / 2, [45.0, 5.0][skill % 2], &[]);
            for &(fault, seriousness) in charges[skill] {
                let loss = Loss::Fault(fault);
                account.charges.push(Charge { loss, seriousness });
            }
            account
        });
        settle(&mut accounts);
        accounts.map(|account| (account.earned() * 1e6).round() / 1e6)
    }

    #[test]
    fn a_slip_costs_a_tenth_at_most() {
        let slip = &[(0, Slip)];
        assert_eq!(kept([slip, slip, slip, slip]), [40.5, 4.5, 40.5, 4.5]);
        assert_eq!(kept([&[], slip, &[], &[]]), [45.0, 0.0, 45.0, 5.0]);
    }

    #[test]
    fn a_wrong_algorithm_costs_two_fifths_of_its_own_part_at_least() {
        assert_eq!(
            kept([&[], &[], &[], &[(0, Algorithm)]]),
            [45.0, 5.0, 30.0, 0.0]
        );
        assert_eq!(
            kept([&[], &[], &[(0, Algorithm)], &[]]),
            [45.0, 5.0, 0.0, 5.0]
        );
    }

    #[test]
    fn a_second_fault_in_one_skill_is_not_free() {
        let both = &[(0, Slip), (1, Ordinary)];
        assert_eq!(kept([&[], both, &[], &[]]), [44.75, 0.0, 45.0, 5.0]);
    }
}
