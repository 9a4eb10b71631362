//! What the students' pages and the teacher's share. None needs another file.

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use masmorra_arena::Outcomes;
use maud::{DOCTYPE, Markup, PreEscaped, html};
use sha2::{Digest, Sha256};

use crate::mark::Mark;
use crate::scale::Scale;
use crate::words::Words;

const STYLE: &str = include_str!("page.css");
const SCRIPT: &str = include_str!("replay.js");
/// Nothing is fetched, and nothing runs but [`SCRIPT`], whatever a student's text holds.
const CONTENT_POLICY: &str = "default-src 'none'; img-src data:; style-src 'unsafe-inline'";

/// A row of the table of scores.
pub(crate) struct ScoreRow<'a> {
    pub(crate) mark: &'a Mark,
    pub(crate) rank: Option<usize>,
    pub(crate) label: Markup,
}

/// `tiles` is the sheet of a page that has replays, which then gets their script too.
pub(crate) fn document(title: &str, words: &Words, body: Markup, tiles: Option<Markup>) -> String {
    // A browser hashes a script with its lines ending in LF, and a checkout on Windows may have CRLF.
    let script = SCRIPT.replace('\r', "");
    let policy = match tiles {
        Some(_) => format!(
            "{CONTENT_POLICY}; script-src 'sha256-{}'",
            BASE64_STANDARD.encode(Sha256::digest(&script))
        ),
        None => CONTENT_POLICY.to_owned(),
    };
    let page = html! {
        (DOCTYPE)
        html lang=(words.texts.language().tag()) {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width, initial-scale=1";
                meta http-equiv="Content-Security-Policy" content=(policy);
                title { (title) }
                style { (PreEscaped(STYLE)) }
            }
            body {
                main { h1 { (title) } (body) }
                footer { (words.get("footer")) }
                @if let Some(tiles) = tiles { (tiles) script type="module" { (PreEscaped(script)) } }
            }
        }
    };
    page.into_string()
}

pub(crate) fn built_in_label(mark: &Mark, words: &Words) -> Markup {
    html! { (mark.report.name) " " small { (words.get("built-in")) } }
}

pub(crate) fn scores_table(rows: &[ScoreRow], words: &Words) -> Markup {
    let has_ranks = rows.iter().any(|row| row.rank.is_some());
    let scale = Scale::of(&Vec::from_iter(rows.iter().map(|row| &row.mark.report)));
    html! {
        div.scroll tabindex="0" { table {
            thead { tr {
                @if has_ranks { th { "#" } }
                th.name { (words.get("agent")) }
                th { (words.get("mean")) }
                th.name colspan="2" { (words.get("interval")) }
                @for outcome in Outcomes::NAMES { th { (words.get(outcome)) } }
                @if has_ranks { th { (words.get("seconds")) } }
            } }
            tbody { @for ScoreRow { mark, rank, label } in rows {
                tr.built-in[mark.is_built_in] {
                    @if has_ranks { td { @if let Some(rank) = rank { (rank) } } }
                    th.name scope="row" {
                        (label)
                        @if mark.report.is_incomplete() { " " small { (words.get("incomplete-label")) } }
                    }
                    td { b { (words.figure(&mark.report.scores.mean_text())) } }
                    td { (words.figure(&mark.report.scores.margin_text())) }
                    td.plot aria-hidden="true" { (scale.bar(mark.report.scores)) }
                    @for share in mark.report.outcomes.shares() { td { (words.figure(&share)) } }
                    @if has_ranks { td { (words.figure(&mark.seconds_text())) } }
                }
            } }
        } }
        p.legend { (words.get("outcomes-legend")) " " (words.get("intervals-legend")) }
    }
}

pub(crate) fn lines(lines: &[String]) -> Markup {
    html! { pre tabindex="0" { (lines.join("\n")) } }
}
