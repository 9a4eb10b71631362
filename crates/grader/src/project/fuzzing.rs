//! The readers of a project's files and of its tools' output, for the fuzz targets.

use std::path::Path;

use masmorra_process::{Ending, Exit};

use super::compiler_calls::CompilerCall;
use super::makefile::Makefile;
use super::sources::Sources;
use super::workspace::Output;
use super::{diagnosis, library, library_places, norm};

pub(crate) fn read(text: &str) {
    Makefile::from_database(text).has_name_rule();
    library_places::in_commands(text, Path::new("/project"));
    norm::read(text);
    for line in text.lines() {
        library::included_file(line);
    }
    for call in CompilerCall::parse_all(text) {
        call.preprocessor_arguments();
        for source in call.inputs(".c") {
            call.output_of(&source);
        }
    }
    let output = Output { ending: Ending::Exited(Exit::Status(2)), text: text.to_owned() };
    diagnosis::outside_cause(&Sources::default(), &output);
    diagnosis::telling_lines(text);
}
