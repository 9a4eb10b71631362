//! The player's choices, and their file.
//!
//! The file's lines are kept as they are, and a change rewrites only its own. So comments, and keys that only
//! another release knows, outlast every write.

use std::fmt;

use masmorra_core::ParseError;
use masmorra_core::text::{self, quoted};
use masmorra_scene::Language;

use super::rejection::Rejection;

const HEADING: &str = "masmorra settings";
const FORMAT_VERSION: u32 = 1;
/// Settings are looked up in the file's lines for every picture, so there must be few.
const MAX_FILE_BYTES: usize = 16 << 10;
const SWITCH: &[(&str, bool)] = &[("off", false), ("on", true)];

/// `None` follows the system.
pub(in crate::shell) const LANGUAGE: Setting<Option<Language>> = Setting {
    key: "language",
    default: None,
    read: |value| match Language::of_locale(value) {
        None if !value.eq_ignore_ascii_case("auto") => Err("language is `auto`, `en` or `pt`".to_owned()),
        language => Ok(language),
    },
    write: |language| language.map_or("auto", Language::tag).to_owned(),
};
pub(in crate::shell) const SOUND: Setting<bool> = switch("sound");
pub(in crate::shell) const MUSIC: Setting<bool> = switch("music");
pub(crate) const ANIMATION: Setting<bool> = switch("animation");
pub(in crate::shell) const NOTIFICATIONS: Setting<bool> =
    Setting { default: false, ..switch("notifications") };
pub(super) const OF_THE_SHELL: &[&dyn AnySetting] = &[&LANGUAGE, &SOUND, &MUSIC, &ANIMATION, &NOTIFICATIONS];

/// One choice: its key in the file, and how its value is written there.
pub(crate) struct Setting<T> {
    pub(crate) key: &'static str,
    pub(crate) default: T,
    pub(crate) read: fn(&str) -> Result<T, String>,
    /// An empty value removes the line.
    pub(crate) write: fn(&T) -> String,
}

/// A setting of any type.
pub(crate) trait AnySetting {
    fn key(&self) -> &'static str;

    /// What is wrong with this value, if anything.
    fn check(&self, value: &str) -> Result<(), String>;
}

/// A line that sets nothing.
pub(super) enum OddLine {
    UnknownKey { line: usize, key: String },
    InvalidValue { line: usize, cause: String },
}

#[derive(Clone, Default)]
pub(crate) struct Settings {
    lines: Vec<String>,
}

/// A setting that is `on` or `off`, and at first on.
pub(crate) const fn switch(key: &'static str) -> Setting<bool> {
    Setting {
        key,
        default: true,
        read: |value| one_of(value, SWITCH),
        write: |&is_on| SWITCH[usize::from(is_on)].0.to_owned(),
    }
}

/// Reads a value that is one of some words, in any letter case.
pub(crate) fn one_of<T: Copy>(value: &str, choices: &[(&str, T)]) -> Result<T, String> {
    match choices.iter().find(|(word, _)| word.eq_ignore_ascii_case(value)) {
        Some(&(_, choice)) => Ok(choice),
        None => {
            let words: Vec<String> = choices.iter().map(|(word, _)| quoted(word)).collect();
            Err(format!("it is {}, not {}", words.join(" or "), quoted(value)))
        }
    }
}

impl<T> AnySetting for Setting<T> {
    fn key(&self) -> &'static str {
        self.key
    }

    fn check(&self, value: &str) -> Result<(), String> {
        (self.read)(value).map(drop)
    }
}

impl Settings {
    pub(super) fn read(file: &str) -> Result<Self, Rejection> {
        if file.len() > MAX_FILE_BYTES {
            return Err(Rejection::Invalid(ParseError::new(1, 1, "settings take at most 16 KiB")));
        }
        match text::lines(file).find_map(|line| version_in(line.text)) {
            Some(version) if version > FORMAT_VERSION => return Err(Rejection::Newer),
            None if file.contains('\0') => {
                return Err(Rejection::Invalid(ParseError::new(1, 1, "this is not text")));
            }
            _ => {}
        }
        Ok(Self { lines: text::lines(file).map(|line| line.text.to_owned()).collect() })
    }

    /// The last valid value under the setting's key, or else its default.
    pub(crate) fn get<T: Clone>(&self, setting: &Setting<T>) -> T {
        let assignments = self.lines.iter().rev().filter_map(|line| Assignment::in_line(line));
        let values = assignments.filter(|each| each.is_for(setting)).map(|each| each.value_for(setting));
        let mut legible = values.filter(|value| text::first_garbled(value).is_none());
        legible.find_map(|value| (setting.read)(value).ok()).unwrap_or_else(|| setting.default.clone())
    }

    pub(super) fn set<T>(&mut self, setting: &Setting<T>, value: &T) {
        let is_its_line = |line: &String| Assignment::in_line(line).is_some_and(|each| each.is_for(setting));
        let place = self.lines.iter().position(is_its_line).unwrap_or(self.lines.len());
        let assignment = self.lines.get(place).and_then(|line| Assignment::in_line(line));
        let comment = assignment.map(|each| each.comment_for(setting)).unwrap_or_default().to_owned();
        self.lines.retain(|line| !is_its_line(line));

        let value = (setting.write)(value);
        if !value.is_empty() {
            // Or the value's own first sign would read as the separator.
            let separator = if value.starts_with(['=', ':']) { " = " } else { " " };
            self.lines.insert(place, format!("{}{separator}{value}{comment}", setting.key));
        }
    }

    pub(super) fn odd_lines(&self, known: &[&dyn AnySetting]) -> Vec<OddLine> {
        let mut odd = Vec::new();
        for (line, text) in (1..).zip(&self.lines) {
            let Some(assignment) = Assignment::in_line(text) else { continue };
            match known.iter().find(|&&setting| assignment.is_for(setting)) {
                None => odd.push(OddLine::UnknownKey { line, key: quoted(assignment.key) }),
                Some(&setting) => {
                    let value = assignment.value_for(setting);
                    if text::first_garbled(value).is_some() {
                        odd.push(OddLine::InvalidValue { line, cause: text::NOT_UTF8.to_owned() });
                    } else if let Err(cause) = setting.check(value) {
                        odd.push(OddLine::InvalidValue { line, cause });
                    }
                }
            }
        }
        odd
    }
}

impl fmt::Display for Settings {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if !self.lines.iter().any(|line| version_in(line).is_some()) {
            writeln!(f, "{HEADING} {FORMAT_VERSION}")?;
        }
        self.lines.iter().try_for_each(|line| writeln!(f, "{line}"))
    }
}

/// The format's version, if this line is the heading.
fn version_in(line: &str) -> Option<u32> {
    let mut words = line.split_whitespace();
    for expected in HEADING.split(' ') {
        if !words.next()?.eq_ignore_ascii_case(expected) {
            return None;
        }
    }
    words.next()?.parse().ok()
}

/// A line such as `sound off`, `sound = off` or `sound: off  # at work`.
#[derive(Clone, Copy)]
struct Assignment<'a> {
    key: &'a str,
    /// All that follows the key.
    rest: &'a str,
}

impl<'a> Assignment<'a> {
    /// `None` for a blank line, a comment or the heading.
    fn in_line(line: &'a str) -> Option<Self> {
        let line = line.trim();
        if line.is_empty() || line.starts_with('#') || version_in(line).is_some() {
            return None;
        }
        let ends_key = |letter: char| letter.is_whitespace() || letter == '=' || letter == ':';
        let (key, rest) = line.split_at(line.find(ends_key).unwrap_or(line.len()));
        Some(Self { key, rest })
    }

    fn is_for(self, setting: &dyn AnySetting) -> bool {
        self.key.eq_ignore_ascii_case(setting.key())
    }

    /// A name may hold any sign, so a `#` begins a comment only where the setting does not take it as part of
    /// its value, or where it stands alone in a line with a separator. The same goes for a separator that touches the value and not the key, as in `name-a =D`.
    fn value_for(self, setting: &dyn AnySetting) -> &'a str {
        let whole = self.rest.trim_start();
        let value = match whole.strip_prefix(['=', ':']) {
            Some(after) => {
                let touches_only_the_value =
                    whole.len() < self.rest.len() && after.starts_with(|sign| sign != ' ');
                if touches_only_the_value && setting.check(whole).is_ok() {
                    whole
                } else {
                    after.trim_start()
                }
            }
            None => whole,
        };
        if let Some((before, _)) = value.split_once('#')
            && setting.check(value).is_err()
        {
            return before.trim_end();
        }
        match value.split_once(" # ") {
            Some((before, _)) if value.len() < whole.len() => before.trim_end(),
            _ => value,
        }
    }

    /// The comment at the line's end, with the space before it.
    fn comment_for(self, setting: &dyn AnySetting) -> &'a str {
        match self.rest.split_once('#') {
            Some((before, _)) if !self.value_for(setting).contains('#') => {
                &self.rest[before.trim_end().len()..]
            }
            _ => "",
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const NAME: Setting<String> = Setting {
        key: "name",
        default: String::new(),
        read: |value| Ok(value.to_owned()),
        write: String::clone,
    };

    fn settings(file: &str) -> Settings {
        Settings::read(file).ok().unwrap()
    }

    #[test]
    fn every_way_of_writing_a_line_reads_alike() {
        for line in
            ["sound off", "Sound\tOFF", "sound = off", "sound=off", "sound =off", "sound: off # at work"]
        {
            let settings = settings(&format!("# Mine\r\n\r\n  {line}  \r\n"));
            assert!(!settings.get(&SOUND), "{line}");
            assert!(settings.odd_lines(OF_THE_SHELL).is_empty(), "{line}");
        }
    }

    #[test]
    fn a_change_touches_only_its_own_line() {
        let mut settings = settings("masmorra settings 1\n# Mine\nsound = off  # at work\nvolume 5\n");
        settings.set(&SOUND, &true);
        settings.set(&ANIMATION, &false);
        assert_eq!(
            settings.to_string(),
            "masmorra settings 1\n# Mine\nsound on  # at work\nvolume 5\nanimation off\n"
        );
    }

    #[test]
    fn a_name_in_another_encoding_is_reported_and_not_used() {
        let settings = settings(&text::decode(b"name Jo\xe3o"));
        assert_eq!(settings.get(&NAME), "");
        let odd = settings.odd_lines(&[&NAME]);
        assert!(matches!(&odd[..], [OddLine::InvalidValue { line: 1, cause }] if cause.contains("UTF-8")));
    }

    #[test]
    fn a_name_keeps_its_signs() {
        assert_eq!(settings("name =D").get(&NAME), "=D");
        assert_eq!(settings("name = Ana   # me").get(&NAME), "Ana");
        for name in ["Ana #1", "=D", "= Ana", "=", ":)", "#"] {
            let mut written = settings("name Rui #2");
            written.set(&NAME, &name.to_owned());
            assert_eq!(settings(&written.to_string()).get(&NAME), name);
        }
    }
}
