//! What each group is worth.

use crate::check::Group;

pub struct Scheme {
    /// The groups that are checked, with their points.
    pub points: Vec<(Group, f64)>,
    /// A group earns the share of its skills that pass, and not all or nothing.
    pub partial: bool,
    /// Work that gave no answer gets 0, and not a blank.
    pub zero_unrun: bool,
}

impl Scheme {
    /// A group with no weight is worth 1 point. If it has several, the last one counts.
    pub fn new(groups: &[Group], weights: &[(Group, f64)], partial: bool) -> Scheme {
        let points = |group| {
            weights
                .iter()
                .rfind(|weight| weight.0 == group)
                .map_or(1.0, |weight| weight.1)
        };
        Scheme {
            points: groups.iter().map(|&group| (group, points(group))).collect(),
            partial,
            zero_unrun: false,
        }
    }

    pub fn total(&self) -> f64 {
        rounded(self.points.iter().map(|&(_, points)| points).sum(), 6)
    }

    /// Whether a score is simply the number of groups that passed.
    pub fn counts_groups(&self) -> bool {
        !self.partial && self.points.iter().all(|&(_, points)| points == 1.0)
    }
}

/// Rounds to some decimal places, so that 0.1 and 0.2 add up to 0.3.
pub fn rounded(number: f64, places: i32) -> f64 {
    let scale = 10f64.powi(places);
    (number * scale).round() / scale
}
