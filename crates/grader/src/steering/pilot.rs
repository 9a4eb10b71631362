//! Walking the hero of a running game, one seen step at a time.

use std::collections::{BTreeSet, HashMap};
use std::sync::Arc;
use std::time::{Duration, Instant};

use masmorra_core::{Dir, Pos};
use masmorra_process::Exit;
use masmorra_solong::Tile;

use super::board::Board;
use super::controls::{Controls, Sight};
use super::counts;
use super::keys::Key;
use super::layout::MAX_STEP_SHARE;
use super::mask::Mask;
use super::window::{Press, TAP_TIME, Window};
use crate::attempt::Attempt;
use crate::display::Picture;
use crate::error::Result;

/// How long after a step its count may be printed.
const OUTPUT_TIMEOUT: Duration = Duration::from_millis(300);
/// Many programs write a line one character at a time.
const LINE_TIME: Duration = Duration::from_millis(20);
/// The least time that a key into a wall is given to do something.
const MIN_BUMP_TIME: Duration = Duration::from_millis(120);
const HERO_TIMEOUT: Duration = Duration::from_millis(300);
const DOOR_TIMEOUT: Duration = Duration::from_secs(2);
const GLIDE_TIME: Duration = Duration::from_millis(500);
/// A camera moves at least this part of the picture in a step.
const MIN_CAMERA_SHARE: f64 = 0.1;
/// A digit of the smallest font changes more pixels than this.
const MIN_COUNT_PIXELS: usize = 3;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum StepResult {
    Moved,
    Stayed,
    Exited(Exit),
}

/// A key, and what came of it.
#[derive(Clone)]
pub(crate) struct Step {
    pub(crate) dir: Dir,
    pub(crate) from: Pos,
    pub(crate) to: Pos,
    pub(crate) result: StepResult,
    /// Whether it took one tap, so that the game can have counted only one.
    pub(crate) is_one_tap: bool,
    /// Whether the hero is known to have been at `from`.
    pub(crate) is_placed: bool,
    pub(crate) output: String,
    pub(crate) before: Arc<Picture>,
    pub(crate) after: Arc<Picture>,
}

pub(crate) struct Pilot<'a> {
    pub(crate) window: Window<'a>,
    pub(crate) controls: Controls,
    pub(crate) hero: Pos,
    board: &'a Board,
    sight: Sight,
    /// For each cell that has been seen with nothing on it, a picture in which it is so.
    empty_cells: HashMap<Pos, Arc<Picture>>,
    /// Set once a key was held with no wall to end the step, so that the hero may have gone farther than we think.
    may_have_overshot: bool,
    last_output: String,
    /// The steps in a row that have printed nothing.
    silent_steps: usize,
}

impl<'a> Pilot<'a> {
    /// Takes over a game whose map is on show.
    pub(crate) fn new(window: Window<'a>, board: &'a Board, controls: &Controls, sight: Sight) -> Self {
        Self {
            empty_cells: board.cells_with(Tile::Floor).map(|pos| (pos, window.picture())).collect(),
            window,
            controls: controls.clone(),
            hero: board.level.start(),
            board,
            sight,
            may_have_overshot: false,
            last_output: String::new(),
            silent_steps: 0,
        }
    }

    /// Follows a route until a step fails, which is then the last.
    pub(crate) fn walk(&mut self, route: &[Dir]) -> Result<Vec<Step>> {
        let mut steps: Vec<Step> = Vec::new();
        for &dir in route {
            if let Some(first) = steps.first()
                && self.hero.step(dir) == self.board.level.door()
            {
                self.wait_for_door(first)?;
            }
            let mut step = self.step(dir)?;
            if step.result == StepResult::Stayed {
                let last_dir = steps.last().map(|last| last.dir);
                step = self.retry(dir, last_dir)?.unwrap_or(step);
            }
            let has_moved = step.result == StepResult::Moved;
            steps.push(step);
            if !has_moved {
                break;
            }
        }
        Ok(steps)
    }

    /// A door may fade in after the last piece. The `first` step of a route leads onto an empty cell.
    fn wait_for_door(&mut self, first: &Step) -> Result<()> {
        let Sight::Hero { layout, .. } = self.sight else { return Ok(()) };
        let door = self.board.level.door();
        let is_drawn = |now: &Picture| layout.differs_from_floor(now, door, (&first.before, first.to));
        self.window.wait_for(self.window.scaled(DOOR_TIMEOUT), is_drawn).map(drop)
    }

    /// Tries for a step that did not show, and keeps the keys that make it. `last_dir` is that of the step before.
    fn retry(&mut self, dir: Dir, last_dir: Option<Dir>) -> Result<Option<Step>> {
        let level = &self.board.level;
        if self.hero.step(dir) == level.door() {
            return Ok(None);
        }
        let usual_keys = self.controls.keys;
        let mut key_sets = usual_keys.alternatives(dir);
        // A count may rise on a key into a wall, and a hero who overshot comes back by the opposite key.
        let can_see_direction = matches!(self.sight, Sight::Hero { .. }) && !self.may_have_overshot;
        key_sets.retain(|keys| can_see_direction || keys.misdirected().is_empty());
        // A hero who glides may have stopped short of the corner.
        if let Some(last_dir) = last_dir
            && level.tile(self.hero.step(last_dir)) == Tile::Wall
        {
            self.window
                .while_down(usual_keys.key(last_dir), |window| window.pause(window.scaled(GLIDE_TIME)))?;
            key_sets.insert(0, usual_keys);
        }
        for keys in key_sets {
            self.controls.keys = keys;
            let step = self.step(dir)?;
            if step.result != StepResult::Stayed {
                return Ok(Some(Step { is_one_tap: false, ..step }));
            }
            // He has gone another way, and no key can be judged from where he is now.
            if self.has_left(&step) {
                break;
            }
        }
        self.controls.keys = usual_keys;
        Ok(None)
    }

    /// Presses the key for a direction, in one way and then in the other, until the step shows.
    pub(crate) fn step(&mut self, dir: Dir) -> Result<Step> {
        let key = self.controls.keys.key(dir);
        self.wait_for_hero()?;
        let mut step = self.begin_step(dir, key);
        let presses = match self.controls.press {
            Press::Tap => [Press::Tap, Press::Hold],
            Press::Hold => [Press::Hold, Press::Tap],
        };
        for press in presses {
            step.is_one_tap &= press == Press::Tap;
            if self.press_for(&step, key, press)? {
                step.result = StepResult::Moved;
                self.controls.press = press;
                self.wait_for_count()?;
            }
            if step.result == StepResult::Moved || self.window.attempt.exit()?.is_some() {
                break;
            }
        }
        let step = self.finish_step(step)?;
        if step.result == StepResult::Moved {
            self.hero = step.to;
            self.may_have_overshot |=
                !step.is_one_tap && self.board.level.tile(step.to.step(dir)) != Tile::Wall;
            // The game's first frames may have lacked something. But a piece that was just taken may still sparkle.
            if let Some(empty) = self.empty_cells.get_mut(&step.to)
                && self.board.level.tile(step.from) != Tile::Piece
            {
                *empty = Arc::clone(&step.before);
            }
            if step.from != self.board.level.door() {
                self.empty_cells.entry(step.from).or_insert_with(|| Arc::clone(&step.after));
            }
        }
        Ok(step)
    }

    /// Presses the key that leads into a wall. The hero has moved only if he is seen in it.
    pub(crate) fn bump(&mut self, dir: Dir) -> Result<Step> {
        let key = self.controls.keys.key(dir);
        let time = self.bump_time();
        self.wait_for_hero()?;
        let mut step = self.begin_step(dir, key);
        step.is_one_tap = self.controls.press == Press::Tap;
        self.window.while_down(key, |window| window.pause(if step.is_one_tap { TAP_TIME } else { time }))?;
        self.window.pause(if step.is_one_tap { time } else { MIN_BUMP_TIME })?;
        self.wait_for_hero()?;
        let mut step = self.finish_step(step)?;
        if let (Sight::Hero { layout, pixels }, StepResult::Stayed) = (self.sight, &step.result)
            && self.has_left(&step)
            && 3 * step.before.changes_in(&step.after, layout.cell(step.to)) >= pixels
        {
            step.result = StepResult::Moved;
        }
        Ok(step)
    }

    /// The numbers that were printed at the last step that printed any.
    pub(crate) fn last_numbers(&self) -> BTreeSet<i64> {
        counts::numbers(&self.last_output)
    }

    /// How long a key that does nothing must be waited for.
    pub(crate) fn bump_time(&self) -> Duration {
        MIN_BUMP_TIME + self.controls.latency
    }

    /// Whether it could be seen if the hero left his cell now.
    pub(crate) fn can_see_hero_leave(&self) -> bool {
        matches!(self.sight, Sight::Hero { .. }) && self.empty_cells.contains_key(&self.hero)
    }

    /// Whether the picture changed away from the hero and from all that is animated, as a count on the screen does.
    pub(crate) fn changes_elsewhere(&self, before: &Picture, after: &Picture, from: Pos, to: Pos) -> bool {
        let Sight::Hero { layout, .. } = self.sight else { return false };
        let mut changes = Mask::of_changes(before, after);
        changes.remove(&self.controls.animated);
        let changes = changes.sums();
        let is_apart = |pos: &Pos| {
            [from, to].iter().all(|near| (pos.x - near.x).abs() > 1 || (pos.y - near.y).abs() > 1)
        };
        let things =
            [Tile::Piece, Tile::Door, Tile::Octorok].into_iter().flat_map(|tile| self.board.cells_with(tile));
        let in_things: usize = things.filter(is_apart).map(|pos| changes.sum(layout.cell(pos))).sum();
        changes.total() > changes.sum(layout.around(from, to)) + in_things + MIN_COUNT_PIXELS
    }

    /// Whether the step took the hero out of his cell, and left most of the picture as it was.
    pub(crate) fn has_left(&self, step: &Step) -> bool {
        let cell = step.from;
        let is_same_view = step.before.changed_share(&step.after) < MAX_STEP_SHARE;
        is_same_view
            && is_vacated(self.sight, self.empty_cells.get(&cell), cell, &step.before, &step.after)
                == Some(true)
    }

    /// Takes a new picture, if possible one with the hero in his cell: some games paint the floor over him in each frame.
    fn wait_for_hero(&mut self) -> Result<()> {
        let hero = self.hero;
        let floor =
            [hero].into_iter().chain(hero.neighbours()).find_map(|pos| self.empty_cells.get_key_value(&pos));
        let (Sight::Hero { layout, .. }, Some((&floor, empty))) = (self.sight, floor) else {
            return self.window.pause(Duration::ZERO);
        };
        let shows_hero = |now: &Picture| layout.differs_from_floor(now, hero, (empty, floor));
        self.window.wait_for(self.window.scaled(HERO_TIMEOUT), shows_hero).map(drop)
    }

    fn begin_step(&mut self, dir: Dir, key: Key) -> Step {
        self.window.note(key);
        Step {
            dir,
            from: self.hero,
            to: self.hero.step(dir),
            result: StepResult::Stayed,
            is_one_tap: true,
            is_placed: !self.may_have_overshot,
            output: String::new(),
            before: self.window.picture(),
            after: self.window.picture(),
        }
    }

    fn finish_step(&mut self, step: Step) -> Result<Step> {
        let result = self.window.attempt.exit()?.map_or(step.result, StepResult::Exited);
        let output = self.window.attempt.take_output();
        if !counts::numbers(&output).is_empty() {
            self.last_output.clone_from(&output);
        }
        Ok(Step { result, output, after: self.window.picture(), ..step })
    }

    /// Whether the step showed.
    fn press_for(&mut self, step: &Step, key: Key, press: Press) -> Result<bool> {
        let Step { from, to, before, .. } = step;
        let sight = self.sight;
        let empty = self.empty_cells.get(from);
        let is_plain = self.empty_cells.contains_key(to);
        let mut wrong_cells = Vec::new();
        if !self.controls.keys.misdirected().is_empty() {
            let others = from.neighbours().into_iter().filter(|pos| pos != to);
            wrong_cells.extend(others.filter(|pos| self.empty_cells.contains_key(pos)));
        }
        let known_numbers = self.last_numbers();
        let started = Instant::now();
        let mut latency = Duration::ZERO;
        let has_shown = |attempt: &Attempt, now: &Picture| {
            latency = started.elapsed();
            match sight {
                Sight::Count => !counts::numbers(&attempt.peek_output()).is_subset(&known_numbers),
                Sight::Camera => before.changed_share(now) > MIN_CAMERA_SHARE,
                Sight::Hero { layout, pixels } => {
                    let has_changed = |pos| 3 * before.changes_in(now, layout.cell(pos)) >= pixels;
                    // A piece or a door may be animated, or hide the hero, so its own cell tells nothing.
                    let has_left = if is_plain { None } else { is_vacated(sight, empty, *from, before, now) };
                    has_left.unwrap_or_else(|| has_changed(*to) && has_changed(*from))
                        && !wrong_cells.iter().any(|&pos| has_changed(pos))
                }
            }
        };
        let watched = match sight {
            // A glide ends at the far wall, after the first cell has come to rest.
            Sight::Hero { layout, .. } if press == Press::Hold => vec![layout.cell(*from), layout.cell(*to)],
            Sight::Hero { layout, .. } => vec![layout.cell(*from)],
            Sight::Camera | Sight::Count => vec![before.bounds()],
        };
        let is_shown = self.window.press(key, press, &watched, has_shown)?;
        if is_shown {
            self.controls.latency = self.controls.latency.max(latency);
        }
        Ok(is_shown)
    }

    fn wait_for_count(&mut self) -> Result<()> {
        // A line that begins with its newline shows one step late, so one silent step says nothing.
        if self.silent_steps < 2 {
            let has_printed = self.window.attempt.wait_for_output(self.window.scaled(OUTPUT_TIMEOUT))?;
            self.silent_steps = if has_printed { 0 } else { self.silent_steps + 1 };
        }
        self.window.pause(self.window.scaled(LINE_TIME))
    }
}

/// Whether most of what stood on a cell `before` is gone `now`. `None` if it has not been seen `empty`.
fn is_vacated(
    sight: Sight,
    empty: Option<&Arc<Picture>>,
    cell: Pos,
    before: &Picture,
    now: &Picture,
) -> Option<bool> {
    let Sight::Hero { layout, .. } = sight else { return None };
    let covered = |picture| Some(empty?.changes_in(picture, layout.cell(cell)));
    Some(2 * covered(now)? < covered(before)?)
}
