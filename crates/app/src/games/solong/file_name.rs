//! A map's name, which is its file's name without the folders and the extension.

use masmorra_core::text::{is_unprintable, printable};
use masmorra_solong::{Code, Dialect, check};
use unicode_normalization::UnicodeNormalization;
use unicode_width::UnicodeWidthStr;

pub(super) const EXTENSION: &str = ".ber";
/// The most characters that fit the 255 bytes which file systems allow, in any script.
const MAX_CHARACTERS: usize = 60;

pub(super) fn without_folders(path: &str) -> &str {
    path.rsplit(['/', '\\']).next().unwrap_or(path)
}

/// Whether the check finds fault with the file's name. A pasted map has none to fault.
pub(super) fn is_wrong(path: &str) -> bool {
    let report = check(Some(without_folders(path)), "", &Dialect::default());
    !path.is_empty() && report.problems().iter().any(|problem| problem.code == Code::Name)
}

/// The name of the map in a file. It may be empty.
pub fn map_name(path: &str) -> String {
    let file_name = without_folders(path);
    let stem = file_name.rsplit_once('.').map_or(file_name, |(stem, _)| stem);
    // Windows hides extensions, so Notepad's `map.ber.txt` was meant as `map.ber`.
    without_extension(&sanitised(stem)).to_owned()
}

/// A map's name without the `.ber` that someone has given it, in any letter case, and with no space at its end.
pub(super) fn without_extension(name: &str) -> &str {
    let mut name = name.trim_end();
    while let Some((stem, extension)) = name.rsplit_once('.')
        && extension.eq_ignore_ascii_case(&EXTENSION[1..])
    {
        name = stem.trim_end();
    }
    name
}

/// Such as `cellar (2)`. A long name is cut, so that the number stays.
pub(super) fn numbered(name: &str, number: u32) -> String {
    let suffix = format!(" ({number})");
    let stem: String = name.chars().take(MAX_CHARACTERS - suffix.len()).collect();
    sanitised(&(stem + &suffix))
}

/// The name of the file for a map whose own name may be empty.
pub fn file_name(map_name: &str) -> String {
    let stem = if map_name.is_empty() { "map" } else { map_name };
    format!("{stem}{EXTENSION}")
}

/// As much of a text as every file system takes in a name. A space at the end stays, since more may be typed.
pub(super) fn sanitised(text: &str) -> String {
    let is_allowed = |letter: &char| !is_unprintable(*letter) && !r#"/\:*?"<>|"#.contains(*letter);
    let allowed: String = text.chars().filter(is_allowed).nfc().take(MAX_CHARACTERS).collect();
    // A dot in front would hide the file.
    allowed.trim_start_matches(|letter: char| letter == '.' || letter.is_whitespace()).to_owned()
}

/// Whether some file system would take two names for one.
pub(super) fn collide(one: &str, other: &str) -> bool {
    one.to_lowercase().nfc().eq(other.to_lowercase().nfc())
}

/// The end of a name or a path, which tells the most, cut to `columns` columns.
pub(super) fn tail(text: &str, columns: usize) -> String {
    const ELLIPSIS: &str = "...";
    let text = printable(text);
    if text.width() <= columns {
        return text;
    }
    let mut ends = text.char_indices().map(|(start, _)| &text[start..]);
    let end = ends.find(|end| end.width() + ELLIPSIS.len() <= columns).unwrap_or_default();
    format!("{ELLIPSIS}{end}")
}
