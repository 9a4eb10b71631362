//! `masmorra-server`.

use std::env;
use std::process::ExitCode;

use clap::Parser;
use masmorra_core::text::{is_unprintable, quoted};
use masmorra_server::{Options, Server};

fn main() -> ExitCode {
    // clap would quote such an argument as it is.
    let mut args = env::args_os().skip(1).map(|arg| arg.to_string_lossy().into_owned());
    if let Some(arg) = args.find(|arg| arg.contains(is_unprintable)) {
        eprintln!("error: {} holds a control character", quoted(&arg));
        return ExitCode::from(2);
    }
    let announce = |address| println!("listening on http://{address}/");
    match Server::start(&Options::parse()).and_then(|server| server.run_until_stopped(announce)) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error}");
            ExitCode::from(2)
        }
    }
}
