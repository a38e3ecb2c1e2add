//! Makes the library's messages speak of flags.

use crate::setting::{Naming, Setting, Value};
use crate::text::visible;

/// Writes settings as they are typed in a shell.
pub const FLAGS: Naming =
    Naming(|settings| settings.iter().map(as_flag).collect::<Vec<_>>().join(" "));

fn as_flag(Setting { method, value, .. }: &Setting) -> String {
    // A flag has the name of its method, except where the library needs a longer name.
    let flag = match *method {
        "wall_value" => "--wall".into(),
        "superpowers" => "--power".into(),
        _ => format!("--{}", method.replace('_', "-")),
    };
    match value {
        None => flag,
        Some(Value::Number(number)) => format!("{flag} {number}"),
        Some(Value::Char(c)) => format!("{flag} {}", quoted(&c.to_string())),
        Some(Value::Text(text)) => format!("{flag} {}", quoted(text)),
        Some(Value::Room(row, col)) => format!("{flag} {row},{col}"),
        Some(Value::Choice(_, name)) => format!("{flag} {name}"),
    }
}

/// The text as one word of a POSIX shell.
fn quoted(text: &str) -> String {
    if !text.is_empty() && text.chars().all(|c| c.is_ascii_alphanumeric()) {
        text.into()
    } else {
        format!("'{}'", visible(text).replace('\'', r"'\''"))
    }
}
