//! The report as one HTML page, which needs no other file.

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use masmorra_core::text::printable;
use masmorra_grader::{CheckResult, Evidence, MAX_PRINTED_MAP_BYTES, MapScore, Screenshot};
use masmorra_solong::Content;
use maud::{DOCTYPE, Markup, PreEscaped, html};

use super::report::{Report, maps_by_folder, maps_heading, maps_summary};

const GENERATOR: &str = "masmorra solong grade";
const STYLE: &str = include_str!("page.css");

/// Whether a file is a page that [`render`] made.
pub(super) fn is_ours(bytes: &[u8]) -> bool {
    String::from_utf8_lossy(bytes).contains(&generator_tag().into_string())
}

pub(super) fn render(report: &Report) -> String {
    let sheet = report.sheet;
    let words: Vec<_> = report.command.iter().map(|word| printable(&word.to_string_lossy())).collect();
    let program = words.join(" ");
    let page = html! {
        (DOCTYPE)
        html lang="en" {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width, initial-scale=1";
                (generator_tag())
                title { "Grade of " (program) }
                style { (PreEscaped(STYLE)) }
            }
            body {
                h1 { "Grade of " code { (program) } }
                @if let Some(warning) = report.warning {
                    (finding("unknown", "warning", "", warning, html! {}))
                }
                @if let Some(summary) = report.checks_summary() {
                    h2 { (summary) }
                    @for result in &sheet.results { (check(report, result)) }
                }
                @if let Some(score) = &sheet.maps { (maps(report, score)) }
                @if !sheet.quirks.is_empty() {
                    h2 { "How it reads maps" }
                    @for quirk in &sheet.quirks {
                        (finding("unknown", "note", "", &quirk.message, map_evidence(report, &quirk.evidence)))
                    }
                }
                footer { "Made by " code { (GENERATOR) } ". Run its commands in the folder where that was run." }
            }
        }
    };
    page.into_string()
}

fn generator_tag() -> Markup {
    html! { meta name="generator" content=(GENERATOR); }
}

fn check(report: &Report, result: &CheckResult) -> Markup {
    let verdict = result.verdict.to_string();
    let body = html! {
        @for each in &result.evidence { (evidence(report, each)) }
        @if let Some(screenshot) = &result.screenshot { (figure(screenshot)) }
    };
    finding(&verdict, &verdict, &result.check.to_string(), &result.message, body)
}

fn maps(report: &Report, score: &MapScore) -> Markup {
    html! {
        h2 { (maps_summary(score)) }
        @for faults in score.faults_by_cause() {
            @let first = faults[0];
            @let shown = Evidence { details: maps_by_folder(&faults), ..first.evidence() };
            (finding("fail", &first.kind.to_string(), &maps_heading(&faults), &first.message, map_evidence(report, &shown)))
        }
    }
}

/// `class` gives the badge its colour.
fn finding(class: &str, badge: &str, subject: &str, message: &str, body: Markup) -> Markup {
    html! {
        section class=(class) {
            h3 { span.badge { (badge) } " " b { (subject) } " " span { (message) } }
            (body)
        }
    }
}

/// The evidence, and the map that it was found on.
fn map_evidence(report: &Report, shown: &Evidence) -> Markup {
    html! {
        (evidence(report, shown))
        @for map in shown.maps() {
            @if let Content::File(text) = &map.content && !text.trim().is_empty() && text.len() <= MAX_PRINTED_MAP_BYTES {
                // A browser drops the first newline of a `pre`, which must not be the map's own.
                dl { dt { "The map" } dd { pre { "\n" (with_visible_spaces(text)) } } }
            }
        }
    }
}

fn with_visible_spaces(map: &str) -> String {
    map.replace(' ', "␣").replace('\t', "⇥")
}

fn evidence(report: &Report, evidence: &Evidence) -> Markup {
    let lines = |lines: &[String]| lines.iter().map(|line| printable(line)).collect::<Vec<_>>().join("\n");
    html! {
        dl {
            @if !evidence.details.is_empty() { dt { "Where" } dd { pre { (lines(&evidence.details)) } } }
            @if !evidence.output.is_empty() { dt { "It said" } dd { pre { (lines(&evidence.output)) } } }
            @if let Some(setup) = &evidence.setup { dt { "First" } dd { (printable(setup)) } }
            dt { "Repeat" } dd { pre.command { (report.repeat_command(evidence)) } }
            @if let Some(action) = &evidence.action { dt { "Then" } dd { (action) } }
        }
    }
}

fn figure(screenshot: &Screenshot) -> Markup {
    let caption = format!("The window {}", screenshot.caption);
    html! {
        figure {
            img src={ "data:image/png;base64," (BASE64_STANDARD.encode(&screenshot.png)) } alt=(caption);
            figcaption { (caption) }
        }
    }
}
