//! A map's problems as a compiler shows them: the rows quoted, the place marked, the cause and the cure.

use std::collections::BTreeMap;
use std::path::Path;

use annotate_snippets::{AnnotationKind, Group, Level, Origin, Renderer, Snippet};
use masmorra_core::text::{self, is_unprintable};
use masmorra_solong::{Place, Problem, Report, Severity};

use super::sketch;
use crate::output::shown;

/// Of a longer row, only so many characters around the place are quoted.
const WIDEST_QUOTE: usize = 100;

/// Every listed problem, with colours that the printing strips where they don't belong.
pub(super) fn render(path: &Path, bytes: &[u8], report: &Report) -> String {
    let text = text::decode(bytes);
    let places = report.problems().iter().filter_map(|problem| problem.place);
    let mut lines: BTreeMap<usize, Option<&str>> =
        places.flat_map(|place| place.line - 1..=place.line + 1).map(|line| (line, None)).collect();
    let last = lines.keys().next_back().copied().unwrap_or(0);
    for line in text::lines(&text).take(last) {
        lines.entry(line.number).and_modify(|wanted| *wanted = Some(line.text));
    }

    let path = shown(path);
    let omitted = report.omitted().map(|(code, count)| {
        Group::with_title(Level::NOTE.primary_title(format!("{path} has {count} more `{code}` problems")))
    });
    let groups = report.problems().iter().map(|problem| describe(problem, &path, &lines)).chain(omitted);
    let sketch = report.sketch().map(|reach| sketch::render(&path, reach));
    groups.map(render_group).chain(sketch).collect::<Vec<_>>().join("\n\n")
}

fn render_group(group: Group) -> String {
    // The place is given apart from the quote, because a cut quote would put it in the wrong column. The
    // library then heads the quote with an empty second place.
    let is_empty_place = |line: &&str| anstream::adapter::strip_str(line).to_string().trim() == ":::";
    Renderer::styled()
        .render(&[group])
        .lines()
        .filter(|line| !is_empty_place(line))
        .collect::<Vec<_>>()
        .join("\n")
}

fn describe<'a>(problem: &'a Problem, path: &'a str, lines: &BTreeMap<usize, Option<&str>>) -> Group<'a> {
    let level = if problem.severity == Severity::Error { Level::ERROR } else { Level::WARNING };
    let group = Group::with_title(level.primary_title(problem.message()).id(problem.code.name()));
    let group = match problem.place {
        Some(place) => group
            .element(Origin::path(path).line(place.line).char_column(place.column))
            .element(quote(place, lines)),
        None => group.element(Origin::path(path)),
    };
    group.element(Level::HELP.message(&problem.cure))
}

/// The place's line and its neighbours, with the place marked.
fn quote<'a>(
    place: Place,
    lines: &BTreeMap<usize, Option<&str>>,
) -> Snippet<'a, annotate_snippets::Annotation<'a>> {
    let skipped = if place.column > WIDEST_QUOTE { place.column - 1 - WIDEST_QUOTE / 2 } else { 0 };
    let mut source = String::new();
    let mut span = 0..0;
    for (&number, line) in lines.range(place.line - 1..=place.line + 1) {
        let Some(line) = line else { continue };
        let mut letters = line
            .chars()
            .skip(skipped)
            .map(|letter| if is_unprintable(letter) && letter != '\t' { '\u{fffd}' } else { letter });
        source.push_str(if skipped > 0 { "..." } else { "" });
        let mut part = letters.by_ref().take(WIDEST_QUOTE);
        if number == place.line {
            source.extend(part.by_ref().take(place.column - 1 - skipped));
            span.start = source.len();
            source.extend(part.by_ref().take(place.length));
            span.end = source.len();
        }
        source.extend(part);
        source.push_str(if letters.next().is_some() { "...\n" } else { "\n" });
    }
    Snippet::source(source)
        .line_start((place.line - 1).max(1))
        .fold(false)
        .annotation(AnnotationKind::Primary.span(span))
}
