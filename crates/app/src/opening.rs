//! What comes from outside: a link, a record, a map or a world.

use masmorra_core::link::{self, LinkError};
use masmorra_core::{ParseError, text};
use masmorra_solong::{Options, Report, Severity, check_text};
use masmorra_wumpus::{Setup, read_world};

use crate::texts::Texts;
use crate::{Explorer, Launch, Levels, MapFile, Mines, Recording};

const MOST_PROBLEMS_SHOWN: usize = 5;

/// What a text holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
#[non_exhaustive]
pub enum Format {
    Link,
    Record,
    Map,
    World,
}

impl Format {
    /// Goes by a file's name, which may be empty, and by how the text begins.
    pub fn of(name: &str, text: &str) -> Self {
        let first = text::words(text).next().map_or("", |word| word.text);
        // A UC Irvine world begins with its width, which has at most four digits and is followed by its height.
        let is_row = first.len() > 2
            && text::lines(text).find(|line| !line.is_blank()).is_some_and(|line| line.words().count() == 1);
        match first.chars().next() {
            _ if first.eq_ignore_ascii_case("masmorra") => Self::Record,
            _ if link::is_within(text) => Self::Link,
            _ if name.to_ascii_lowercase().ends_with(".ber") => Self::Map,
            Some('0' | '1') if is_row && read_world(text).is_err() => Self::Map,
            _ => Self::World,
        }
    }
}

/// What to open, if anything, and what to tell the player first, if anything.
pub(crate) struct Opening {
    pub(crate) launch: Option<Launch>,
    pub(crate) alert: Vec<String>,
}

impl Opening {
    /// The largest file that is opened. Reading a longer record would freeze the picture.
    pub(crate) const LARGEST: usize = 4 << 20;

    pub(crate) fn read(name: &str, bytes: &[u8], turn_based: bool, texts: &Texts) -> Self {
        if bytes.len() > Self::LARGEST {
            return Self::refused(say!(texts, "open-too-large"));
        }
        let text = text::decode(bytes);
        let place = |id, error: ParseError| {
            Self::refused(say!(texts, id, line = error.line, column = error.column, cause = error.cause))
        };
        let launch = match Format::of(name, &text) {
            Format::Map => return Self::map(&text, turn_based, texts),
            Format::Link => match link::decode(&text) {
                Ok(record) => {
                    Recording::load(&record).map(Launch::from).map_err(|error| place("open-bad-link", error))
                }
                Err(error) => Err(Self::refused(link_fault(error, texts))),
            },
            Format::Record => {
                Recording::load(&text).map(Launch::from).map_err(|error| place("open-bad-record", error))
            }
            Format::World => {
                let setup = read_world(&text).and_then(|(rules, world)| {
                    Setup::new(rules, world).map_err(|refused| ParseError::new(1, 1, refused))
                });
                let explore =
                    |setup| Launch::Wumpus { mines: Mines::given(setup), explorer: Explorer::Person };
                let start = text::words(&text).next().map_or((1, 1), |word| (word.line, word.column));
                let refuse = |error: ParseError| match (error.line, error.column) == start {
                    true => Self::refused(say!(texts, "open-unknown")),
                    false => place("open-bad-world", error),
                };
                setup.map(explore).map_err(refuse)
            }
        };
        launch.map_or_else(|refused| refused, |launch| Self { launch: Some(launch), alert: Vec::new() })
    }

    fn refused(cause: String) -> Self {
        Self { launch: None, alert: vec![cause] }
    }

    /// A valid map is played, and an invalid one goes to the editor, if that can hold it.
    fn map(text: &str, turn_based: bool, texts: &Texts) -> Self {
        let report = check_text(text, &Options::default());
        let launch = match report.level() {
            Some(level) => Some(Launch::SoLong { levels: Levels::Map(level.clone()), turn_based }),
            None => text.parse().ok().map(|draft| Launch::Editor(MapFile::Unsaved(draft))),
        };
        Self { launch, alert: problems(&report, texts) }
    }
}

/// An unfinished game is played on, and a finished one replayed.
impl From<Recording> for Launch {
    fn from(recording: Recording) -> Self {
        if recording.is_over() { Self::Replay(recording.at(0)) } else { Self::Resume(recording) }
    }
}

pub(crate) fn link_fault(error: LinkError, texts: &Texts) -> String {
    let id = match error {
        LinkError::TooLarge => "link-too-large",
        LinkError::Newer => "link-newer",
        _ => "link-damaged",
    };
    say!(texts, id)
}

fn problems(report: &Report, texts: &Texts) -> Vec<String> {
    let mut problems: Vec<_> = report.problems().iter().collect();
    if problems.is_empty() {
        return Vec::new();
    }
    problems.sort_by_key(|problem| problem.severity != Severity::Error);
    let listed = problems.iter().take(MOST_PROBLEMS_SHOWN).map(|problem| {
        let what = say!(texts, &format!("problem-{}", problem.code));
        match problem.place {
            Some(place) => say!(texts, "open-problem", line = place.line, column = place.column, what = what),
            None => what,
        }
    });
    let more = problems.len().saturating_sub(MOST_PROBLEMS_SHOWN)
        + report.omitted().map(|(_, count)| count).sum::<usize>();
    let heading = say!(texts, if report.is_valid() { "open-loose-map" } else { "open-bad-map" });
    [heading]
        .into_iter()
        .chain(listed)
        .chain((more > 0).then(|| say!(texts, "open-more", count = more)))
        .collect()
}
