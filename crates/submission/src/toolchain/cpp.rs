//! An agent in C++ for UC Irvine's shell or for Holder's.

use std::io;
use std::path::Path;

use super::builder::{Builder, Files, own, tool};
use crate::build_error::BuildError;
use crate::command::Invocation;
use crate::files::read_start;
use crate::litter::OWN_FOLDER;

const IRVINE_CPP_FILES: Files =
    adapter_files!("cpp": "masmorra_referee.hpp", "masmorra_irvine.cpp", "Agent.hpp");
const HOLDER_CPP_FILES: Files = adapter_files!("cpp": "masmorra_referee.hpp", "masmorra_holder.cpp");
/// In the simulator each of these has its code in a `.cc` file.
const HOLDER_HEADERS: Files = adapter_files!("cpp": "Action.h", "Location.h", "Orientation.h", "Percept.h");

pub(super) fn irvine(builder: &Builder) -> Result<Invocation, BuildError> {
    builder.add_own(IRVINE_CPP_FILES)?;
    // The course uses C++11, whose programs often clash with the names that C++17 adds to `std`.
    compile(builder, "masmorra_irvine.cpp", "-std=gnu++14")
}

pub(super) fn holder(builder: &Builder) -> Result<Invocation, BuildError> {
    builder.add_own(HOLDER_CPP_FILES)?;
    for &(header, text) in HOLDER_HEADERS {
        let has_both = builder.scratch.has(header) && builder.scratch.has(&header.replace(".h", ".cc"));
        if !has_both {
            builder.scratch.add(header, text)?;
            builder.scratch.add(&header.replace(".h", ".cc"), "")?;
        }
    }
    if !builder.scratch.has("WorldState.h") {
        builder.scratch.add("WorldState.h", include_str!("../../adapters/cpp/WorldState.h"))?;
    }
    // The simulator's `main` must not come in with its header.
    builder.scratch.add("wumpsim.cc", "")?;
    compile(builder, "masmorra_holder.cpp", "-std=gnu++17")
}

/// Nothing is optimised, as in the shells' own makefiles: it would turn a missing `return` into a crash.
fn compile(builder: &Builder, adapter: &str, standard: &str) -> Result<Invocation, BuildError> {
    let compiler = tool("c++")?;
    let program = own(&format!("agent{}", std::env::consts::EXE_SUFFIX));
    let sources = source_files(builder, own(adapter))?;
    let mut args = vec![standard, "-w", "-iquote", ".", "-iquote", OWN_FOLDER, "-o", &program];
    args.extend(sources.iter().map(String::as_str));
    builder.compile(&compiler, &args)?;
    builder.compiled(&program, &compiler)
}

/// The agent, the adapter, and the source file beside each header that they come to include. Any other
/// may be the shell's own `main`, or an old draft.
fn source_files(builder: &Builder, adapter: String) -> io::Result<Vec<String>> {
    let mut sources = vec![builder.main_file.to_owned(), adapter];
    let mut included: Vec<String> = Vec::new();
    let mut unread = sources.clone();
    while let Some(file) = unread.pop() {
        for name in quoted_includes(&read_start(&builder.scratch.path().join(file))?) {
            if !builder.scratch.has(name) || included.iter().any(|known| known == name) {
                continue;
            }
            included.push(name.to_owned());
            unread.push(name.to_owned());
            for extension in ["cpp", "cc"] {
                let source = Path::new(name).with_extension(extension).to_string_lossy().into_owned();
                if builder.scratch.has(&source)
                    && !sources.contains(&source)
                    && !source.starts_with(['-', '@'])
                {
                    sources.push(source.clone());
                    unread.push(source);
                }
            }
        }
    }
    // A source file that is itself included is compiled with the one that includes it.
    sources.retain(|source| source == builder.main_file || !included.contains(source));
    Ok(sources)
}

/// The names in a file's `#include "..."` lines.
pub(super) fn quoted_includes(source: &str) -> impl Iterator<Item = &str> {
    source.lines().filter_map(|line| {
        let directive = line.trim_start().strip_prefix('#')?.trim_start().strip_prefix("include")?;
        let (name, _) = directive.trim_start().strip_prefix('"')?.split_once('"')?;
        Some(name.trim_start_matches("./"))
    })
}
