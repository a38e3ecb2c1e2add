//! Naming a setting in a message.
//!
//! A programmer changes a setting by calling a method, and a user of the command by giving a flag.
//! So a message that offers a setting builds a [`Setting`], and a [`Naming`] puts it into words.

use std::fmt;

/// A method of a builder such as `Reader` or `Generator`, perhaps with a value for it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Setting {
    pub method: &'static str,
    pub value: Option<Value>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Value {
    Number(usize),
    Char(char),
    Room(usize, usize),
    /// A variant of an enum: its Rust path, as in `Format::Tiles`, and its name, as in `tiles`.
    Choice(String, &'static str),
}

impl Setting {
    pub fn new(method: &'static str) -> Setting {
        Setting { method, value: None }
    }

    pub fn with(method: &'static str, value: Value) -> Setting {
        Setting { method, value: Some(value) }
    }
}

/// Puts settings into words. The default writes method calls, and the command has its own.
#[derive(Clone, Copy)]
pub(crate) struct Naming(pub fn(&Setting) -> String);

impl Naming {
    pub fn name(self, setting: &Setting) -> String {
        (self.0)(setting)
    }
}

impl Default for Naming {
    fn default() -> Naming {
        Naming(|Setting { method, value }| match value {
            None => format!("`{method}`"),
            Some(Value::Number(number)) => format!("`{method}({number})`"),
            Some(Value::Char(c)) => format!("`{method}({c:?})`"),
            Some(Value::Room(row, col)) => format!("`{method}(({row}, {col}))`"),
            Some(Value::Choice(path, _)) => format!("`{method}({path})`"),
        })
    }
}

/// The wording of messages is no part of a value, so all namings are equal.
impl PartialEq for Naming {
    fn eq(&self, _: &Naming) -> bool {
        true
    }
}

impl Eq for Naming {}

impl fmt::Debug for Naming {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Naming")
    }
}
