//! The grid of a game, and the camera that shows a part of a large one.

use masmorra_core::{Dir, Pos, Size};

use crate::{Ink, Sprite};

/// A game's grid, as drawn: row 0 is at the top. Of a large grid it holds only the part around the focus.
#[derive(Clone, Debug, PartialEq)]
pub struct Board {
    /// The extent of the whole grid.
    pub size: Size,
    /// How its cells are drawn.
    pub kind: BoardKind,
    /// What the camera keeps in the middle.
    pub focus: Spot,
    /// The bottom layers, in drawing order.
    pub tiles: Vec<(Pos, Sprite)>,
    /// What stands on the tiles, in drawing order.
    pub pieces: Vec<Piece>,
    /// Frames and marks over all else, in drawing order.
    pub highlights: Vec<(Pos, Sprite)>,
    /// The cells whose pieces a pointer can pick up and carry.
    pub draggable: Vec<Pos>,
    /// Cells to [point at](Self::pointers) while they are out of view, each with its badge.
    pub landmarks: Vec<(Pos, Sprite)>,
    /// Up to three lines of up to six characters, written on a room.
    pub captions: Vec<(Pos, Vec<(Ink, String)>)>,
    /// The light on the tiles where no lamp reaches. Light leaves pieces and highlights alone, so they
    /// read as well in the dark.
    pub ambient: Light,
    /// The pools of brighter light.
    pub lamps: Vec<Lamp>,
    /// How far the whole picture is jolted, in the sprites' pixels.
    pub shake: Pos,
}

/// A step of brightness.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[allow(missing_docs)]
pub enum Light {
    Dark,
    Dim,
    /// The sprites' own colours.
    Plain,
    Warm,
    Bright,
}

/// A round pool of light, which falls in even steps to the ambient light.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Lamp {
    /// Its middle is the middle of a sprite drawn here.
    pub spot: Spot,
    /// In cells.
    pub radius: f32,
    /// The light in its middle.
    pub peak: Light,
}

/// How a board's cells are drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BoardKind {
    /// Small cells that join into one landscape.
    Field,
    /// Large separate cells, with lettered columns and numbered rows.
    Rooms {
        /// Whether row 1 is at the bottom.
        upwards: bool,
    },
}

/// A sprite that can be between cells.
#[derive(Clone, Copy, Debug, PartialEq)]
#[allow(missing_docs)]
pub struct Piece {
    pub spot: Spot,
    pub sprite: Sprite,
    pub effect: Effect,
}

/// A change to how a piece is drawn. A number runs from 0, unchanged, to 1, gone, unless it says otherwise.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Effect {
    /// As on the sheet.
    None,
    /// Out of the light.
    Shaded,
    /// All white.
    Flashing,
    /// Raised above its shadow, by this number of cells.
    Lifted(f32),
    /// Dissolving.
    Faded(f32),
    /// Going down through the floor.
    Sunk(f32),
    /// Dwindling to a point.
    Shrunk(f32),
    /// Thinning to a vertical line.
    Narrowed(f32),
}

/// A cell, and how far from it something is drawn while it glides there. A terminal shows just the cell.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Spot {
    /// The cell that the rules say.
    pub cell: Pos,
    /// Across and down, in cells.
    pub offset: [f32; 2],
}

impl From<Pos> for Spot {
    fn from(cell: Pos) -> Self {
        Self { cell, offset: [0.0; 2] }
    }
}

impl Spot {
    /// The spot whose middle is so many cells across and down from the board's top left corner.
    pub fn at(across: f32, down: f32) -> Self {
        let cell = Pos::new(across.floor() as i32, down.floor() as i32);
        Self { cell, offset: [across - across.floor() - 0.5, down - down.floor() - 0.5] }
    }

    /// How many cells lie between this spot and another, across or down, whichever is more.
    pub fn distance(self, other: Self) -> f32 {
        let across = (self.cell.x - other.cell.x) as f32 + self.offset[0] - other.offset[0];
        let down = (self.cell.y - other.cell.y) as f32 + self.offset[1] - other.offset[1];
        across.abs().max(down.abs())
    }

    /// This spot, drawn `across` and `down` cells farther on. Its cell stays.
    pub fn shifted(self, across: f32, down: f32) -> Self {
        Self { offset: [self.offset[0] + across, self.offset[1] + down], ..self }
    }

    /// This spot, drawn `cells` cells farther in a direction. Its cell stays.
    pub fn towards(self, dir: Dir, cells: f32) -> Self {
        let step = Pos::default().step(dir);
        self.shifted(step.x as f32 * cells, step.y as f32 * cells)
    }

    /// The top left corner, where a cell is `pitch` units across and down.
    pub fn scaled(self, pitch: Size) -> Pos {
        let along =
            |cell: i32, offset: f32, pitch: i32| cell * pitch + (offset * pitch as f32).round() as i32;
        Pos::new(
            along(self.cell.x, self.offset[0], pitch.width),
            along(self.cell.y, self.offset[1], pitch.height),
        )
    }
}

impl Board {
    /// An empty board in plain light.
    pub fn new(size: Size, kind: BoardKind, focus: Spot) -> Self {
        Self {
            size,
            kind,
            focus,
            tiles: Vec::new(),
            pieces: Vec::new(),
            highlights: Vec::new(),
            draggable: Vec::new(),
            landmarks: Vec::new(),
            captions: Vec::new(),
            ambient: Light::Plain,
            lamps: Vec::new(),
            shake: Pos::default(),
        }
    }

    /// Adds a piece over the earlier ones, and lends it to be given an effect.
    pub fn put(&mut self, spot: impl Into<Spot>, sprite: Sprite) -> &mut Piece {
        self.pieces.push(Piece { spot: spot.into(), sprite, effect: Effect::None });
        self.pieces.last_mut().expect("one was just added")
    }

    /// Adds a lamp.
    pub fn light(&mut self, spot: impl Into<Spot>, radius: f32, peak: Light) {
        self.lamps.push(Lamp { spot: spot.into(), radius, peak });
    }

    /// Everything on the board, in drawing order.
    pub fn sprites(&self) -> impl Iterator<Item = Piece> {
        let on_cell =
            |&(pos, sprite): &(Pos, Sprite)| Piece { spot: pos.into(), sprite, effect: Effect::None };
        let pieces = self.pieces.iter().copied();
        self.tiles.iter().map(on_cell).chain(pieces).chain(self.highlights.iter().map(on_cell))
    }

    /// The top left corner of a `view` that is centred on `focus` but stays on the board. The view and the
    /// corner are in units of which a cell is `pitch`.
    pub fn camera(&self, focus: Spot, pitch: Size, view: Size) -> Pos {
        let focus = focus.scaled(pitch);
        let along = |focus: i32, cells: i32, pitch: i32, view: i32| {
            (focus - (view - pitch) / 2).min(cells * pitch - view).max(0)
        };
        Pos::new(
            along(focus.x, self.size.width, pitch.width, view.width),
            along(focus.y, self.size.height, pitch.height, view.height),
        )
    }

    /// The number written beside this row of a board of rooms.
    pub fn row_label(&self, y: i32) -> i32 {
        if self.kind == (BoardKind::Rooms { upwards: true }) { self.size.height - y } else { y + 1 }
    }

    /// The corners of the part that a front end can show, if at most `reach` cells fit on its screen.
    pub fn visible_corners(&self, reach: Size) -> [Pos; 2] {
        // The margin covers cells that are partly in view, and a camera that lags behind its cell.
        let view = Size::new(reach.width + 6, reach.height + 6);
        let first = self.camera(self.focus.cell.into(), Size::new(1, 1), view);
        let last = |first: i32, view: i32, size: i32| (first + view).min(size) - 1;
        [
            first,
            Pos::new(
                last(first.x, view.width, self.size.width),
                last(first.y, view.height, self.size.height),
            ),
        ]
    }

    /// The cells within [`visible_corners`](Self::visible_corners), in reading order.
    pub fn visible_cells(&self, reach: Size) -> impl Iterator<Item = Pos> + use<> {
        let [first, last] = self.visible_corners(reach);
        (first.y..=last.y).flat_map(move |y| (first.x..=last.x).map(move |x| Pos::new(x, y)))
    }
}
