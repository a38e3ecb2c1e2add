//! What each fault costs. A mark follows how serious a fault is, and not how many cases it touches.
//!
//! A skill that fails loses its points. Two rules then correct that: a slip has a greatest cost,
//! and each fault has a least one, which is high for a wrong algorithm.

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
    /// By its place among the report's faults.
    Fault(usize),
    HiddenMaze,
    OutOfTime,
    NotAttempted,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[cfg_attr(feature = "cli", derive(serde::Serialize, serde::Deserialize))]
pub enum Seriousness {
    /// The skill passes once the fault is mended.
    Slip,
    Ordinary,
    /// It runs out of time or memory, though it can finish small mazes.
    TooSlow,
    /// The search itself is wrong, or cannot finish a small maze.
    Algorithm,
}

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
    pub part: usize,
    pub points: f64,
    pub charges: Vec<Charge>,
    /// What [`settle`] took, and why.
    pub losses: Vec<(Loss, f64)>,
}

impl Account {
    pub fn new(part: usize, points: f64, charges: &[Charge]) -> Account {
        Account {
            part,
            points,
            charges: charges.to_vec(),
            losses: Vec::new(),
        }
    }

    pub fn earned(&self) -> f64 {
        (self.points - self.lost(|_| true)).max(0.0)
    }

    pub fn lost(&self, counts: impl Fn(Loss) -> bool) -> f64 {
        let counted = self.losses.iter().filter(|&&(loss, _)| counts(loss));
        counted.fold(0.0, |sum, (_, points)| sum + points)
    }

    fn take(&mut self, loss: Loss, points: f64) {
        self.losses.push((loss, points.min(self.earned())));
    }
}

/// Turns the charges into losses.
pub fn settle(accounts: &mut [Account]) {
    let mut charges: Vec<Charge> = accounts.iter().flat_map(|it| it.charges.clone()).collect();
    // Slips come last, and take only from the skills that nothing else has failed.
    charges.sort_by_key(|charge| {
        (
            charge.seriousness == Seriousness::Slip,
            charge.loss,
            charge.seriousness,
        )
    });
    charges.dedup();

    let total: f64 = accounts.iter().map(|account| account.points).sum();
    for charge in &charges {
        let most = match charge.seriousness {
            Seriousness::Slip => MOST_FOR_A_SLIP * total,
            _ => total,
        };
        take_evenly(
            accounts,
            |account| account.charges.contains(charge),
            charge.loss,
            most,
        );
    }

    for charge in &charges {
        for part in [1, 2] {
            top_up(accounts, charge, part);
        }
    }
}

/// If a fault has cost a part less than its least, takes the rest from that part's other skills.
fn top_up(accounts: &mut [Account], charge: &Charge, part: usize) {
    let least_share = match (charge.loss, charge.seriousness) {
        (_, Seriousness::Algorithm) => LEAST_FOR_AN_ALGORITHM,
        (_, Seriousness::TooSlow) => LEAST_FOR_SLOWNESS,
        (Loss::Fault(_), _) => LEAST_FOR_A_FAULT,
        _ => return,
    };
    let in_part: Vec<&Account> = accounts.iter().filter(|it| it.part == part).collect();
    // A skill that the user has given no points is one that they do not want to count.
    if !in_part
        .iter()
        .any(|it| it.points > 0.0 && it.charges.contains(charge))
    {
        return;
    }

    let points: f64 = in_part.iter().map(|it| it.points).sum();
    let lost: f64 = in_part
        .iter()
        .map(|it| it.lost(|loss| loss == charge.loss))
        .sum();
    take_evenly(
        accounts,
        |it| it.part == part,
        charge.loss,
        least_share * points - lost,
    );
}

/// Takes up to `most` points in all, as the same share of what each of some skills has left.
fn take_evenly(accounts: &mut [Account], pays: impl Fn(&Account) -> bool, loss: Loss, most: f64) {
    let paying: Vec<&mut Account> = accounts.iter_mut().filter(|it| pays(it)).collect();
    let left: f64 = paying.iter().map(|account| account.earned()).sum();
    if most <= 0.0 || left <= 0.0 {
        return;
    }
    for account in paying {
        account.take(loss, account.earned() * (most / left));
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
