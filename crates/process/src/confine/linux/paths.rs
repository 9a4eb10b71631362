//! Landlock's rules: which files a child may open, and that it may signal and trace only its own processes.

use std::path::{Path, PathBuf};

use landlock::{
    ABI, Access, AccessFs, CompatLevel, Compatible, Ruleset, RulesetAttr, RulesetCreatedAttr, RulesetError,
    Scope, path_beneath_rules,
};

/// The newest version that these rules were tried with. An older kernel enforces the part that it knows.
const NEWEST: ABI = ABI::V9;
const WRITABLE_DEVICES: [&str; 3] = ["/dev/null", "/dev/zero", "/dev/full"];

/// The kernel's version of Landlock, rounded down to one that makes a difference here. `None` if it has none.
pub(super) fn version() -> Option<ABI> {
    let has = |&version: &ABI| {
        let mut rules = Ruleset::default().set_compatibility(CompatLevel::HardRequirement);
        if version >= ABI::V6 && (&mut rules).scope(Scope::Signal).is_err() {
            return false;
        }
        rules.handle_access(AccessFs::from_all(version)).and_then(Ruleset::create).is_ok()
    };
    [ABI::V9, ABI::V6, ABI::V3, ABI::V1].into_iter().find(has)
}

/// The files under `unlisted` can be read by name, but its folders cannot be listed.
pub(super) fn restrict_thread(
    folder: &Path,
    readable: &[PathBuf],
    unlisted: Option<&str>,
) -> Result<(), RulesetError> {
    let all = AccessFs::from_all(NEWEST);
    Ruleset::default()
        .handle_access(all)?
        .scope(Scope::from_all(NEWEST))?
        .create()?
        .add_rules(path_beneath_rules(readable, AccessFs::from_read(NEWEST)))?
        .add_rules(path_beneath_rules(unlisted, AccessFs::ReadFile))?
        .add_rules(path_beneath_rules(WRITABLE_DEVICES, AccessFs::ReadFile | AccessFs::WriteFile))?
        .add_rules(path_beneath_rules([folder], all & !(AccessFs::MakeChar | AccessFs::MakeBlock)))?
        .restrict_self()?;
    Ok(())
}
