//! The page that sets the assignment. It needs no other file.

use masmorra_app::{Texts, say};
use masmorra_course::{Stage, to_html};
use maud::{DOCTYPE, PreEscaped, html};

use super::{Args, Lab};

/// In the order of `Language::ALL`.
const TASKS: [&str; 2] = [include_str!("en.md"), include_str!("pt.md")];
const STYLE: &str = include_str!("handout.css");

/// The task, and then the course's lessons. Without a `lab` it has no links.
pub(super) fn page(args: &Args, lab: Option<&Lab>) -> String {
    let language = args.language.language;
    let texts = Texts::with(language, [include_str!("en.ftl"), include_str!("pt.ftl")]);
    let target = args.target.map_or_else(|| say!(texts, "handout-logic"), |mean| mean.to_string());
    let task = TASKS[language as usize]
        .replace("{size}", &args.size.to_string())
        .replace("{count}", &args.count.to_string())
        .replace("{seed}", &args.seed.to_string())
        .replace("{points}", &args.points.to_string())
        .replace("{target}", &target);
    let page = html! {
        (DOCTYPE)
        html lang=(language.tag()) {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width, initial-scale=1";
                title { (say!(texts, "handout-title")) }
                style { (PreEscaped(STYLE)) }
            }
            body { main {
                h1 { (say!(texts, "handout-title")) }
                @if let Some(lab) = lab { p { a href=(lab.practice) { (say!(texts, "handout-lab")) } } }
                (PreEscaped(to_html(&task)))
                @for stage in Stage::all() {
                    details {
                        summary { (stage.number()) ". " (stage.title(language)) }
                        (PreEscaped(stage.lesson_html(language)))
                        @if let Some(lab) = lab { p { a href=(lab.stage(stage)) { (say!(texts, "handout-stage")) } } }
                    }
                }
            } }
        }
    };
    page.into_string()
}
