//! Makes the engine's opening book with its present network, and writes it to a file.

use std::error::Error;

fn main() -> Result<(), Box<dyn Error>> {
    let path = std::env::args_os().nth(1).ok_or("usage: book FILE")?;
    std::fs::write(path, masmorra_ghosts::training::book())?;
    Ok(())
}
