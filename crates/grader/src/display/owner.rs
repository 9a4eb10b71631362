//! Which process an X client is. MiniLibX does not say, but the server knows who connected.

use std::{fs, iter, process};

use x11rb::connection::Connection;
use x11rb::protocol::res::{ClientIdMask, ClientIdSpec, ConnectionExt as _};
use x11rb::protocol::xproto::Window;
use x11rb::rust_connection::RustConnection;

use crate::error::Result;

/// More ancestors than any process has. IDs may be reused while they are read, so a chain could loop.
const MAX_ANCESTORS: usize = 64;

/// Whether the server knows us by our own process ID, as it does not from another container or computer.
pub(super) fn server_knows_us(connection: &RustConnection) -> bool {
    let client = connection.setup().resource_id_base;
    let Ok(request) = connection.res_query_client_ids(&[process_of(client)]) else { return false };
    request.reply().is_ok_and(|reply| reply.ids.iter().any(|id| id.value == [process::id()]))
}

/// The windows whose client is a descendant of ours, or we ourselves, who connect for confined games.
pub(super) fn ours_among(connection: &RustConnection, windows: &[Window]) -> Result<Vec<Window>> {
    let mut requests = Vec::new();
    // Window 0 would stand for every client.
    for &window in windows.iter().filter(|&&window| window != x11rb::NONE) {
        requests.push((window, connection.res_query_client_ids(&[process_of(window)])?));
    }
    let mut ours = Vec::new();
    for (window, request) in requests {
        let Some(reply) = request.reply_unchecked()? else { continue };
        if reply.ids.iter().flat_map(|id| &id.value).any(|&process| is_ours(process)) {
            ours.push(window);
        }
    }
    Ok(ours)
}

/// Asks for the process of the client that has this resource.
fn process_of(resource: u32) -> ClientIdSpec {
    ClientIdSpec { client: resource, mask: ClientIdMask::LOCAL_CLIENT_PID }
}

fn is_ours(process: u32) -> bool {
    iter::successors(Some(process), |&child| parent(child)).take(MAX_ANCESTORS).any(|id| id == process::id())
}

fn parent(process: u32) -> Option<u32> {
    let stat = fs::read(format!("/proc/{process}/stat")).ok()?;
    // The name, in brackets, may hold anything. The state and the parent follow it.
    String::from_utf8_lossy(&stat).rsplit_once(") ")?.1.split(' ').nth(1)?.parse().ok()
}
