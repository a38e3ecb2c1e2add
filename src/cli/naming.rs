//! Makes the library's messages speak of flags.

use crate::setting::{Naming, Setting, Value};
use crate::text::visible;

/// Writes a setting as it is typed in a shell. A flag has the name of its method.
pub const FLAGS: Naming = Naming(|Setting { method, value }| {
    let flag = format!("--{}", method.replace('_', "-"));
    match value {
        None => flag,
        Some(Value::Number(number)) => format!("{flag} {number}"),
        Some(Value::Char(c)) if c.is_ascii_alphanumeric() => format!("{flag} {c}"),
        Some(Value::Char('\'')) => format!("{flag} \"'\""),
        Some(Value::Char(c)) => format!("{flag} '{}'", visible(&c.to_string())),
        Some(Value::Room(row, col)) => format!("{flag} {row},{col}"),
        Some(Value::Choice(_, name)) => format!("{flag} {name}"),
    }
});
