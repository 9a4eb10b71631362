//! A map's problems as a compiler shows them: the rows quoted, the place marked, the cause and the cure.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use annotate_snippets::{Annotation, AnnotationKind, Group, Level, Origin, Renderer, Snippet};
use masmorra_core::text::{self, is_unprintable};
use masmorra_solong::{Place, Problem, Report, Severity};

use super::sketch;
use crate::output::printable_path;

/// The most characters of a row that are quoted, around the problem's place.
const MAX_QUOTE_WIDTH: usize = 100;

/// Lines of the file, by their numbers.
type QuotedLines<'a> = BTreeMap<usize, &'a str>;

/// Every listed problem, with colours that the printing strips where they don't belong.
pub(super) fn render(path: &Path, bytes: &[u8], report: &Report) -> String {
    let text = text::decode(bytes);
    let lines = lines_to_quote(&text, report);
    let path = printable_path(path);

    let mut sections = Vec::new();
    for problem in report.problems() {
        sections.push(render_group(describe(problem, &path, &lines)));
    }
    for (code, count) in report.omitted() {
        let title = Level::NOTE.primary_title(format!("{path} has {count} more `{code}` problems"));
        sections.push(render_group(Group::with_title(title)));
    }
    if let Some(reach) = report.sketch() {
        sections.push(sketch::render(&path, reach));
    }
    sections.join("\n\n")
}

/// The line of each problem, and its neighbours. A map may have millions of others.
fn lines_to_quote<'a>(text: &'a str, report: &Report) -> QuotedLines<'a> {
    let mut wanted = BTreeSet::new();
    for place in report.problems().iter().filter_map(|problem| problem.place) {
        wanted.extend(place.line - 1..=place.line + 1);
    }
    let last = wanted.last().copied().unwrap_or(0);
    let lines = text::lines(text).take(last).filter(|line| wanted.contains(&line.number));
    lines.map(|line| (line.number, line.text)).collect()
}

fn render_group(group: Group) -> String {
    let rendered = Renderer::styled().render(&[group]);
    // The place is given apart from the quote, because a cut quote would put it in the wrong column. The
    // library then heads the quote with an empty second place.
    let is_empty_place = |line: &str| anstream::adapter::strip_str(line).to_string().trim() == ":::";
    let lines: Vec<_> = rendered.lines().filter(|line| !is_empty_place(line)).collect();
    lines.join("\n")
}

fn describe<'a>(problem: &'a Problem, path: &'a str, lines: &QuotedLines) -> Group<'a> {
    let level = if problem.severity == Severity::Error { Level::ERROR } else { Level::WARNING };
    let group = Group::with_title(level.primary_title(problem.message()).id(problem.code.to_string()));
    let group = match problem.place {
        Some(place) => group
            .element(Origin::path(path).line(place.line).char_column(place.column))
            .element(quote(place, lines)),
        None => group.element(Origin::path(path)),
    };
    group.element(Level::HELP.message(&problem.cure))
}

/// The place's line and its neighbours, with the place marked.
fn quote<'a>(place: Place, lines: &QuotedLines) -> Snippet<'a, Annotation<'a>> {
    let skipped = if place.column > MAX_QUOTE_WIDTH { place.column - 1 - MAX_QUOTE_WIDTH / 2 } else { 0 };
    let mut source = String::new();
    let mut span = 0..0;
    for (&number, line) in lines.range(place.line - 1..=place.line + 1) {
        if skipped > 0 {
            source.push_str("...");
        }
        let mut characters = line.chars().skip(skipped).map(replace_unprintable);
        let mut visible = characters.by_ref().take(MAX_QUOTE_WIDTH);
        if number == place.line {
            source.extend(visible.by_ref().take(place.column - 1 - skipped));
            span.start = source.len();
            source.extend(visible.by_ref().take(place.length));
            span.end = source.len();
        }
        source.extend(visible);
        if characters.next().is_some() {
            source.push_str("...");
        }
        source.push('\n');
    }
    Snippet::source(source)
        .line_start((place.line - 1).max(1))
        .fold(false)
        .annotation(AnnotationKind::Primary.span(span))
}

/// One character for one, so that the columns stay where they are.
fn replace_unprintable(character: char) -> char {
    if is_unprintable(character) && character != '\t' { char::REPLACEMENT_CHARACTER } else { character }
}
