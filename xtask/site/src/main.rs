//! `cargo site`. It is apart from the other chores so that it needs no native build of the games.

mod build;
mod lab;

use std::net::SocketAddr;
use std::path::Path;

use anyhow::Result;
use clap::Parser;
use masmorra_server::{Options, Server};

/// Builds the browser version into target/site, and serves it on this computer, with online play
#[derive(Parser)]
#[command(bin_name = "cargo site")]
struct Args {
    /// Only build it
    #[arg(long)]
    build: bool,
    /// 0 takes any free one
    #[arg(long, default_value_t = 8000, conflicts_with = "build")]
    port: u16,
}

fn main() -> Result<()> {
    let args = Args::parse();
    let site = build::build()?;
    println!("The site is in {}", site.display());
    if args.build { Ok(()) } else { serve(&site, args.port) }
}

fn serve(site: &Path, port: u16) -> Result<()> {
    let options = Options {
        listen: ([127, 0, 0, 1], port).into(),
        site: Some(site.to_owned()),
        ..Options::with_data(&site.with_file_name("site-data"))
    };
    let announce =
        |address: SocketAddr| println!("Play at http://localhost:{}/ and stop with Ctrl-C", address.port());
    Ok(Server::start(&options)?.run_until_stopped(announce)?)
}
