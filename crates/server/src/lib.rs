//! The server for playing 18 Ghosts online. docs/server.md describes its requests and its limits.
//!
//! A request goes from `connections` through `api` to the `store`, whose one thread reads an `online_game`, lets
//! it judge, and writes it. Only after the commit does the answer go out, and the `hub` tell the open streams.
//!
//! This crate is a program. Its interface, which is for tests and fuzzing, may change in any release.

mod api;
mod connections;
mod database;
mod expiry;
mod history;
mod hub;
mod limits;
mod log;
mod online_game;
mod refusal;
mod signals;
mod site;
mod store;

use std::io;
use std::net::SocketAddr;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use masmorra_core::text::printable;
use tokio::runtime::Runtime;

use crate::api::Services;
use crate::database::{CloseError, Database, OpenError};
use crate::hub::Hub;
use crate::limits::Limits;
use crate::store::{Store, StoreThread};

const GAMES_PER_HOUR: u32 = 60;

/// Lets two people play 18 Ghosts over the network, and serves masmorra's site
#[derive(Clone, Debug, clap::Parser)]
#[command(name = "masmorra-server", version)]
pub struct Options {
    /// The address to listen on; port 0 picks a free one
    #[arg(long, value_name = "ADDRESS:PORT", default_value = "127.0.0.1:8000")]
    pub listen: SocketAddr,
    /// The folder for the database of games
    #[arg(long, value_name = "DIR", default_value = "masmorra-data")]
    pub data: PathBuf,
    /// The folder that `cargo site --build` makes; without it, there are no pages
    #[arg(long, value_name = "DIR")]
    pub site: Option<PathBuf>,
    /// How many games one address may make in an hour; its share of rematches, streams and connections grows with this
    #[arg(long, value_name = "N", default_value_t = GAMES_PER_HOUR)]
    pub games_per_hour: u32,
    /// Take a client's address from the end of X-Forwarded-For, which your proxy must set
    #[arg(long)]
    pub behind_proxy: bool,
}

impl Options {
    /// The defaults, but with this folder, and on any free port of the loopback address.
    pub fn with_data(data: &Path) -> Self {
        let listen = ([127, 0, 0, 1], 0).into();
        Self {
            listen,
            data: data.to_owned(),
            site: None,
            games_per_hour: GAMES_PER_HOUR,
            behind_proxy: false,
        }
    }
}

/// Why the server cannot start, or cannot stop cleanly.
#[derive(Debug, thiserror::Error)]
#[error(transparent)]
pub struct Error(Cause);

#[derive(Debug, thiserror::Error)]
enum Cause {
    #[error("cannot listen on {0}: {1}")]
    Listen(SocketAddr, io::Error),
    #[error("cannot keep games in {}: {}", shown(.0), .1)]
    Database(PathBuf, OpenError),
    #[error("{} is no site, since it has no index.html; `cargo site --build` makes one", shown(.0))]
    NoSite(PathBuf),
    #[error("{} is within the site, where anyone could fetch it; give --data another folder", shown(.0))]
    DataInSite(PathBuf),
    #[error("cannot start a thread: {0}")]
    Thread(#[from] io::Error),
    #[error("cannot catch signals: {0}")]
    Signals(io::Error),
    #[error(transparent)]
    Close(CloseError),
}

/// A running server. Dropping it cuts all its connections, and closes its database.
pub struct Server {
    address: SocketAddr,
    runtime: Runtime,
    /// Declared after the runtime, whose tasks keep the thread going.
    store_thread: StoreThread,
}

impl Server {
    /// Returns once it takes requests.
    pub fn start(options: &Options) -> Result<Self, Error> {
        Self::try_start(options).map_err(Error)
    }

    /// Where it listens.
    pub fn address(&self) -> SocketAddr {
        self.address
    }

    /// Serves until Ctrl-C or SIGTERM, and then leaves every game in the database's one file. It calls `on_ready`
    /// once it catches those signals. Whatever it has answered is on disk, so no other end loses a game either.
    pub fn run_until_stopped(self, on_ready: impl FnOnce(SocketAddr)) -> Result<(), Error> {
        let stopped = self.runtime.block_on(async {
            let stop_request = signals::stop_request()?;
            on_ready(self.address);
            stop_request.await;
            Ok(())
        });
        drop(self.runtime);
        let mut store_thread = self.store_thread;
        stopped.map_err(Cause::Signals).and(store_thread.join().map_err(Cause::Close)).map_err(Error)
    }

    fn try_start(options: &Options) -> Result<Self, Cause> {
        let site = options.site.as_deref().map(find_site).transpose()?;
        let runtime = Runtime::new()?;
        let bound = {
            let _context = runtime.enter();
            connections::listen(options.listen).and_then(|listener| Ok((listener.local_addr()?, listener)))
        };
        let (address, listener) = bound.map_err(|error| Cause::Listen(options.listen, error))?;

        let database =
            Database::open(&options.data).map_err(|error| Cause::Database(options.data.clone(), error))?;
        if let Some(site) = &site
            && options.data.canonicalize().is_ok_and(|data| data.starts_with(site))
        {
            return Err(Cause::DataInSite(options.data.clone()));
        }

        let hub = Arc::new(Hub::default());
        let limits = Arc::new(Limits::new(options.games_per_hour, options.behind_proxy));
        let (store, store_thread) = Store::start(database, Arc::clone(&hub))?;
        runtime.spawn(expiry::run(store.clone()));
        let router = site::add_to(api::router(Services { store, hub, limits: Arc::clone(&limits) }), site);
        runtime.spawn(connections::serve(listener, router, limits));
        Ok(Self { address, runtime, store_thread })
    }
}

fn find_site(folder: &Path) -> Result<PathBuf, Cause> {
    let found = folder.canonicalize().ok().filter(|folder| folder.join("index.html").is_file());
    found.ok_or_else(|| Cause::NoSite(folder.to_owned()))
}

fn shown(path: &Path) -> String {
    printable(&path.to_string_lossy())
}
