//! A student's page. It tells nothing of the other students.

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use masmorra_app::say;
use masmorra_app::wumpus::{mistake_board, mistake_sentence, mistake_title};
use masmorra_arena::{Example, MistakeGroup};
use masmorra_core::text::printable;
use masmorra_core::{Pos, Size};
use masmorra_scene::BoardKind;
use maud::{Markup, html};

use crate::mark::Mark;
use crate::page::{self, ScoreRow};
use crate::ranking::Ranking;
use crate::words::{Words, replay_link};

/// A picture shows at most this number of cells across and down, around the explorer.
const MAX_PICTURE_SIDE: i32 = 7;

pub(crate) fn render(mark: &Mark, ranking: &Ranking, words: &Words, site: &str) -> String {
    let scores = mark.report.scores;
    let groups = mark.report.mistakes.groups();
    let body = html! {
        p.subtitle { (say!(words.texts, "wumpus")) ": " (words.worlds(ranking)) }
        @if let Some(file) = &mark.work.file { p.subtitle { (words.marked_file(file)) } }
        p.score {
            (words.get("mean")) " " b { (words.figure(&scores.mean_text())) }
            @if mark.report.has_played() { " " (words.figure(&scores.margin_text())) }
        }
        @if words.trouble(mark).is_some() { (failures(mark, ranking, words)) }
        @if let Some(first) = &mark.report.first_timeout {
            h2 { (words.timeouts_title(mark)) }
            p { (words.timeouts_advice(first, ranking)) }
            (replay(replay_link(mark, first, None, site), words))
        }
        @if !groups.is_empty() {
            h2 { (words.get("mistakes")) }
            @for group in groups { (mistake(mark, group, ranking, words, site)) }
            p.legend { (words.get("picture-legend")) " " (words.get("replay-legend")) }
        } @else if mark.report.has_played() {
            h2 { (words.get("mistakes")) }
            p { (words.get("no-mistakes")) }
        }
        h2 { (words.get("comparison")) }
        (comparison(mark, ranking, words))
        @if mark.report.has_played() {
            p.legend { (say!(words.texts, "mark-time-used", seconds = words.figure(&mark.seconds_text()))) }
        }
        @if !mark.report.output.is_empty() {
            h2 { (words.get("output")) }
            (page::lines(&mark.report.output))
        }
    };
    page::document(&printable(&mark.report.name), words, body)
}

fn failures(mark: &Mark, ranking: &Ranking, words: &Words) -> Markup {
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
            section.failure {
                h3 { (words.ignored_title(ignored)) }
                p { (words.ignored_advice(ignored, ranking)) }
            }
        }
        @for group in &mark.report.faults {
            section.failure {
                h3 { (words.fault(&group.first.cause)) }
                p { (words.fault_extent(group, ranking)) }
                @let exchange = group.first.exchange();
                @if !exchange.is_empty() { (page::lines(&exchange)) }
                @if !group.first.output.is_empty() { (page::lines(&group.first.output)) }
            }
        }
        @if let Some(text) = words.give_up(&mark.report) { p.failure { (text) } }
    }
}

fn comparison(own: &Mark, ranking: &Ranking, words: &Words) -> Markup {
    let mut rows = Vec::new();
    for mark in &ranking.marks {
        if mark.is_built_in {
            rows.push(ScoreRow { mark, rank: None, label: page::built_in_label(mark, words) });
        } else if std::ptr::eq(mark, own) {
            rows.push(ScoreRow { mark, rank: None, label: html! { b { (words.get("your-agent")) } } });
        }
    }
    page::scores_table(&rows, words)
}

fn mistake(mark: &Mark, group: &MistakeGroup, ranking: &Ranking, words: &Words, site: &str) -> Markup {
    let example = &group.example;
    let kind = example.mistake.kind;
    html! {
        section.mistake {
            div {
                h3 { (mistake_title(kind, &words.texts)) " " small { (words.mistake_extent(group)) } }
                p.subtitle { (words.example_place(example, ranking)) }
                p { (mistake_sentence(&example.mistake, &words.texts)) }
                p.advice { (words.get(&format!("advice-{kind}"))) }
                (replay(replay_link(mark, &example.game, Some(&example.mistake), site), words))
            }
            (picture(example, words))
        }
    }
}

fn replay(link: Option<String>, words: &Words) -> Markup {
    html! { @if let Some(link) = link { p { a href=(link) { (words.get("replay")) } } } }
}

/// The cells around the explorer, with the names of their rows and columns.
fn picture(example: &Example, words: &Words) -> Markup {
    let board = mistake_board(example.game.session(""), &example.mistake);
    let cells = Size::new(board.size.width.min(MAX_PICTURE_SIDE), board.size.height.min(MAX_PICTURE_SIDE));
    let focus = board.focus.cell;
    let corner = Pos::new(
        (focus.x - cells.width / 2).clamp(0, board.size.width - cells.width),
        (focus.y - cells.height / 2).clamp(0, board.size.height - cells.height),
    );
    let mut png = Vec::new();
    masmorra_canvas::write_board_png(&board, corner, cells, &mut png).expect("memory takes any picture");

    let is_upwards = board.kind == BoardKind::Rooms { upwards: true };
    let row_number = |y: i32| if is_upwards { board.size.height - y } else { y + 1 };
    html! {
        figure style=(format!("--columns:{}", cells.width)) {
            div.rows aria-hidden="true" { @for y in 0..cells.height { span { (row_number(corner.y + y)) } } }
            img src={ "data:image/png;base64," (BASE64_STANDARD.encode(png)) } alt=(words.get("picture"));
            div.columns aria-hidden="true" {
                @for x in 0..cells.width { span { (Pos::new(corner.x + x, 0).column_name()) } }
            }
        }
    }
}
