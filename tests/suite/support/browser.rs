//! Opening a page in Chromium.

use std::os::unix::fs::MetadataExt;
use std::path::Path;
use std::process::Command;

/// Opens `driver` beside the folder's pages, and gives what its script leaves in its `<pre>`.
pub fn drive(folder: &Path, driver: &str) -> String {
    std::fs::write(folder.join("driver.html"), driver).unwrap();
    let is_root = folder.metadata().unwrap().uid() == 0;
    let output = Command::new("chromium")
        .args([
            "--headless",
            "--disable-gpu",
            "--disable-quic",
            "--no-first-run",
            "--disable-sync",
        ])
        .args([
            "--disable-background-networking",
            "--disable-component-update",
        ])
        .args([
            "--allow-file-access-from-files",
            "--virtual-time-budget=20000",
            "--dump-dom",
        ])
        .args(is_root.then_some("--no-sandbox"))
        .arg(format!(
            "--user-data-dir={}",
            folder.join("profile").display()
        ))
        .arg(format!("file://{}", folder.join("driver.html").display()))
        .output()
        .unwrap();
    let dom = String::from_utf8(output.stdout).unwrap();
    dom.split("<pre>")
        .nth(1)
        .unwrap()
        .split("</pre>")
        .next()
        .unwrap()
        .into()
}
