//! The web pages: whether their data is true, and whether they show it in a browser.

mod carving;
#[cfg(feature = "cli")]
mod explorer;
#[cfg(all(feature = "cli", unix))]
mod in_browser;

use serde_json::Value;

/// The JSON that a page's script draws.
fn data(page: &str) -> Value {
    let json = page.split("application/json\">").nth(1).unwrap();
    serde_json::from_str(json.split("</script>").next().unwrap()).unwrap()
}
