//! An agent for Holder's Prolog simulator.

use super::builder::{Builder, Files, own, tool};
use crate::build_error::BuildError;
use crate::command::Invocation;

const PROLOG_FILES: Files = adapter_files!("prolog": "masmorra_adapter.pl");

/// There is no step that compiles. As in the simulator, a clause with a syntax error is reported and left out.
pub(super) fn build(builder: &Builder) -> Result<Invocation, BuildError> {
    let swipl = tool("swipl")?;
    builder.add_own(PROLOG_FILES)?;
    let adapter = own("masmorra_adapter.pl");
    Ok(builder
        .base
        .of(swipl, &["-q", "-f", "none", "--no-tty", "--no-threads", &adapter, "--", builder.main_file]))
}
