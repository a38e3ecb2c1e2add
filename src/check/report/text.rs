//! Laying out the text of a report.

pub fn side_by_side(pictures: &[(String, String)]) -> String {
    let mut lines: Vec<String> = Vec::new();
    let mut margin = 0;
    for (title, picture) in pictures {
        for (index, part) in std::iter::once(title.as_str()).chain(picture.lines()).enumerate() {
            lines.resize(lines.len().max(index + 1), String::new());
            lines[index] = format!("{:margin$}{part}", lines[index]);
        }
        margin = lines.iter().map(String::len).max().unwrap_or(0) + 4;
    }
    lines.join("\n")
}

pub fn wrapped(text: &str) -> String {
    let mut lines = vec![String::new()];
    for word in text.split(' ') {
        match lines.last_mut() {
            Some(line) if line.is_empty() => *line = word.into(),
            Some(line) if line.len() + word.len() < 80 => *line += &format!(" {word}"),
            _ => lines.push(word.into()),
        }
    }
    lines.join("\n")
}

pub fn indented(text: &str) -> String {
    text.lines()
        .map(|line| format!("    {line}").trim_end().to_owned())
        .collect::<Vec<_>>()
        .join("\n")
}
