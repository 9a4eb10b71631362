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
    let flags: Vec<_> = students.iter().filter_map(|(mark, link)| Some((link, flag(mark, words)?))).collect();

    let body = html! {
        p.subtitle { (words.worlds(ranking))
            @if let Some(seed) = ranking.summary.seed { ", " (say!(words.texts, "mark-seed", seed = seed.to_string())) }
            ". " a href=(CSV_FILE) { (words.get("spreadsheet")) } }
        @if ranking.unmarked() > 0 {
            p.failure { (say!(words.texts, "mark-unfinished", count = ranking.unmarked())) }
        }
        h2 { (words.get("scores")) }
        (page::scores_table(&rows, words))
        @if ranking.grading.is_some() {
            h2 { (words.get("grades")) }
            (grades_table(&students, ranking, words))
        }
        @if !flags.is_empty() {
            h2 { (words.get("flags")) }
            dl { @for (link, flag) in flags { dt { (link) } dd { (flag) } } }
        }
        @if !troubles.is_empty() {
            h2 { (words.get("problems")) }
            dl { @for (link, trouble) in troubles { dt { (link) } dd { (trouble) } } }
        }
        h2 { (words.get("mistakes")) }
        (mistakes_table(&students, words))
    };
    let title = words.get(if ranking.is_class { "class-title" } else { "agents-title" });
    page::document(&title, words, body, None)
}

fn link(mark: &Mark, page: &str) -> Markup {
    html! { a href=(utf8_percent_encode(page, NON_ALPHANUMERIC)) { (printable(&mark.report.name)) } }
}

/// What the teacher should look at before giving the grade.
fn flag(mark: &Mark, words: &Words) -> Option<String> {
    if mark.work.is_stub {
        return Some(words.get("stub"));
    }
    let names = mark.identical_text();
    (!names.is_empty()).then(|| say!(words.texts, "mark-identical", names = names))
}

fn grades_table(students: &[(&Mark, Markup)], ranking: &Ranking, words: &Words) -> Markup {
    html! {
        div.scroll tabindex="0" { table {
            thead { tr {
                th.name { (words.get("agent")) }
                th { (words.get("id")) }
                th { (words.get("grade")) }
                th.name { (words.get("remark")) }
            } }
            tbody { @for (mark, link) in students {
                tr {
                    th.name scope="row" { (link) }
                    td { (printable(mark.work.id.as_deref().unwrap_or_default())) }
                    td { b { (words.figure(&ranking.grade_text(mark))) } }
                    td.name {
                        @if mark.work.is_late == Some(true) { (words.get("late")) " " }
                        @if mark.markers_lack().is_some() { (words.get("no-grade")) }
                    }
                }
            } }
        } }
    }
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
