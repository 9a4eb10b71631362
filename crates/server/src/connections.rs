//! Accepting connections, and ending those that are too many or too slow.

use std::io::{self, Write};
use std::net::SocketAddr;
use std::sync::Arc;
use std::time::Duration;

use axum::Router;
use hyper::Request;
use hyper::body::Incoming;
use hyper::server::conn::http1;
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::net::{TcpListener, TcpSocket, TcpStream};
use tokio_io_timeout::TimeoutStream;
use tower::ServiceExt;

use crate::limits::Limits;
use crate::refusal::Refusal;

/// After a restart, every player comes back at once.
const BACKLOG: u32 = 4096;
/// For a request's headers, counted from the connection's start or the answer before. It must outlast a proxy's
/// own timeout for idle connections, which is 2 minutes in Caddy, or a request may cross the closing and get a 502.
const IDLE_TIMEOUT: Duration = Duration::from_secs(150);
/// For a client to take what is written to it.
const WRITE_TIMEOUT: Duration = Duration::from_secs(20);
const MAX_HEADER_BYTES: usize = 32 << 10;
/// An error in accepting, such as having no descriptor left, would otherwise spin.
const ACCEPT_PAUSE: Duration = Duration::from_millis(50);

pub(crate) fn listen(address: SocketAddr) -> io::Result<TcpListener> {
    let socket = if address.is_ipv4() { TcpSocket::new_v4() } else { TcpSocket::new_v6() }?;
    // A restart must not wait for the old connections to time out. On Windows this would let others take the port.
    socket.set_reuseaddr(cfg!(unix))?;
    socket.bind(address)?;
    socket.listen(BACKLOG)
}

pub(crate) async fn serve(listener: TcpListener, router: Router, limits: Arc<Limits>) {
    loop {
        let Ok((stream, peer)) = listener.accept().await else {
            tokio::time::sleep(ACCEPT_PAUSE).await;
            continue;
        };
        match limits.connections.take(peer.ip().into()) {
            Ok(permit) => {
                let connection = serve_one(stream, peer, router.clone(), Arc::clone(&limits));
                tokio::spawn(async move {
                    // A connection that fails concerns only its client.
                    connection.await.ok();
                    drop(permit);
                });
            }
            Err(refusal) => drop(turn_away(stream, refusal)),
        }
    }
}

async fn serve_one(
    stream: TcpStream,
    peer: SocketAddr,
    router: Router,
    limits: Arc<Limits>,
) -> io::Result<()> {
    stream.set_nodelay(true)?;
    // A sleeping phone closes nothing. This notices that it has stopped acknowledging the heartbeats.
    #[cfg(target_os = "linux")]
    socket2::SockRef::from(&stream).set_tcp_user_timeout(Some(WRITE_TIMEOUT))?;
    let mut stream = TimeoutStream::new(stream);
    stream.set_write_timeout(Some(WRITE_TIMEOUT));

    let service = router.map_request(move |mut request: Request<Incoming>| {
        let client = limits.client(peer.ip(), request.headers());
        request.extensions_mut().insert(client);
        request
    });
    http1::Builder::new()
        .timer(TokioTimer::new())
        .header_read_timeout(IDLE_TIMEOUT)
        .max_buf_size(MAX_HEADER_BYTES)
        .serve_connection(TokioIo::new(Box::pin(stream)), TowerToHyperService::new(service))
        .await
        .map_err(io::Error::other)
}

/// Answers without reading, and never waits.
fn turn_away(stream: TcpStream, refusal: Refusal) -> io::Result<()> {
    let body = serde_json::to_string(&refusal.into_body())?;
    let headers = format!("content-type: application/json\r\ncontent-length: {}", body.len());
    let answer = format!("HTTP/1.1 429 Too Many Requests\r\nconnection: close\r\n{headers}\r\n\r\n{body}");
    stream.into_std()?.write_all(answer.as_bytes())
}
