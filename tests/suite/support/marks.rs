//! Reading the marks that `grade --json` prints.

use serde_json::Value;

use super::assert_has;
use super::run::Ran;

/// What `grade --json` printed.
pub struct Marks(pub Value);

impl Marks {
    pub fn of(ran: Ran) -> Marks {
        Marks(ran.json()["submissions"].take())
    }

    #[track_caller]
    pub fn row(&self, name: &str) -> &Value {
        let found = self
            .0
            .as_array()
            .unwrap()
            .iter()
            .find(|row| row["name"] == name);
        found.unwrap_or_else(|| panic!("{name} has no row in {:#}", self.0))
    }

    #[track_caller]
    pub fn assert_full(&self, name: &str) {
        let row = self.row(name);
        assert!(
            row["passed"] == true && row["score"] == row["max_score"],
            "{row:#}"
        );
    }

    /// It has no score, and the reason has these words and names no file of ours.
    #[track_caller]
    pub fn assert_blank(&self, name: &str, words: &str) {
        let row = self.row(name);
        assert!(row["score"].is_null(), "{row:#}");
        assert_json_has(&row["error"], words);
        assert!(
            !row["error"]
                .to_string()
                .to_lowercase()
                .contains("powermaze_adapter"),
            "{row:#}"
        );
    }

    /// The first failure of a submission that was run.
    #[track_caller]
    pub fn failure(&self, name: &str) -> &Value {
        let row = self.row(name);
        let mut failures = row["groups"]
            .as_array()
            .unwrap()
            .iter()
            .map(|group| &group["failure"]);
        failures
            .find(|failure| !failure.is_null())
            .unwrap_or_else(|| panic!("{row:#}"))
    }
}

/// The value, which is usually a string, has these words.
#[track_caller]
pub fn assert_json_has(value: &Value, words: &str) {
    match value.as_str() {
        Some(text) => assert_has(text, words),
        None => assert_has(&value.to_string(), words),
    }
}
