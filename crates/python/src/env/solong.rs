//! so_long as an environment, one tick a step.

use masmorra_app::Recording;
use masmorra_core::{Game, Pos, Session, Size};
use masmorra_solong::{Action, Event, Level, Patrol, Recipe, SoLong, Tile};
use pyo3::PyResult;

use super::layout::{Layout, check_fit};
use super::{Episode, Step};
use crate::lab::read_map;
use crate::value_error;

const CELL_PIXELS: usize = 16;
/// Making a level of this size takes about as long as anyone waits for a reset.
const MAX_CELLS: usize = 512 * 512;

const MOVE_REWARD: f64 = -0.01;
const PIECE_REWARD: f64 = 1.0;
const END_REWARD: f64 = 5.0;

// The planes.
const WALL: usize = 0;
const PIECE: usize = 1;
const CLOSED_DOOR: usize = 2;
const OPEN_DOOR: usize = 3;
const HERO: usize = 4;
const OCTOROK: usize = 5;
const ROCK: usize = 6;
const WARNING: usize = 7;
const NEXT_DANGER: usize = 8;
const PHASE: usize = 9;

#[derive(Clone)]
pub(super) enum LevelSource {
    Map(Level),
    Generated(Recipe, Size),
}

impl LevelSource {
    pub(super) fn size(&self) -> Size {
        match self {
            Self::Map(level) => level.size(),
            Self::Generated(_, size) => *size,
        }
    }

    pub(super) fn layout(&self, pixels: bool, max_steps: Option<usize>) -> PyResult<Layout> {
        let size = self.size();
        if size.area() > MAX_CELLS {
            return Err(value_error(format!(
                "an environment takes maps of at most {MAX_CELLS} cells, not {size}"
            )));
        }
        let mut highs = vec![1; PHASE + 1];
        highs[PHASE] = Patrol::PERIOD as u8 - 1;
        let names = Action::ALL.iter().map(ToString::to_string).collect();
        let planes = Layout::planes(size, highs, names, max_steps.unwrap_or(4 * size.area()));
        if pixels { planes.with_pixels(CELL_PIXELS) } else { Ok(planes) }
    }
}

#[derive(Clone)]
pub(super) struct SoLongEpisode {
    source: LevelSource,
    /// The size of the planes. Around a smaller level they have walls.
    extent: Size,
    game: SoLong,
    patrols: Vec<Patrol>,
    /// The planes of walls and pieces, which are kept up to date rather than drawn at each step.
    ground: Vec<u8>,
}

impl SoLongEpisode {
    pub(super) fn new(source: LevelSource, extent: Size, seed: u64, index: u64) -> Self {
        let level = match &source {
            LevelSource::Map(level) => level.clone(),
            LevelSource::Generated(recipe, _) => recipe.generate(seed, index),
        };
        let size = level.size();
        let patrols = Patrol::near(&level, Pos::default(), Pos::new(size.width, size.height)).collect();
        let mut ground = vec![0; 2 * extent.area()];
        for (cell, pos) in extent.cells().enumerate() {
            let tile = level.tile(pos);
            ground[WALL * extent.area() + cell] = u8::from(tile == Tile::Wall);
            ground[PIECE * extent.area() + cell] = u8::from(tile == Tile::Piece);
        }
        Self { source, extent, game: SoLong::new(&level), patrols, ground }
    }
}

impl Episode for SoLongEpisode {
    fn restart(&mut self, seed: u64, index: u64) -> Result<(), String> {
        *self = Self::new(self.source.clone(), self.extent, seed, index);
        Ok(())
    }

    fn starting_from(&self, file: &[u8]) -> PyResult<Box<dyn Episode>> {
        let level = read_map(file, false)?;
        check_fit("map", level.size(), self.extent)?;
        Ok(Box::new(Self::new(LevelSource::Map(level), self.extent, 0, 0)))
    }

    fn step(&mut self, choice: u8) -> Step {
        let size = self.extent;
        let mut step = Step::default();
        let on_event = |event| match event {
            Event::Moved { .. } => step.reward += MOVE_REWARD,
            Event::Collected(pos) => {
                step.reward += PIECE_REWARD;
                self.ground[PIECE * size.area() + size.index(pos)] = 0;
            }
            Event::Won => {
                step.reward += END_REWARD;
                step.won = true;
            }
            Event::Hit(_) => step.reward -= END_REWARD,
            Event::Blocked(_) | Event::DoorOpened => {}
        };
        self.game.play(Action::ALL[usize::from(choice)], on_event).ok();
        Step { terminated: self.game.status().is_over(), ..step }
    }

    fn observe(&self, out: &mut [u8]) {
        let view = self.game.view();
        let size = self.extent;
        let area = size.area();
        out[..self.ground.len()].copy_from_slice(&self.ground);
        out[PHASE * area..].fill((view.tick % Patrol::PERIOD) as u8);
        let mut mark = |plane: usize, pos: Pos| out[plane * area + size.index(pos)] = 1;
        mark(if view.is_door_open() { OPEN_DOOR } else { CLOSED_DOOR }, view.level.door());
        mark(HERO, view.hero);
        for patrol in &self.patrols {
            let now = patrol.at(view.tick);
            mark(OCTOROK, now.octorok.at);
            if let Some(rock) = now.rock {
                mark(ROCK, rock);
            }
            for steps in 1..=now.octorok.warning.unwrap_or(0) {
                mark(WARNING, now.octorok.at.stride(now.octorok.facing, steps));
            }
            let next = patrol.at(view.tick + 1);
            mark(NEXT_DANGER, next.octorok.at);
            if let Some(rock) = next.rock {
                mark(NEXT_DANGER, rock);
            }
        }
    }

    fn recording(&self, choices: &[u8]) -> Recording {
        let mut session = Session::<SoLong>::new(self.game.view().level.clone());
        for &choice in choices {
            session.play(Action::ALL[usize::from(choice)], drop).ok();
        }
        session.into()
    }

    fn duplicate(&self) -> Box<dyn Episode> {
        Box::new(self.clone())
    }
}
