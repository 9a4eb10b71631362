//! Finding out how a program is played, by trying for its first step.

use std::sync::Arc;
use std::time::{Duration, Instant};

use masmorra_core::Dir;

use super::board::Board;
use super::controls::{Controls, OpeningInput, Sight};
use super::counts;
use super::keys::{Key, KeySet};
use super::layout::{FirstStep, MAX_STEP_SHARE};
use super::window::{Idle, Press, Window};
use crate::display::Picture;
use crate::error::Result;
use crate::harness::Harness;
use crate::invocation::Invocation;

const ENTER: OpeningInput = OpeningInput::Key(Key::Enter);
/// The ways past a title screen, the likeliest first.
const OPENINGS: [&[OpeningInput]; 5] =
    [&[], &[ENTER], &[OpeningInput::Key(Key::Space)], &[ENTER, ENTER], &[OpeningInput::Click]];
const MAX_OPENING_LENGTH: usize = 3;
/// How long the picture is watched for animations.
const WATCH_TIME: Duration = Duration::from_millis(300);
/// How long a game that has printed its count has to show the step too.
const DRAW_TIMEOUT: Duration = Duration::from_millis(1500);

/// `None` if the program shows no window.
pub(crate) fn learn(harness: &Harness, board: &Board) -> Result<Option<Controls>> {
    let mut unsteered = None;
    for opening in OPENINGS {
        let attempt = harness.start(&Invocation::on(board.map.clone()))?;
        let Ok(mut window) = Window::open(attempt, harness.pace())? else { break };
        for &input in opening {
            window.give(input)?;
        }
        let mut lesson = Lesson::begin(window, board, opening.to_vec())?;
        unsteered.get_or_insert_with(|| lesson.controls.clone());
        if lesson.find_keys()? {
            return Ok(Some(lesson.controls));
        }
    }
    Ok(unsteered)
}

/// One run of the program, and what is known so far.
struct Lesson<'a> {
    window: Window<'a>,
    board: &'a Board,
    controls: Controls,
    idle_pictures: Vec<Arc<Picture>>,
}

impl<'a> Lesson<'a> {
    fn begin(mut window: Window<'a>, board: &'a Board, opening: Vec<OpeningInput>) -> Result<Self> {
        let Idle { animated, pictures } = window.watch(WATCH_TIME)?;
        let controls = Controls {
            opening,
            first_picture: window.picture(),
            animated: Arc::new(animated),
            keys: KeySet::WASD,
            press: Press::Tap,
            latency: Duration::ZERO,
            sight: None,
        };
        Ok(Self { window, board, controls, idle_pictures: pictures })
    }

    /// Whether some key made the first step.
    fn find_keys(&mut self) -> Result<bool> {
        let Some(dir) = self.board.first_step() else { return Ok(false) };
        let mirrored = KeySet::WASD.swapped(dir, dir.opposite());
        let tries = [
            (KeySet::WASD, Press::Tap),
            (KeySet::ARROWS, Press::Tap),
            (KeySet::WASD, Press::Hold),
            (KeySet::ARROWS, Press::Hold),
            (mirrored, Press::Tap),
        ];
        for (keys, press) in tries {
            self.controls.keys = keys;
            self.controls.press = press;
            self.controls.sight = self.try_step(dir)?;
            if self.controls.sight.is_some() || self.window.attempt.exit()?.is_some() {
                break;
            }
        }
        // The number may be the code of a key that does nothing.
        if matches!(self.controls.sight, Some(Sight::Count)) && self.controls.keys == KeySet::WASD {
            let by_count = self.controls.clone();
            self.controls.keys = KeySet::ARROWS;
            match self.try_step(dir)? {
                sight @ Some(Sight::Hero { .. }) => self.controls.sight = sight,
                _ => self.controls = by_count,
            }
        }
        Ok(self.controls.sight.is_some())
    }

    fn try_step(&mut self, dir: Dir) -> Result<Option<Sight>> {
        let Controls { first_picture, animated, keys, press, .. } = self.controls.clone();
        let to = self.board.level.start().step(dir);
        let find_layout = |now: &_| {
            let find = |before: &Arc<_>| FirstStep::new(self.board, to, before, now, &animated).find_layout();
            self.idle_pictures.iter().find_map(find)
        };
        let is_other_view = |now: &_| first_picture.changed_share(now) > MAX_STEP_SHARE;

        let idle_output = self.window.attempt.take_output();
        let started = Instant::now();
        let mut last_searched = Arc::clone(&first_picture);
        let mut has_shown = false;
        let mut latency = Duration::ZERO;
        self.window.press(keys.key(dir), press, &[first_picture.bounds()], |_, now| {
            latency = started.elapsed();
            // The search takes long in a large window, so it is made once for each picture.
            if *last_searched != *now {
                last_searched = Arc::new(now.clone());
                has_shown = is_other_view(now) || find_layout(now).is_some();
            }
            has_shown
        })?;
        let output = self.window.attempt.take_output();
        let has_counted = !counts::numbers(&output).is_subset(&counts::numbers(&idle_output));
        if has_counted {
            self.window.wait_for(DRAW_TIMEOUT, |now| is_other_view(now) || find_layout(now).is_some())?;
        }

        let now = self.window.picture();
        if let Some((layout, pixels)) = find_layout(&now) {
            self.controls.latency = latency;
            return Ok(Some(Sight::Hero { layout, pixels }));
        }
        if !is_other_view(&now) {
            return Ok(has_counted.then_some(Sight::Count));
        }
        if self.camera_goes_back(dir)? {
            return Ok(Some(if has_counted { Sight::Count } else { Sight::Camera }));
        }
        self.try_after_title(dir)
    }

    /// Whether the opposite key brings back the picture that a key has wholly changed.
    fn camera_goes_back(&mut self, dir: Dir) -> Result<bool> {
        let first_picture = Arc::clone(&self.controls.first_picture);
        self.window.wait_until_drawn(WATCH_TIME)?;
        let changed_share = first_picture.changed_share(&self.window.picture());
        let way_back = self.controls.keys.key(dir.opposite());
        let is_back = |now: &_| 2.0 * first_picture.changed_share(now) < changed_share;
        self.window.press(way_back, self.controls.press, &[], |_, now| is_back(now))
    }

    /// The first picture was a title, which ended with any key or by itself.
    fn try_after_title(&mut self, dir: Dir) -> Result<Option<Sight>> {
        if self.controls.opening.len() >= MAX_OPENING_LENGTH {
            return Ok(None);
        }
        self.controls.opening.push(ENTER);
        let Idle { animated, pictures } = self.window.watch(WATCH_TIME)?;
        self.controls.animated = Arc::new(animated);
        self.idle_pictures = pictures;
        self.controls.first_picture = self.window.picture();
        self.try_step(dir)
    }
}
