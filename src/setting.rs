//! Naming a setting in a message.
//!
//! A programmer changes a setting by calling a method, and a user of the command by giving a flag.
//! So a message that offers a setting builds a [`Setting`], and a [`Naming`] puts it into words.

use std::fmt;
use std::hash::{Hash, Hasher};

/// A method of a builder such as `Reader` or `Generator`, perhaps with a value for it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Setting {
    pub method: &'static str,
    pub value: Option<Value>,
    /// In the library it is not a method but an argument, such as `to` in `choose_ends`.
    pub is_argument: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Value {
    Number(usize),
    Char(char),
    Text(String),
    Room(usize, usize),
    /// A variant of an enum: its Rust path, as in `Format::Tiles`, and its name, as in `tiles`.
    Choice(String, &'static str),
}

impl Setting {
    pub fn new(method: &'static str) -> Setting {
        Setting { method, value: None, is_argument: false }
    }

    pub fn with(method: &'static str, value: Value) -> Setting {
        Setting { value: Some(value), ..Setting::new(method) }
    }

    pub fn argument(name: &'static str, value: Option<Value>) -> Setting {
        Setting { method: name, value, is_argument: true }
    }
}

/// Puts settings into words. The default writes method calls, and the command has its own.
#[derive(Clone, Copy)]
pub(crate) struct Naming(pub fn(&[Setting]) -> String);

impl Naming {
    pub fn name(self, setting: &Setting) -> String {
        self.name_all(std::slice::from_ref(setting))
    }

    /// Names settings that are given together.
    pub fn name_all(self, settings: &[Setting]) -> String {
        (self.0)(settings)
    }
}

impl Default for Naming {
    fn default() -> Naming {
        Naming(|settings| settings.iter().map(as_rust).collect::<Vec<_>>().join(" and "))
    }
}

fn as_rust(Setting { method, value, is_argument }: &Setting) -> String {
    let value = match value {
        None => return format!("`{method}`"),
        Some(Value::Number(number)) => number.to_string(),
        Some(Value::Char(c)) => format!("{c:?}"),
        Some(Value::Text(text)) => format!("{text:?}"),
        Some(Value::Room(row, col)) => format!("({row}, {col})"),
        Some(Value::Choice(path, _)) => path.clone(),
    };
    if *is_argument { format!("{value} as `{method}`") } else { format!("`{method}({value})`") }
}

/// The wording of messages is no part of a value, so all namings are equal.
impl PartialEq for Naming {
    fn eq(&self, _: &Naming) -> bool {
        true
    }
}

impl Eq for Naming {}

impl Hash for Naming {
    fn hash<H: Hasher>(&self, _: &mut H) {}
}

impl fmt::Debug for Naming {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Naming")
    }
}
