//! What the students' pages and the teacher's share. None needs another file.

use masmorra_arena::{Outcomes, Stats};
use maud::{DOCTYPE, Markup, PreEscaped, html};

use crate::mark::Mark;
use crate::words::Words;

const STYLE: &str = include_str!("page.css");
/// Nothing runs and nothing is fetched, whatever a student's text holds.
const CONTENT_POLICY: &str = "default-src 'none'; img-src data:; style-src 'unsafe-inline'";

/// A row of the table of scores.
pub(crate) struct ScoreRow<'a> {
    pub(crate) mark: &'a Mark,
    pub(crate) rank: Option<usize>,
    pub(crate) label: Markup,
}

pub(crate) fn document(title: &str, words: &Words, body: Markup) -> String {
    let page = html! {
        (DOCTYPE)
        html lang=(words.texts.language().tag()) {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width, initial-scale=1";
                meta http-equiv="Content-Security-Policy" content=(CONTENT_POLICY);
                title { (title) }
                style { (PreEscaped(STYLE)) }
            }
            body {
                main { h1 { (title) } (body) }
                footer { (words.get("footer")) }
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
    let scale = Scale::of(rows);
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
                    th.name scope="row" { (label) }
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

/// The range of scores that a table's bars are drawn in. It takes in 0 and every interval.
struct Scale {
    low: f64,
    high: f64,
}

impl Scale {
    fn of(rows: &[ScoreRow]) -> Self {
        let mut scale = Self { low: -1.0, high: 1.0 };
        for ScoreRow { mark, .. } in rows {
            let margin = mark.report.scores.margin().unwrap_or(0.0);
            scale.low = scale.low.min(mark.mean() - margin);
            scale.high = scale.high.max(mark.mean() + margin);
        }
        scale
    }

    fn bar(&self, scores: Stats) -> Markup {
        let percent = |score: f64| 100.0 * (score - self.low) / (self.high - self.low);
        let margin = scores.margin().unwrap_or(0.0);
        let left = percent(scores.mean() - margin);
        let width = percent(scores.mean() + margin) - left;
        html! {
            div {
                i.zero style=(format!("left:{:.1}%", percent(0.0))) {}
                i.interval style=(format!("left:{left:.1}%;width:{width:.1}%")) {}
                i.mean style=(format!("left:{:.1}%", percent(scores.mean()))) {}
            }
        }
    }
}
