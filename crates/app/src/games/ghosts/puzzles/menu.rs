//! The puzzles' lists in the menu: the grades, and the puzzles of each.

use masmorra_ghosts::puzzle::{Collection, Puzzle};
use masmorra_scene::{Medal, Symbol, Text};

use super::{NumberedPuzzle, best_medal, goal_in_brief, goal_in_full, idea_in_words};
use crate::games::ghosts::launch;
use crate::shell::menu::{Action, MenuEntry, Page, Picture};
use crate::shell::{Context, Texts, medals};

/// A graded puzzle, and how the player has done in it.
struct Listed {
    index: usize,
    puzzle: Puzzle,
    medal: Option<Medal>,
}

pub(in crate::games::ghosts) fn entry(cx: &mut Context) -> MenuEntry {
    let count = Collection::Graded.count();
    let solved = (0..count).filter(|&index| best_medal(index, &mut cx.store).is_some()).count();
    MenuEntry::new("menu-puzzles", Action::open(grades_page), &cx.texts)
        .with_icon(Symbol::Jigsaw)
        .with_value(format!("{solved}/{count}"))
}

fn grades_page(cx: &mut Context) -> Page {
    let all = listed(cx);
    let texts = &cx.texts;
    let mut page = Page { status: medal_counts(&all, texts), ..Page::default() };
    if let Some(next) = all.iter().find(|each| each.medal.is_none()) {
        page.entries.push(
            puzzle_entry(next, say!(texts, "menu-next-puzzle"), texts).with_icon(Symbol::Play).primary(),
        );
        page.suggested = Some(0);
    }
    for grade in all.chunk_by(|one, next| one.turns() == next.turns()) {
        let turns = grade[0].turns();
        let pictured = grade.iter().find(|each| each.medal.is_none()).unwrap_or(&grade[0]);
        let action = Action::open(move |cx| grade_page(turns, cx));
        let entry = MenuEntry::new(&format!("menu-puzzles-{turns}"), action, texts);
        page.entries.push(
            entry.with_icon(Symbol::Jigsaw).with_value(progress(grade)).with_picture(pictured.picture()),
        );
    }
    page
}

fn grade_page(turns: u8, cx: &mut Context) -> Page {
    let mut grade = listed(cx);
    grade.retain(|each| each.turns() == turns);
    let texts = &cx.texts;
    let mut page = Page { status: medal_counts(&grade, texts), ..Page::default() };
    page.suggested = grade.iter().position(|each| each.medal.is_none());
    for each in &grade {
        let entry = puzzle_entry(each, goal_in_brief(each.puzzle.problem(), texts), texts);
        page.entries.push(entry.tile(each.index + 1, each.medal, texts));
    }
    page
}

/// A solved puzzle also tells the idea of its first action.
fn puzzle_entry(listed: &Listed, label: String, texts: &Texts) -> MenuEntry {
    let index = listed.index;
    let problem = listed.puzzle.problem();
    let key =
        || say!(texts, "puzzle-solved-by", idea = idea_in_words(listed.puzzle.line()[0], problem, texts));
    MenuEntry::worded(
        label,
        goal_in_full(problem, texts),
        Action::start(move |_| launch::puzzle(Some(index))),
    )
    .with_highlight(listed.medal.is_some().then(key))
    .with_picture(listed.picture())
}

fn listed(cx: &mut Context) -> Vec<Listed> {
    let puzzles = Collection::Graded.puzzles().enumerate();
    puzzles.map(|(index, puzzle)| Listed { index, puzzle, medal: best_medal(index, &mut cx.store) }).collect()
}

fn progress(puzzles: &[Listed]) -> String {
    format!("{}/{}", puzzles.iter().filter(|each| each.medal.is_some()).count(), puzzles.len())
}

fn medal_counts(puzzles: &[Listed], texts: &Texts) -> Vec<Text> {
    medals::tally(|medal| puzzles.iter().filter(|each| each.medal == Some(medal)).count(), texts)
}

impl Listed {
    fn turns(&self) -> u8 {
        self.puzzle.problem().turns_left()
    }

    fn picture(&self) -> Picture {
        let index = self.index;
        Picture::of_game(move || NumberedPuzzle::at(Collection::Graded, index).new_game())
    }
}
