//! The mine's board, drawn from the explorer's view alone.

use std::time::Duration;

use masmorra_core::{Dir, Pos, Size};
use masmorra_wumpus::{Contents, ENTRANCE, Event, Journal, Outcome, Percepts, Rules, View};

use crate::motion::{frame, glide, millis, progress, stride};
use crate::scene::variant;
use crate::{Board, BoardKind, Pose, Sense, Spot, Sprite};

const STEP: Duration = millis(160);
const BURST: Duration = millis(330);
/// No action takes longer than this to show.
pub(super) const LONGEST_ANIMATION: Duration = STEP.saturating_add(BURST);

pub(super) const SENSES: [(Percepts, Sense); 3] = [
    (Percepts::BREEZE, Sense::Breeze),
    (Percepts::STENCH, Sense::Stench),
    (Percepts::GLITTER, Sense::Glitter),
];

/// The part of the mine that is drawn, and which way up.
#[derive(Clone, Copy)]
pub(super) struct Chart {
    size: Size,
    rules: Rules,
}

impl Chart {
    pub(super) fn new(view: View) -> Self {
        let journal = view.journal;
        let size = view
            .revealed
            .map(|world| world.size())
            .or(journal.briefing().size())
            .unwrap_or_else(|| explored_size(journal));
        Self { size, rules: journal.rules() }
    }

    /// A cell's place in the drawing, or the other way round.
    pub(super) fn flip(self, pos: Pos) -> Pos {
        if self.rules.is_drawn_upwards() { Pos::new(pos.x, self.size.height - 1 - pos.y) } else { pos }
    }
}

/// Where the size is secret: the visited cells and one more, unless a wall is known to be there.
fn explored_size(journal: &Journal) -> Size {
    let (far, bounds) = (journal.farthest(), journal.bounds());
    Size::new((far.x + 2).min(bounds.width), (far.y + 2).min(bounds.height))
}

/// The board, `age` after the action that brought these events.
pub(super) fn draw(
    view: View,
    outcome: Option<Outcome>,
    events: &[Event],
    age: Duration,
    reach: Size,
) -> Board {
    let chart = Chart::new(view);
    let (journal, done) = (view.journal, progress(age, STEP));
    let (at, facing) = (chart.flip(journal.at()), chart.rules.drawn(journal.facing()));
    let (spot, legs) = match events.first() {
        Some(&Event::Walked { from, .. }) => {
            (glide(chart.flip(from), at, done), stride(journal.actions() as u64, done))
        }
        Some(Event::Bumped(_)) => (glide(at.step(facing), at, 0.7 + 0.6 * (done - 0.5).abs()), 0),
        _ => (at.into(), 0),
    };

    let mut board =
        Board::new(chart.size, BoardKind::Rooms { upwards: chart.rules.is_drawn_upwards() }, spot);
    for drawn in board.visible_cells(reach) {
        lay_cell(&mut board, view, chart.flip(drawn), drawn);
    }
    let arrived = done >= 1.0;
    let pose = match outcome {
        Some(Outcome::Won) => Pose::Cheering,
        Some(Outcome::Dead) if arrived => Pose::Fallen,
        _ => Pose::Facing(facing, legs),
    };
    // Beside the gold or the killer, so that both can be seen.
    let crowded = journal.is_on_gold() || outcome == Some(Outcome::Dead);
    board.put(
        if crowded && arrived { Spot { cell: at, offset: [-0.2, 0.1] } } else { spot },
        Sprite::Explorer(pose),
    );
    for event in events {
        put_effect(&mut board, *event, (at, facing), age);
    }
    board
}

fn lay_cell(board: &mut Board, view: View, pos: Pos, drawn: Pos) {
    let journal = view.journal;
    let sensed = journal.sensed(pos);
    let ground = match sensed {
        _ if pos == ENTRANCE => Sprite::Entrance,
        Some(_) => Sprite::Cave(variant(pos, 3)),
        None if view.revealed.is_some() => Sprite::UnlitCave(variant(pos, 3)),
        None => Sprite::Fog(variant(pos, 2)),
    };
    board.tiles.push((drawn, ground));

    let mut contents = view.revealed.map(|world| world.at(pos)).unwrap_or_default();

    if sensed.is_some_and(|sensed| sensed.contains(journal.rules().gold_here())) {
        contents |= Contents::GOLD;
    }
    if contents.contains(Contents::PIT) {
        board.tiles.push((drawn, Sprite::Pit));
    }
    let marks = sensed.unwrap_or_default() - stale(journal);
    board.tiles.extend(
        SENSES
            .iter()
            .filter(|(percept, _)| marks.contains(*percept))
            .map(|&(_, sense)| (drawn, Sprite::SenseMark(sense))),
    );

    let things = [
        (Contents::WUMPUS, Sprite::Wumpus),
        (Contents::CARCASS, Sprite::Carcass),
        (Contents::GOLD, Sprite::Gold),
    ];
    let things: Vec<Sprite> =
        things.into_iter().filter(|&(kind, _)| contents.contains(kind)).map(|(_, sprite)| sprite).collect();
    let shared = things.len() + usize::from(pos == journal.at()) > 1;
    for (index, &sprite) in things.iter().enumerate() {
        let offset = match (shared, things.len() - index) {
            (false, _) => [0.0, 0.0],
            (true, 1) => [0.18, 0.12],
            (true, _) => [-0.12, -0.12],
        };
        board.put(Spot { cell: drawn, offset }, sprite);
    }
}

/// The marks that would mislead, because the last of what caused them is gone.
fn stale(journal: &Journal) -> Percepts {
    let mut stale = Percepts::empty();
    if journal.rules() == Rules::Mine {
        stale.set(Percepts::STENCH, journal.wumpuses_left() == 0);
        stale.set(Percepts::GLITTER, journal.gold() >= journal.briefing().gold());
    }
    stale
}

fn put_effect(board: &mut Board, event: Event, (at, facing): (Pos, Dir), age: Duration) {
    let after_step = age.checked_sub(STEP).and_then(|age| frame(age, BURST, 3));
    let ahead = at.step(facing);
    let effect = match event {
        Event::Shot(_) if age < STEP => Some((glide(at, ahead, progress(age, STEP)), Sprite::Arrow(facing))),
        // Heard where the explorer stands: under `classic` nobody knows how far the arrow flew.
        Event::Screamed => after_step.map(|_| (glide(at, ahead, 0.6), Sprite::Scream)),
        Event::Fell | Event::Eaten => after_step.map(|frame| (at.into(), Sprite::Impact(frame))),
        Event::TookGold => frame(age, BURST, 3).map(|frame| (at.into(), Sprite::Sparkle(frame))),
        _ => None,
    };
    if let Some((spot, sprite)) = effect {
        board.put(spot, sprite);
    }
}
