//! The shell that every web page shares. A page is one file, and needs no network.

use crate::text::markup;

/// A whole page. The title is text, and the other parts are HTML, CSS and JavaScript.
pub(crate) fn page(title: &str, body: &str, style: &str, script: &str) -> String {
    let (title, shared_style) = (markup(title), include_str!("page.css"));
    format!(
        r#"<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<link rel="icon" href="data:,">
<title>{title} · powermaze</title>
<style>
{shared_style}{style}</style>
</head>
<body>
<h1>{title}</h1>
{body}<noscript>The pictures and controls need JavaScript.</noscript>
<script>
{script}</script>
</body>
</html>
"#
    )
}
