//! What all episodes of a task have in common: the spaces, and the limit on steps.

use masmorra_core::Size;
use pyo3::PyResult;

use crate::value_error;

/// Pixel observations are for grids of at most so many cells.
const MAX_PIXEL_CELLS: usize = 64 * 64;
/// A grid of more cells than this counts as [slow](Layout::slow).
const MAX_FAST_CELLS: usize = 100;

#[derive(Clone)]
pub(super) struct Layout {
    /// The observation's dimensions.
    pub(super) shape: Vec<usize>,
    pub(super) cells: usize,
    /// The greatest value in each plane, or of every entry if there is just one.
    pub(super) highs: Vec<u8>,
    pub(super) pixels: bool,
    /// Whether a picture that is smaller than the shape lies at its bottom.
    pub(super) bottom_aligned: bool,
    pub(super) actions: Vec<String>,
    pub(super) max_steps: usize,
    /// Whether an episode ever refuses an action.
    pub(super) refuses: bool,
    /// Whether a step or a start can take so long that a batch must look out for Ctrl-C.
    pub(super) slow: bool,
}

impl Layout {
    /// A symbolic observation, with a plane for each of `highs`.
    pub(super) fn planes(size: Size, highs: Vec<u8>, actions: Vec<String>, max_steps: usize) -> Self {
        Self {
            shape: vec![highs.len(), size.height as usize, size.width as usize],
            cells: size.area(),
            highs,
            pixels: false,
            bottom_aligned: false,
            actions,
            max_steps,
            refuses: false,
            slow: size.area() > MAX_FAST_CELLS,
        }
    }

    /// The same grid, observed as a picture with so many pixels to a cell's side.
    pub(super) fn with_pixels(self, cell_pixels: usize) -> PyResult<Self> {
        let (height, width) = (self.shape[1], self.shape[2]);
        if height * width > MAX_PIXEL_CELLS {
            return Err(value_error(format!(
                "pixel observations take at most {MAX_PIXEL_CELLS} cells, not {width}x{height}"
            )));
        }
        Ok(Self {
            shape: vec![height * cell_pixels, width * cell_pixels, 3],
            highs: vec![u8::MAX],
            pixels: true,
            slow: true,
            ..self
        })
    }

    pub(super) fn observation_bytes(&self) -> usize {
        self.shape.iter().product()
    }
}

/// An environment's spaces are fixed when it is made, so what it is given later must fit them.
pub(super) fn check_fit(what: &str, size: Size, extent: Size) -> PyResult<()> {
    if size.width > extent.width || size.height > extent.height {
        return Err(value_error(format!(
            "this {what} is {size}, and does not fit the environment's {extent}; make that with a larger size"
        )));
    }
    Ok(())
}
