//! Connects a confined child to its display.
//!
//! Before Landlock's version 9, a child that could connect to one Unix socket could connect to all, the user's D-Bus
//! among them. So it connects to none: the shim asks for a connection, and is sent one that we have made.

use std::io::{self, IoSlice, Read};
use std::mem::MaybeUninit;
use std::os::fd::AsFd;
use std::os::unix::net::UnixStream;
use std::path::{Path, PathBuf};
use std::thread;

use rustix::net::{SendAncillaryBuffer, SendAncillaryMessage, SendFlags, sendmsg};

/// Answers each byte from `child` with a connection to `socket`, until the child's processes have ended.
pub(super) fn serve_in_thread(mut child: UnixStream, socket: PathBuf) -> io::Result<()> {
    thread::Builder::new()
        .spawn(move || while child.read_exact(&mut [0]).is_ok() && answer(&child, &socket).is_ok() {})?;
    Ok(())
}

/// Sends a byte, and with it a connection if one can be made.
fn answer(child: &UnixStream, socket: &Path) -> io::Result<()> {
    let connection = UnixStream::connect(socket).ok();
    let descriptor = connection.as_ref().map(AsFd::as_fd);
    let mut space = [MaybeUninit::uninit(); rustix::cmsg_space!(ScmRights(1))];
    let mut control = SendAncillaryBuffer::new(&mut space);
    if descriptor.is_some() {
        control.push(SendAncillaryMessage::ScmRights(descriptor.as_slice()));
    }
    rustix::io::retry_on_intr(|| sendmsg(child, &[IoSlice::new(&[0])], &mut control, SendFlags::NOSIGNAL))?;
    Ok(())
}
