//! Running tests that are written in JavaScript in a real browser.
//!
//! The browser opens one local file, and reports through its console. It needs no server, and it
//! can look up no host.

use std::fs;
use std::io::{BufRead, BufReader, Read};
use std::os::unix::fs::MetadataExt;
use std::path::Path;
use std::process::{Command, Stdio};
use std::sync::mpsc::{self, Sender};
use std::time::Duration;

use serde_json::Value;

/// A browser that reports nothing for this long is stuck. No test waits for this time to pass.
const PATIENCE: Duration = Duration::from_secs(180);

/// What `browser.js` writes on both sides of each report, to set it apart from the browser's own log.
const MARK: &str = "@@";

#[derive(Clone, Copy, Debug)]
pub enum Browser {
    Chromium,
    Firefox,
}

impl Browser {
    /// Starts the browser once, and runs each `test(...)` of the script. `browser.js` has the
    /// functions that a script may call. The script sees `input` as `INPUT`.
    pub fn assert_passes(self, script: &str, input: &Value) {
        let folder = tempfile::tempdir().unwrap();
        let file = folder.path().join("tests.html");
        // A `</script>` inside the input would end the element.
        let input = input.to_string().replace('<', "\\u003c");
        let helpers = include_str!("browser.js");
        let html = format!(
            "<!doctype html><meta charset=\"utf-8\"><body>\n\
             <script>const INPUT = {input};\n{helpers}</script>\n<script>{script}</script>"
        );
        fs::write(&file, html).unwrap();

        let reports = self.reports(folder.path(), &file);
        let all = reports.join("\n");
        assert_eq!(reports.last().map(String::as_str), Some("done"), "{all}");
        let passed = reports.iter().filter(|line| line.starts_with("passed: "));
        assert_eq!(passed.count(), script.matches("\ntest(").count(), "\n{all}");
    }

    /// Opens the file, and collects its reports until the last one.
    fn reports(self, folder: &Path, file: &Path) -> Vec<String> {
        let mut command = match self {
            Browser::Chromium => chromium(folder),
            Browser::Firefox => firefox(folder),
        };
        let mut child = command
            .arg(format!("file://{}", file.display()))
            .env("HOME", folder)
            .env("TMPDIR", folder)
            .stdin(Stdio::null())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
            .spawn()
            .unwrap_or_else(|error| panic!("{self:?} did not start: {error}"));

        let (sender, receiver) = mpsc::channel();
        send_reports(child.stdout.take().unwrap(), sender.clone());
        send_reports(child.stderr.take().unwrap(), sender);
        let mut reports = Vec::new();
        while let Ok(report) = receiver.recv_timeout(PATIENCE) {
            let is_last = report == "done";
            reports.push(report);
            if is_last {
                break;
            }
        }

        child.kill().unwrap();
        child.wait().unwrap();
        reports
    }
}

/// Reads a browser's output on a thread, and sends on each report in it.
fn send_reports(output: impl Read + Send + 'static, sender: Sender<String>) {
    std::thread::spawn(move || {
        for line in BufReader::new(output).split(b'\n').map_while(Result::ok) {
            if let Some(report) = String::from_utf8_lossy(&line).split(MARK).nth(1) {
                // After the last report, nobody listens any more.
                let _ = sender.send(report.to_owned());
            }
        }
    });
}

fn chromium(folder: &Path) -> Command {
    let mut command = Command::new("chromium");
    command.arg(format!("--user-data-dir={}/profile", folder.display()));
    command.args([
        "--headless",
        "--enable-logging=stderr",
        "--disable-gpu",
        "--no-first-run",
        "--no-proxy-server",
        "--host-resolver-rules=MAP * ~NOTFOUND",
        "--disable-background-networking",
        "--disable-breakpad",
        "--disable-component-update",
        "--disable-domain-reliability",
        "--disable-quic",
        "--disable-sync",
        "--metrics-recording-only",
    ]);

    // Chromium does not start as root unless its sandbox is off.
    let is_root = folder.metadata().unwrap().uid() == 0;
    if is_root {
        command.arg("--no-sandbox");
    }
    command
}

fn firefox(folder: &Path) -> Command {
    let profile = folder.join("profile");
    fs::create_dir(&profile).unwrap();
    fs::write(profile.join("user.js"), include_str!("firefox.js")).unwrap();

    let mut command = Command::new("firefox-esr");
    command.env("MOZ_CRASHREPORTER_DISABLE", "1");
    command.args(["--headless", "--no-remote", "--profile"]);
    command.arg(profile);
    command
}
