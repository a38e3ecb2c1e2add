//! The *legend*: a role for every symbol, and where those came from.

use super::conventions::{Convention, Roles};
use crate::file::read::diagnostic::quoted;
use crate::file::read::settings::Role;
use crate::file::read::symbols::Symbols;

const IGNORED_PATH: &str =
    "ignored the path that is drawn in the maze; walls that it crosses stand";

#[derive(Clone, Copy)]
pub enum Source {
    Convention(&'static Convention),
    /// It is one of our own pictures, with a path drawn in it.
    DrawnPath,
    Usage,
}

pub struct Legend {
    /// For each of the [`Symbols::kinds`].
    pub roles: Vec<Role>,
    pub source: Source,
}

impl Legend {
    /// The legend, if every symbol has a role.
    pub(super) fn of(roles: &Roles, source: Source) -> Option<Legend> {
        let roles = roles.iter().copied().collect::<Option<_>>()?;
        Some(Legend { roles, source })
    }

    pub fn has_path(&self) -> bool {
        matches!(self.source, Source::DrawnPath)
    }

    /// The names of the symbols that have a role, apart from the space.
    pub fn names<'s>(&self, symbols: &'s Symbols, role: Role) -> Vec<&'s str> {
        let all = symbols.names().zip(&self.roles).skip(1);
        let with_role = all.filter(|(_, its_role)| **its_role == role);
        with_role.map(|(name, _)| name).collect()
    }

    /// What the user should be told about the legend, if anything.
    pub fn note(&self, symbols: &Symbols) -> Option<String> {
        let mut note = match self.source {
            Source::Convention(convention) if convention.is_ours() => return None,
            Source::Convention(other) => format!("read by the convention of {}:", other.name),
            Source::DrawnPath => return Some(IGNORED_PATH.into()),
            Source::Usage => "took the symbols that occur once for the ends:".into(),
        };
        for role in Role::NAMED {
            let names: Vec<String> = self.names(symbols, role).into_iter().map(quoted).collect();
            if !names.is_empty() {
                note += &format!(" the {} is {},", role.name(), names.join(" or "));
            }
        }
        Some(note.trim_end_matches(',').into())
    }
}
