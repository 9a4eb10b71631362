//! `masmorra-server`.

use std::process::ExitCode;

use clap::Parser;
use masmorra_server::{Options, Server};

fn main() -> ExitCode {
    match Server::start(&Options::parse()) {
        Ok(server) => {
            println!("listening on http://{}/", server.address());
            server.run_for_ever()
        }
        Err(error) => {
            eprintln!("error: {error}");
            ExitCode::from(2)
        }
    }
}
