//! The pieces of HTML that every page shares.

use crate::text::markup;

/// A whole page. The title is plain text, the body is HTML, and the script is JavaScript.
pub(crate) fn page(title: &str, body: &str, script: &str) -> String {
    let title = markup(title);
    let style = include_str!("page.css");
    let drawing = include_str!("drawing.js");
    let player = include_str!("player.js");
    format!(
        r#"<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<link rel="icon" href="data:,">
<title>{title} · powermaze</title>
<style>
{style}</style>
</head>
<body>
<h1>{title}</h1>
{body}<noscript>The pictures and controls need JavaScript.</noscript>
<script>
"use strict";
{drawing}
{player}
{script}</script>
</body>
</html>
"#
    )
}

/// The bar of controls that `Player` in `player.js` works with. `own_sliders` is HTML for the
/// sliders that only this page has.
pub(crate) fn controls(own_sliders: &str) -> String {
    format!(include_str!("player.html"), own_sliders = own_sliders)
}

/// The element that holds a page's data. The JSON must come from [`crate::text::json`], whose
/// strings cannot end the element early.
pub(crate) fn data_element(json: &str) -> String {
    format!("<script type=\"application/json\">{json}</script>\n")
}

/// The key to a page's pictures: a list of marks, each with its meaning. Both are plain text.
pub(crate) fn key(entries: &[(&str, &str)]) -> String {
    let mut html = String::from("<ul class=\"marks\" aria-label=\"Key to the marks\">\n");
    for (mark, meaning) in entries {
        html += &format!("  <li><b>{}:</b> {}</li>\n", markup(mark), markup(meaning));
    }
    html + "</ul>"
}

/// A sentence that says how a length is counted.
pub(crate) fn cost_of_moves(wall_cost: usize) -> String {
    format!("An open move adds 1 to the length, and crossing a wall adds {wall_cost}.")
}
