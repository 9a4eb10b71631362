//! Reading pixels from the X server.

use std::fs::File;
use std::io::{Read, Seek};

use masmorra_process::io_cause;
use x11rb::protocol::shm::{ConnectionExt as _, Seg};
use x11rb::protocol::xproto::{ConnectionExt as _, Drawable, ImageFormat, Rectangle};
use x11rb::rust_connection::RustConnection;

use super::picture::Picture;
use crate::error::{GradeError, Result};

const BYTES_PER_PIXEL: usize = 4;
const ALL_PLANES: u32 = !0;

/// Reads through shared memory where the server has it. Through the socket a large picture takes dozens of turns
/// with the game's own requests.
pub(super) struct ImageReader {
    segment: Option<(Seg, File)>,
    bytes: Vec<u8>,
}

impl ImageReader {
    pub(super) fn new(connection: &RustConnection) -> Self {
        Self { segment: create_segment(connection), bytes: Vec::new() }
    }

    /// `None` if the drawable is gone, or no longer shows all of `area`.
    pub(super) fn read(
        &mut self,
        connection: &RustConnection,
        drawable: Drawable,
        area: Rectangle,
    ) -> Result<Option<Picture>> {
        let Rectangle { x, y, width, height } = area;
        let format = ImageFormat::Z_PIXMAP;
        let length = byte_count(width, height);
        if let Some((segment, memory)) = &mut self.segment {
            let request = connection.shm_get_image(
                drawable,
                x,
                y,
                width,
                height,
                ALL_PLANES,
                format.into(),
                *segment,
                0,
            )?;
            let Some(image) = request.reply_unchecked()? else { return Ok(None) };
            self.bytes.resize(length.min(image.size as usize), 0);
            let read = memory.rewind().and_then(|()| memory.read_exact(&mut self.bytes));
            read.map_err(|error| GradeError::Display(io_cause(&error)))?;
        } else {
            let request = connection.get_image(format, drawable, x, y, width, height, ALL_PLANES)?;
            let Some(image) = request.reply_unchecked()? else { return Ok(None) };
            self.bytes = image.data;
        }
        Ok((self.bytes.len() == length).then(|| Picture::from_bgrx(width, height, &self.bytes)))
    }
}

pub(super) fn black_picture(width: u16, height: u16) -> Picture {
    Picture::from_bgrx(width, height, &vec![0; byte_count(width, height)])
}

fn byte_count(width: u16, height: u16) -> usize {
    usize::from(width) * usize::from(height) * BYTES_PER_PIXEL
}

/// Shared memory that holds the whole screen.
#[cfg(unix)]
fn create_segment(connection: &RustConnection) -> Option<(Seg, File)> {
    use x11rb::connection::Connection;

    let screen = super::window::screen(connection);
    let size = byte_count(screen.width_in_pixels, screen.height_in_pixels).try_into().ok()?;
    let segment = connection.generate_id().ok()?;
    let reply = connection.shm_create_segment(segment, size, false).ok()?.reply().ok()?;
    Some((segment, reply.shm_fd.into()))
}

#[cfg(not(unix))]
fn create_segment(_connection: &RustConnection) -> Option<(Seg, File)> {
    None
}
