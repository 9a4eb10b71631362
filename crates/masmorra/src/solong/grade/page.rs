//! The report as one HTML page, which needs no other file.

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use masmorra_core::text::printable;
use masmorra_grader::{Evidence, MAX_PRINTED_MAP_BYTES, Screenshot};
use masmorra_solong::Content;
use maud::{DOCTYPE, Markup, PreEscaped, html};

use super::items::{self, EDITION, Finding};
use super::report::Report;

const GENERATOR: &str = "masmorra solong grade";
const STYLE: &str = include_str!("page.css");

/// Whether a file is a page that [`render`] made.
pub(super) fn is_ours(bytes: &[u8]) -> bool {
    String::from_utf8_lossy(bytes).contains(&generator_tag().into_string())
}

pub(super) fn render(report: &Report) -> String {
    let sheet = report.sheet;
    let verdict = sheet.verdict();
    let page = html! {
        (DOCTYPE)
        html lang="en" {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width, initial-scale=1";
                (generator_tag())
                title { (report.title()) ": " (verdict) }
                style { (PreEscaped(STYLE)) }
            }
            body {
                header {
                    h1 { (report.title()) }
                    time datetime=(report.date.format("%Y-%m-%dT%H:%M%:z")) { (report.printed_date()) }
                    p.verdict.(verdict) { span.badge { (verdict) } " " span { (report.tally()) } }
                    @if let Some(warning) = report.warning() { p { b { "Warning: " } (with_code(warning)) } }
                    @for left_out in &sheet.left_out {
                        p { b { "Left out: " (left_out.names.join(", ")) ": " } (with_code(&left_out.reason)) }
                    }
                }
                main {
                    @for (item, findings) in items::arrange(sheet) {
                        h2 { (item) }
                        @for each in &findings { (finding(report, each)) }
                    }
                }
                footer {
                    "Made by " code { (GENERATOR) } ", which follows " (EDITION) ". Run the commands in " (report.place()) "."
                }
            }
        }
    };
    page.into_string()
}

fn generator_tag() -> Markup {
    html! { meta name="generator" content=(GENERATOR); }
}

fn finding(report: &Report, finding: &Finding) -> Markup {
    html! {
        section class=(finding.badge()) {
            h3 { span.badge { (finding.badge()) } " " b { (finding.subject) } " " span { (with_code(&finding.message)) } }
            @for each in &finding.evidence {
                (evidence(report, each))
                @if finding.is_about_map { (maps(each)) }
            }
            @if let Some(screenshot) = finding.screenshot { (figure(screenshot)) }
        }
    }
}

/// A message, with what stands between backticks set as code.
fn with_code(message: &str) -> Markup {
    html! {
        @for (index, part) in message.split('`').enumerate() {
            @if index % 2 == 1 { code { (part) } } @else { (part) }
        }
    }
}

/// The maps that the evidence was found on.
fn maps(shown: &Evidence) -> Markup {
    html! {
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
    let lines = |lines: &[String]| report.quoted_lines(lines).join("\n");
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
