//! What all episodes of a task have in common: the spaces, and the limit on steps.

use masmorra_core::Size;

use crate::Error;

/// Pixel observations are for grids of at most so many cells.
const MAX_PIXEL_CELLS: usize = 64 * 64;

/// A task's spaces and limits.
#[derive(Clone, Debug)]
pub struct Spec {
    /// The observation's dimensions.
    pub shape: Vec<usize>,
    /// The greatest value in each plane, or of every entry if there is just one.
    pub highs: Vec<u8>,
    /// Whether the observation is ASCII text, padded with zeros.
    pub is_text: bool,
    /// The actions' names. An action's number is its place here.
    pub actions: Vec<String>,
    /// An episode is truncated after so many steps.
    pub max_steps: u32,
    /// Whether some actions are not legal, so that the buffers hold masks.
    pub has_masks: bool,
    /// Whether episodes have levels.
    pub has_levels: bool,
    /// Whether an episode ever refuses an action.
    pub(crate) refuses: bool,
    /// The cells of the largest level.
    pub(crate) cells: usize,
    /// Whether a step or a start can take a millisecond, so that a batch asks after each whether to stop.
    pub is_slow: bool,
}

impl Spec {
    /// The same planes, seen through a window of this size.
    pub(crate) fn window(self, window: Size) -> Self {
        Self { shape: vec![self.highs.len(), window.height as usize, window.width as usize], ..self }
    }

    /// For levels of at most this size, observed as a plane for each of `highs`.
    pub(crate) fn planes(size: Size, highs: Vec<u8>, actions: Vec<String>, max_steps: Option<u32>) -> Self {
        Self {
            shape: vec![highs.len(), size.height as usize, size.width as usize],
            highs,
            is_text: false,
            actions,
            max_steps: max_steps.unwrap_or(u32::MAX),
            has_masks: false,
            has_levels: true,
            refuses: false,
            cells: size.area(),
            is_slow: false,
        }
    }

    /// The same grid, observed as a picture with so many pixels to a cell's side.
    pub(crate) fn pixels(self, cell_pixels: usize) -> Result<Self, Error> {
        let (height, width) = (self.shape[1], self.shape[2]);
        check_cells("pixel", Size::new(width as i32, height as i32), MAX_PIXEL_CELLS)?;
        Ok(Self { shape: vec![height * cell_pixels, width * cell_pixels, 3], highs: vec![u8::MAX], ..self })
    }

    /// The same game, observed as text of at most this length.
    pub(crate) fn text(self, max_bytes: usize) -> Self {
        Self { shape: vec![max_bytes], highs: vec![u8::MAX], is_text: true, ..self }
    }

    /// The length of one observation.
    pub fn observation_bytes(&self) -> usize {
        self.shape.iter().product()
    }

    /// The length of one mask.
    pub fn mask_bytes(&self) -> usize {
        if self.has_masks { self.actions.len() } else { 0 }
    }
}

/// An environment's spaces are fixed when it is made, so what it is given later must fit them.
pub(crate) fn check_fit(what: &str, size: Size, extent: Size) -> Result<(), Error> {
    if size.width > extent.width || size.height > extent.height {
        return Err(Error::Invalid(format!(
            "this {what} is {size}, and does not fit the environment's {extent}; make that with a larger size"
        )));
    }
    Ok(())
}

/// The smallest rectangle that holds each of these.
pub(crate) fn enclosing(sizes: impl IntoIterator<Item = Size>) -> Size {
    let larger = |a: Size, b: Size| Size::new(a.width.max(b.width), a.height.max(b.height));
    sizes.into_iter().fold(Size::default(), larger)
}

/// Refuses a grid that is too large for this kind of observation.
pub(crate) fn check_cells(kind: &str, extent: Size, max_cells: usize) -> Result<(), Error> {
    if extent.area() > max_cells {
        return Err(Error::Invalid(format!(
            "{kind} observations take at most {max_cells} cells, not {extent}"
        )));
    }
    Ok(())
}
