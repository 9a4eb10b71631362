//! For each language: the adapter's files, the compiler's command, and what then runs.

#[macro_use]
mod builder;
mod cpp;
mod java;
mod prolog;
mod python;
mod rust;

use self::builder::Builder;
use crate::build_error::BuildError;
use crate::command::{AgentCommand, Invocation};
use crate::kind::Kind;
use crate::scratch::Scratch;

pub(crate) fn build(
    kind: Kind,
    scratch: &Scratch,
    base: Invocation,
    stop: &dyn Fn() -> bool,
) -> Result<AgentCommand, BuildError> {
    let builder = Builder { scratch, base, main_file: scratch.main_file(), stop };
    let adapter = match kind {
        Kind::Executable => {
            return Ok(AgentCommand::Program(builder.base.of(scratch.path().join(scratch.main_file()), &[])));
        }
        Kind::ProtocolPython => return Ok(AgentCommand::Program(python::protocol(&builder)?)),
        Kind::ProtocolRust => return Ok(AgentCommand::Program(rust::build(&builder)?)),
        Kind::PlainPython => return Ok(AgentCommand::ViewAdapter(python::plain(&builder)?)),
        Kind::IrvinePython => python::for_shell(&builder, "irvine")?,
        Kind::HolderPythonFunctions | Kind::HolderPythonClass => python::for_shell(&builder, "holder")?,
        Kind::HolderProlog => prolog::build(&builder)?,
        Kind::IrvineJava => java::build(&builder)?,
        Kind::IrvineCpp => cpp::irvine(&builder)?,
        Kind::HolderCpp => cpp::holder(&builder)?,
    };
    Ok(AgentCommand::ShellAdapter(adapter))
}

/// Reads a text as a source in Java and in C++, as a Cargo manifest, and as a compiler's messages.
#[cfg(feature = "fuzzing")]
pub fn read_as_build(text: &str) -> BuildError {
    assert_eq!(java::seeded(text).lines().count(), text.lines().count());
    cpp::quoted_includes(text).for_each(drop);
    rust::missing_crate(text, text).unwrap_or_else(|| builder::compile_error(text))
}
