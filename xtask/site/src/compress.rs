//! The compressed copies that a server sends in a file's place.

use std::fs;
use std::io::{self, Write};
use std::path::Path;

use brotli::enc::BrotliEncoderParams;
use flate2::Compression;
use flate2::write::GzEncoder;

/// Writes `PATH.br`, and `PATH.gz` too, since browsers ask for Brotli only over https and from localhost.
pub(crate) fn write_copies(path: &Path, bytes: &[u8], brotli_quality: i32) -> io::Result<()> {
    let with_suffix = |suffix| {
        let mut name = path.as_os_str().to_owned();
        name.push(suffix);
        name
    };
    let mut gzip = GzEncoder::new(Vec::new(), Compression::best());
    gzip.write_all(bytes)?;
    fs::write(with_suffix(".gz"), gzip.finish()?)?;

    let mut brotli = Vec::new();
    brotli::BrotliCompress(
        &mut &*bytes,
        &mut brotli,
        &BrotliEncoderParams { quality: brotli_quality, ..Default::default() },
    )?;
    fs::write(with_suffix(".br"), brotli)
}
