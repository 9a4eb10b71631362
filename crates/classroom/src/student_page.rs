//! A student's page, which tells nothing of the other students, or that of an agent in an evaluation.

use masmorra_app::say;
use masmorra_app::wumpus::{mistake_sentence, mistake_title};
use masmorra_arena::{MistakeGroup, PlayedGame};
use masmorra_core::text::printable;
use masmorra_wumpus::Mistake;
use maud::{Markup, html};

use crate::mark::Mark;
use crate::page::{self, ScoreRow};
use crate::ranking::Ranking;
use crate::replay::Replays;
use crate::words::{Words, replay_link};

/// The sections of a page that show games.
struct Sections<'a> {
    mark: &'a Mark,
    ranking: &'a Ranking<'a>,
    words: &'a Words,
    site: Option<&'a str>,
    replays: Replays<'a>,
}

pub(crate) fn render(mark: &Mark, ranking: &Ranking, words: &Words, site: Option<&str>) -> String {
    let mut sections = Sections { mark, ranking, words, site, replays: Replays::new(words) };
    let scores = mark.report.scores;
    let groups = mark.report.mistakes.groups();
    let body = html! {
        p.subtitle { (say!(words.texts, "wumpus")) ": " (words.worlds(ranking)) }
        @if let Some(file) = &mark.work.file { p.subtitle { (words.marked_file(file)) } }
        p.score {
            (words.get("mean")) " " b { (words.figure(&scores.mean_text())) }
            @if mark.report.has_played() { " " (words.figure(&scores.margin_text())) }
        }
        @if words.trouble(mark).is_some() { (sections.failures()) }
        @if let Some(first) = &mark.report.first_timeout { (sections.timeouts(first)) }
        @if !groups.is_empty() {
            h2 { (words.get("mistakes")) }
            @for group in groups { (sections.mistake(group)) }
        } @else if mark.report.has_played() {
            h2 { (words.get("mistakes")) }
            p { (words.get("no-mistakes")) }
        }
        @if !sections.replays.is_empty() {
            p.legend { (words.get("picture-legend")) " " (words.get("replay-legend")) }
        }
        h2 { (words.get(if ranking.is_class { "comparison" } else { "comparison-with-all" })) }
        (comparison(mark, ranking, words))
        @if mark.report.has_played() {
            p.legend { (say!(words.texts, "mark-time-used", seconds = words.figure(&mark.seconds_text()))) }
        }
        @if !mark.report.output.is_empty() {
            h2 { (words.get("output")) }
            (page::lines(&mark.report.output))
        }
    };
    let tiles = (!sections.replays.is_empty()).then(|| sections.replays.sheet());
    page::document(&printable(&mark.report.name), words, body, tiles)
}

impl Sections<'_> {
    fn failures(&mut self) -> Markup {
        let Self { mark, ranking, words, .. } = *self;
        html! {
            h2 { (words.get("failures")) }
            @if let Some(problem) = &mark.problem {
                section.failure {
                    h3 { (words.problem(problem)) }
                    p { (words.get("nothing-played")) }
                    @if !mark.compiler_lines().is_empty() { (page::lines(mark.compiler_lines())) }
                }
            }
            @if let Some(ignored) = &mark.report.ignored_answers {
                section.failure.game {
                    div {
                        h3 { (words.ignored_title(ignored)) }
                        p { (words.ignored_advice(ignored, ranking)) }
                    }
                    (self.replays.add(&ignored.first, None))
                }
            }
            @for group in &mark.report.faults {
                section.failure.game {
                    div {
                        h3 { (words.fault(&group.first.cause)) }
                        p { (words.fault_extent(group, ranking)) }
                        @let exchange = group.first.exchange();
                        @if !exchange.is_empty() { (page::lines(&exchange)) }
                        @if !group.first.output.is_empty() { (page::lines(&group.first.output)) }
                    }
                    @if !group.game.actions.is_empty() { (self.replays.add(&group.game, None)) }
                }
            }
            @if let Some(text) = words.give_up(&mark.report) { p.failure { (text) } }
        }
    }

    fn timeouts(&mut self, first: &PlayedGame) -> Markup {
        html! {
            h2 { (self.words.timeouts_title(self.mark)) }
            section.game {
                div {
                    p { (self.words.timeouts_advice(first, self.ranking)) }
                    p.subtitle { (self.words.get("timeouts-replay")) }
                    (self.link(first, None))
                }
                (self.replays.add(first, None))
            }
        }
    }

    fn mistake(&mut self, group: &MistakeGroup) -> Markup {
        let words = self.words;
        let example = &group.example;
        let kind = example.mistake.kind;
        html! {
            section.game {
                div {
                    h3 { (mistake_title(kind, &words.texts)) " " small { (words.mistake_extent(group)) } }
                    p.subtitle { (words.example_place(example, self.ranking)) }
                    p { (mistake_sentence(&example.mistake, &words.texts)) }
                    p.advice { (words.get(&format!("advice-{kind}"))) }
                    (self.link(&example.game, Some(&example.mistake)))
                }
                (self.replays.add(&example.game, Some(&example.mistake)))
            }
        }
    }

    fn link(&self, game: &PlayedGame, mistake: Option<&Mistake>) -> Markup {
        let link = self.site.and_then(|site| replay_link(self.mark, game, mistake, site));
        html! { @if let Some(link) = link { p { a href=(link) { (self.words.get("open-in-game")) } } } }
    }
}

fn comparison(own: &Mark, ranking: &Ranking, words: &Words) -> Markup {
    let mut rows = Vec::new();
    for mark in &ranking.marks {
        if mark.is_built_in {
            rows.push(ScoreRow { mark, rank: None, label: page::built_in_label(mark, words) });
        } else if std::ptr::eq(mark, own) {
            let name = if ranking.is_class { words.get("your-agent") } else { printable(&mark.report.name) };
            rows.push(ScoreRow { mark, rank: None, label: html! { b { (name) } } });
        } else if !ranking.is_class {
            rows.push(ScoreRow { mark, rank: None, label: html! { (printable(&mark.report.name)) } });
        }
    }
    page::scores_table(&rows, words)
}
