//! A server for trying the site, which only this computer can reach.

use std::fs::File;
use std::path::{Component, Path};

use anyhow::{Result, anyhow};
use tiny_http::{Header, Response, Server};

pub(crate) fn serve(site: &Path, port: u16) -> Result<()> {
    let server = Server::http(("127.0.0.1", port))
        .map_err(|error| anyhow!("cannot listen on port {port}: {error}; choose another with --port"))?;
    let port = server.server_addr().to_ip().map_or(port, |address| address.port());
    println!("Play at http://localhost:{port}/ and stop with Ctrl-C");
    for request in server.incoming_requests() {
        let name = request.url().split('?').next().unwrap_or_default().trim_start_matches('/');
        let path = Path::new(if name.is_empty() { "index.html" } else { name });
        let is_within = path.components().all(|part| matches!(part, Component::Normal(_)));
        let file = Some(site.join(path))
            .filter(|path| is_within && path.is_file())
            .and_then(|path| File::open(path).ok());
        let kind = Header::from_bytes("Content-Type", media_type(path)).expect("a valid header");
        // A browser that has gone away needs no answer.
        match file {
            Some(file) => request.respond(Response::from_file(file).with_header(kind)).ok(),
            None => request.respond(Response::empty(404)).ok(),
        };
    }
    Ok(())
}

fn media_type(path: &Path) -> &'static str {
    match path.extension().and_then(|extension| extension.to_str()) {
        Some("html") => "text/html",
        Some("css") => "text/css",
        Some("js") => "text/javascript",
        Some("json") => "application/json",
        Some("svg") => "image/svg+xml",
        Some("wasm") => "application/wasm",
        _ => "application/octet-stream",
    }
}
