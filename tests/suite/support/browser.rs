//! Opening a page in Chromium.

use std::os::unix::fs::MetadataExt;
use std::process::Command;

/// Runs a script on the page in a frame as wide as a small phone, and ends with what all pages must do.
const DRIVER: &str = r#"<iframe src="page.html" width="320" height="700"></iframe><pre></pre><script>
onload = async () => {
  const page = frames[0].document, seen = [], pictures = new Set();
  const $ = (selector) => page.querySelector(selector);
  const say = (text) => seen.push(text);
  const wait = (time) => new Promise((resolve) => setTimeout(resolve, time));
  const slide = (selector, value) => { $(selector).value = value; $(selector).dispatchEvent(new Event("input")); };
  const note = (step) => {
    pictures.add([...page.querySelectorAll("canvas")].map((canvas) => canvas.toDataURL()).join());
    say(`${step}: ${$(".status").textContent} (${pictures.size} pictures so far)`);
  };
  const play = async () => { $(".play").click(); say($(".play").textContent); await wait(15000); note($(".play").textContent); };
  await wait(100);
  try { @SCRIPT@ } catch (error) { say(error); }
  const shown = (selector) => [...page.querySelectorAll(selector)].filter((element) => element.offsetParent);
  say(`focusable: ${shown("input, button").every((control) => (control.focus(), page.activeElement === control))}`);
  say(`fits: ${[page.documentElement, ...shown("p, pre:not(.picture)")].every((box) => box.scrollWidth <= box.clientWidth)}`);
  document.querySelector("pre").textContent = seen.join("\n");
};
</script>"#;

/// Gives what the script says about the page.
pub fn drive(page: &str, script: &str) -> String {
    let temporary = tempfile::tempdir().unwrap();
    let folder = temporary.path();
    std::fs::write(folder.join("page.html"), page).unwrap();
    std::fs::write(
        folder.join("driver.html"),
        DRIVER.replace("@SCRIPT@", script),
    )
    .unwrap();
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
