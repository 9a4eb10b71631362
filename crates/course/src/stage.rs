//! One step of the course.

use masmorra_scene::Language;

use crate::markdown::to_html;
use crate::syllabus::{SYLLABUS, Unit};
use crate::test::Test;

/// A lesson, a starter, and the tests that the student's work on it must pass.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stage {
    index: usize,
}

impl Stage {
    /// The stages, in the order in which they are taken.
    pub fn all() -> impl ExactSizeIterator<Item = Self> {
        (0..SYLLABUS.len()).map(|index| Self { index })
    }

    /// The stage with this number, from 1.
    pub fn numbered(number: usize) -> Option<Self> {
        Self::all().nth(number.checked_sub(1)?)
    }

    /// The stage's number, from 1.
    pub fn number(self) -> usize {
        self.index + 1
    }

    /// The stage's title, without its number.
    pub fn title(self, language: Language) -> &'static str {
        self.title_and_lesson(language).0
    }

    /// The lesson as Markdown, without the title. Its headings are of the second level.
    pub fn lesson(self, language: Language) -> &'static str {
        self.title_and_lesson(language).1
    }

    /// The lesson as HTML, without the title. Its headings are `h2`.
    pub fn lesson_html(self, language: Language) -> String {
        to_html(self.lesson(language))
    }

    /// A Python file with `act(view)` that runs, and lacks only what the lesson teaches.
    pub fn starter(self, language: Language) -> String {
        let mut starter = String::new();
        for line in self.unit().starter.join("\n\n").lines() {
            if let Some(line) = in_language(line, language) {
                starter += &line;
                starter.push('\n');
            }
        }
        starter
    }

    /// The stage's tests, from the easiest.
    pub fn tests(self) -> &'static [Test] {
        self.unit().tests
    }

    fn unit(self) -> &'static Unit {
        &SYLLABUS[self.index]
    }

    fn title_and_lesson(self, language: Language) -> (&'static str, &'static str) {
        let text = self.unit().lessons[language as usize];
        let (heading, lesson) = text.split_once('\n').expect("a lesson follows its heading");
        (heading.trim_start_matches('#').trim(), lesson.trim_start())
    }
}

/// A starter's comments begin with `# en:` or `# pt:`. Those of another language are dropped.
fn in_language(line: &str, language: Language) -> Option<String> {
    for &other in Language::ALL {
        if let Some((indent, comment)) = line.split_once(&format!("# {}:", other.tag())) {
            return (other == language).then(|| format!("{indent}#{comment}"));
        }
    }
    Some(line.to_owned())
}
