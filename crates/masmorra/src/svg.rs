//! What the plots share: the top of the picture, and text that stays text in it.

use std::io::{self, Write};

/// The left edge of the heading.
pub(crate) const MARGIN: f64 = 24.0;

/// Opens a white picture with its title, and a line under it that says how to read it.
pub(crate) fn begin(
    out: &mut dyn Write,
    (width, height): (f64, f64),
    title: &str,
    key: &str,
) -> io::Result<()> {
    writeln!(
        out,
        r##"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}" font-family="Helvetica, Arial, DejaVu Sans, sans-serif" font-size="13" fill="#222">
<title>{}</title>
<rect width="100%" height="100%" fill="white"/>"##,
        escaped(title)
    )?;
    text(out, (MARGIN, 30.0), r#"font-size="18" font-weight="bold""#, title)?;
    text(out, (MARGIN, 50.0), r##"fill="#555""##, key)
}

pub(crate) fn text(out: &mut dyn Write, (x, y): (f64, f64), style: &str, words: &str) -> io::Result<()> {
    writeln!(out, r#"<text x="{x:.1}" y="{y:.1}" {style}>{}</text>"#, escaped(words))
}

fn escaped(words: &str) -> String {
    words.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}
