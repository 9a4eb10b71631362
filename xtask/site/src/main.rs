//! `cargo site`. It is apart from the other chores so that it needs no native build of the games.

mod build;
mod serve;

use anyhow::Result;
use clap::Parser;

/// Builds the browser version into target/site, and serves it on this computer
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
    if args.build { Ok(()) } else { serve::serve(&site, args.port) }
}
