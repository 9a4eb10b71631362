//! `cargo site`. It is apart from the other chores so that it needs no native build of the games.

mod build;
mod compress;
mod lab;

use std::net::SocketAddr;
use std::path::Path;

use anyhow::{Result, ensure};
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
    /// The address at which it will be published. Some chat programs show a link's picture only with this
    #[arg(long, value_parser = site_url)]
    url: Option<String>,
}

fn main() -> Result<()> {
    let args = Args::parse();
    let site = build::build(&args.url.unwrap_or_default())?;
    println!("The site is in {}", site.display());
    if args.build { Ok(()) } else { serve(&site, args.port) }
}

/// An address that a file's name can follow, within an attribute of a page.
fn site_url(text: &str) -> Result<String> {
    let rest = text.strip_prefix("https://").or(text.strip_prefix("http://")).unwrap_or_default();
    let is_plain = !rest.contains(|letter: char| letter.is_whitespace() || "\"<>&?#".contains(letter));
    ensure!(!rest.is_empty() && is_plain, "expected an address such as https://example.org/masmorra/");
    Ok(format!("{}/", text.trim_end_matches('/')))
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_url_ends_in_one_slash_and_cannot_leave_its_attribute() {
        for text in ["https://example.org/games", "https://example.org/games/"] {
            assert_eq!(site_url(text).unwrap(), "https://example.org/games/");
        }
        for text in ["example.org", "https://", "https://example.org/#daily", "https://example.org/\">"] {
            assert!(site_url(text).is_err(), "{text}");
        }
    }
}
