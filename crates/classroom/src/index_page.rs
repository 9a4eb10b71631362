//! The teacher's page: the whole class, with a link to each student's.

use masmorra_app::say;
use masmorra_app::wumpus::mistake_title;
use masmorra_core::text::printable;
use masmorra_wumpus::MistakeKind;
use maud::{Markup, html};
use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};
use strum::VariantArray;

use crate::mark::Mark;
use crate::marks_file::CSV_FILE;
use crate::page::{self, ScoreRow};
use crate::ranking::Ranking;
use crate::words::Words;

/// `pages` has each student's file name, in the order of the ranking.
pub(crate) fn render(ranking: &Ranking, pages: &[String], words: &Words) -> String {
    let students: Vec<(&Mark, Markup)> =
        ranking.students().zip(pages).map(|(mark, page)| (mark, link(mark, page))).collect();
    let mut links = students.iter().map(|(_, link)| link.clone());
    let mut rows = Vec::new();
    for mark in &ranking.marks {
        if mark.is_built_in {
            rows.push(ScoreRow { mark, rank: None, label: page::built_in_label(mark, words) });
        } else if let Some(label) = links.next() {
            rows.push(ScoreRow { mark, rank: Some(ranking.rank(mark)), label });
        }
    }
    let troubles: Vec<_> =
        students.iter().filter_map(|(mark, link)| Some((link, words.trouble(mark)?))).collect();

    let body = html! {
        p.subtitle { (words.worlds(ranking))
            @if let Some(seed) = ranking.summary.seed { ", " (say!(words.texts, "mark-seed", seed = seed.to_string())) }
            ". " a href=(CSV_FILE) { (words.get("spreadsheet")) } }
        @if ranking.unmarked() > 0 {
            p.failure { (say!(words.texts, "mark-unfinished", count = ranking.unmarked())) }
        }
        h2 { (words.get("scores")) }
        (page::scores_table(&rows, words))
        @if !troubles.is_empty() {
            h2 { (words.get("problems")) }
            dl { @for (link, trouble) in troubles { dt { (link) } dd { (trouble) } } }
        }
        h2 { (words.get("mistakes")) }
        (mistakes_table(&students, words))
    };
    page::document(&words.get("class-title"), words, body)
}

fn link(mark: &Mark, page: &str) -> Markup {
    html! { a href=(utf8_percent_encode(page, NON_ALPHANUMERIC)) { (printable(&mark.report.name)) } }
}

fn mistakes_table(students: &[(&Mark, Markup)], words: &Words) -> Markup {
    html! {
        div.scroll tabindex="0" { table {
            thead { tr {
                th.name { (words.get("agent")) }
                @for &kind in MistakeKind::VARIANTS { th { (mistake_title(kind, &words.texts)) } }
            } }
            tbody { @for (mark, link) in students.iter().filter(|(mark, _)| mark.report.was_reviewed()) {
                tr {
                    th.name scope="row" { (link) }
                    @for (_, count) in mark.report.mistakes.counts() { td.none[count == 0] { (count) } }
                }
            } }
        } }
    }
}
