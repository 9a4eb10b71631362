//! How a game of so_long looks.

mod moments;

use std::time::Duration;

use masmorra_core::{Dir, Game, Pos, Session, Size};
use masmorra_solong::{Event, Foe, Outcome, Patrol, SoLong, Tile, View};

use self::moments::Moment;
use super::clock::TICK;
use super::ground::lay_ground;
use crate::motion::{frame, glide, millis, progress, soonest, stride, wake_until};
use crate::scene::variant;
use crate::screen::Frame;
use crate::stage::{Stage, help_page};
use crate::texts::Texts;
use crate::{Board, BoardKind, Effect, Ink, Light, Line, Pose, Scene, Spot, Sprite};

const DOOR_OPENING: Duration = millis(600);
/// A piece glints for the first three of every so many beats.
const GLINT_BEATS: u128 = 20;
const GLINT_BEAT: Duration = millis(100);
/// Pieces stop glinting this long after the last action, so that a still game uses no processor.
const GLINT_AFTER_ACTION: Duration = millis(2000);
/// With more pieces than this, the status shows a count instead of each one.
const MOST_PIECE_ICONS: usize = 6;

/// The key under which a record notes that it is the solver's.
pub(super) const SOLVER_NOTE: &str = "solver";

pub(crate) struct Dungeon {
    session: Session<SoLong>,
    show: Show,
}

/// What is left to show of the latest actions.
#[derive(Default)]
struct Show {
    acted_at: Option<Duration>,
    /// Where the hero was drawn when the last action came, measured from the new cell.
    hero_lag: [f32; 2],
    /// Each with the time at which it starts.
    moments: Vec<(Moment, Duration)>,
    door_opened_at: Option<Duration>,
    hit_by: Option<Foe>,
    tried_door: bool,
}

impl Dungeon {
    pub(crate) fn new(session: Session<SoLong>) -> Self {
        Self { session, show: Show::default() }
    }

    pub(crate) fn board(&self, reach: Size, now: Duration) -> Board {
        let view = self.session.game().view();
        let mut board = Board::new(view.level.size(), BoardKind::Field, self.hero_spot(now));
        for pos in board.visible_cells(reach) {
            lay_ground(&mut board, |pos| view.level.tile(pos), pos);
            if view.has_piece(pos) {
                board.put(pos, Sprite::Triforce(self.glint(pos, now)));
            }
        }
        let door = self.door_frame(view, now);
        board.put(view.level.door(), Sprite::Door(door));
        if door > 0 {
            board.light(view.level.door(), 0.7 * f32::from(door), Light::Bright);
        }

        let [top_left, bottom_right] = board.visible_corners(reach);
        let patrols = Vec::from_iter(Patrol::near(view.level, top_left, bottom_right));
        // Over the pieces, and under every Octorok and rock.
        patrols.iter().for_each(|patrol| put_warning(&mut board, patrol, view.tick));
        for patrol in &patrols {
            put_patrol(&mut board, patrol, view.tick, self.tick_progress(now));
        }
        self.put_hero(&mut board, view, now);
        board
    }

    fn tick_progress(&self, now: Duration) -> f32 {
        self.show.acted_at.map_or(1.0, |at| progress(now - at, TICK))
    }

    fn hero_spot(&self, now: Duration) -> Spot {
        let left = 1.0 - self.tick_progress(now);
        Spot { cell: self.session.game().view().hero, offset: self.show.hero_lag.map(|lag| lag * left) }
    }

    fn put_hero(&self, board: &mut Board, view: View, now: Duration) {
        let (spot, done) = (self.hero_spot(now), self.tick_progress(now));
        let walking = spot.offset != [0.0; 2];
        let pose = match self.session.game().status().outcome() {
            Some(Outcome::Won) if done >= 1.0 => Pose::Cheering,
            Some(Outcome::Dead) if done >= 1.0 => Pose::Fallen,
            _ => Pose::Facing(view.facing, if walking { stride(view.moves, done) } else { 0 }),
        };
        let running = self
            .show
            .moments
            .iter()
            .filter_map(|&(moment, start)| Some((moment, moment.progress(start, now)?)));
        let (spot, effect) =
            running.clone().fold((spot, Effect::None), |hero, (moment, done)| moment.move_hero(hero, done));
        board.put_with(spot, Sprite::Hero(pose), effect);
        running.for_each(|(moment, done)| moment.draw(board, done));
        // A piece lies where it was until the hero reaches it.
        for &(moment, _) in self.show.moments.iter().filter(|&&(_, start)| now < start) {
            if let Moment::Taken(pos) = moment {
                board.put(pos, Sprite::Triforce(0));
            }
        }
    }

    fn door_frame(&self, view: View, now: Duration) -> u8 {
        let opening = self.show.door_opened_at.and_then(|at| frame(now - at, DOOR_OPENING, 2));
        if view.is_door_open() { 1 + opening.unwrap_or(2) } else { 0 }
    }

    fn glints_until(&self) -> Option<Duration> {
        let left_to_take = !self.session.game().view().is_door_open() && !self.is_over();
        self.show.acted_at.filter(|_| left_to_take).map(|at| at + GLINT_AFTER_ACTION)
    }

    fn glint(&self, pos: Pos, now: Duration) -> u8 {
        let beat = (now.as_millis() / GLINT_BEAT.as_millis() + u128::from(variant(pos, 20))) % GLINT_BEATS;
        if beat < 3 && self.glints_until().is_some_and(|end| now < end) { beat as u8 + 1 } else { 0 }
    }

    fn status(&self, texts: &Texts) -> Line {
        let view = self.session.game().view();
        let (held, pieces) = (view.collected, view.level.pieces());
        let moves =
            Line::with_icon(Sprite::Boot, Ink::Strong, say!(texts, "solong-moves", moves = view.moves));
        let icons = if pieces <= MOST_PIECE_ICONS { pieces } else { 1 };
        let icon = |n| if n < held { Sprite::Triforce(0) } else { Sprite::TriforceSlot };
        (0..icons)
            .fold(moves.text(Ink::Plain, "   "), |line, n| line.icon(icon(n)))
            .text(Ink::Strong, format!(" {held}/{pieces}"))
    }

    pub(super) fn message(&self, texts: &Texts) -> (Ink, String) {
        let view = self.session.game().view();
        let left = view.level.pieces() - view.collected;
        match (self.session.game().status().outcome(), self.show.hit_by) {
            (Some(Outcome::Won), _) => (Ink::Good, say!(texts, "solong-won", moves = view.moves)),
            (_, Some(Foe::Rock)) => (Ink::Bad, say!(texts, "solong-hit-by-rock")),
            (_, Some(Foe::Octorok)) => (Ink::Bad, say!(texts, "solong-hit-by-octorok")),
            (Some(Outcome::Dead), None) => (Ink::Bad, say!(texts, "solong-hit")),
            _ if left == 0 => (Ink::Good, say!(texts, "solong-door-open")),
            _ if self.show.tried_door => (Ink::Bad, say!(texts, "solong-door-sealed", left = left)),
            _ => (Ink::Dim, say!(texts, "solong-goal", left = left)),
        }
    }
}

impl Stage for Dungeon {
    type Game = SoLong;

    const PACE: Duration = TICK;

    fn session(&self) -> &Session<SoLong> {
        &self.session
    }

    fn session_mut(&mut self) -> &mut Session<SoLong> {
        &mut self.session
    }

    fn animate(&mut self, events: Vec<Event>, now: Duration) {
        let view = self.session.game().view();
        let (unfinished, show) = (self.hero_spot(now).offset, &mut self.show);
        show.hero_lag = unfinished;
        show.acted_at = Some(now);
        show.moments
            .retain(|&(moment, start)| now < start + moment.length() && !matches!(moment, Moment::Bump(..)));
        let arrival = now + TICK / 2;
        for event in events {
            match event {
                Event::Moved { from, to } => {
                    // Quick presses add up, so the hero speeds up rather than jumps.
                    let step = glide(from, to, 0.0).offset;
                    show.hero_lag = [0, 1].map(|axis| (unfinished[axis] + step[axis]).clamp(-2.0, 2.0));
                    show.tried_door = false;
                }
                Event::Blocked(tile) => {
                    show.tried_door = tile == Tile::Door;
                    show.moments.push((Moment::Bump(view.hero, view.facing), now));
                }
                Event::Collected(pos) => show.moments.push((Moment::Taken(pos), arrival)),
                Event::DoorOpened => {
                    show.door_opened_at = Some(now);
                    show.moments.push((Moment::DoorOpen(view.level.door()), now + DOOR_OPENING));
                }
                Event::Hit(foe) => {
                    show.hit_by = Some(foe);
                    show.moments.push((Moment::Hit(view.hero), arrival));
                }
                Event::Won => show.moments.push((Moment::Won(view.hero), arrival)),
            }
        }
    }

    fn settle(&mut self) {
        self.show = Show::default();
    }

    fn wake(&self, now: Duration) -> Option<Duration> {
        let moment_ends = self.show.moments.iter().map(|&(moment, start)| start + moment.length());
        let motion_ends = moment_ends.chain(self.show.acted_at.map(|at| at + TICK)).max();
        let next_beat = GLINT_BEAT * (now.as_millis() / GLINT_BEAT.as_millis() + 1) as u32;
        soonest([
            motion_ends.and_then(|end| wake_until(end, now)),
            self.glints_until().filter(|&end| now < end).map(|end| next_beat.min(end)),
        ])
    }

    fn scene(&self, frame: &Frame) -> Scene {
        let (ink, message) = self.message(frame.texts);
        Scene {
            title: say!(
                frame.texts,
                if self.session.record().note(SOLVER_NOTE).is_some() {
                    "solong-best-route"
                } else {
                    "solong"
                }
            ),
            status: self.status(frame.texts),
            board: Some(self.board(frame.reach, frame.now)),
            message: Line::new(ink, message).centre(),
            ..Scene::default()
        }
    }

    fn help(&self, texts: &Texts) -> Vec<Vec<Line>> {
        let down = Dir::Down;
        let rules = [
            (Sprite::Hero(Pose::Facing(down, 0)), "solong-help-hero"),
            (Sprite::Triforce(0), "solong-help-pieces"),
            (Sprite::Door(0), "solong-help-door"),
            (Sprite::Octorok(down, 0), "solong-help-octorok"),
            (Sprite::PuffedOctorok(down), "solong-help-puffed"),
            (Sprite::Warning, "solong-help-warning"),
        ];
        vec![help_page(texts, "solong", &rules)]
    }
}

fn put_warning(board: &mut Board, patrol: &Patrol, tick: u64) {
    let octorok = patrol.at(tick).octorok;
    for steps in 1..=octorok.warning.unwrap_or(0) {
        board.put(octorok.at.stride(octorok.facing, steps), Sprite::Warning);
    }
}

/// Draws an Octorok and its rock on their way from the tick before to this one.
fn put_patrol(board: &mut Board, patrol: &Patrol, tick: u64, done: f32) {
    let (before, now) = (patrol.at(tick.saturating_sub(1)), patrol.at(tick));
    let (at, facing) = (now.octorok.at, now.octorok.facing);
    let spin = u8::from(done < 0.5);
    match (before.rock, now.rock) {
        (from, Some(rock)) => board.put(glide(from.unwrap_or(at), rock, done), Sprite::Rock(spin)),
        (Some(landed), None) if done < 1.0 => board.put(landed, Sprite::Shards(1 - spin)),
        _ => {}
    }
    let sprite = match now.octorok.warning {
        Some(_) => Sprite::PuffedOctorok(facing),
        None => Sprite::Octorok(facing, u8::from(before.octorok.at != at && done < 1.0)),
    };
    board.put(glide(before.octorok.at, at, done), sprite);
}
