//! A Makefile's rules, as `make` itself reads them.

use std::collections::HashSet;

use super::workspace::Workspace;
use crate::error::Result;

pub(super) struct Makefile {
    /// The targets that have a prerequisite or a recipe. To be named in `.PHONY` is not enough.
    rules: HashSet<String>,
    /// The value of `NAME`.
    name: Option<String>,
}

impl Makefile {
    pub(super) fn read(workspace: &Workspace) -> Result<Self> {
        // A goal that needs nothing keeps it from running any recipe.
        let arguments = ["--print-data-base", "--question", "--no-builtin-rules", "/dev/null"];
        Ok(Self::from_database(
            &workspace.run(workspace.command("make", workspace.copy()).args(arguments))?.text,
        ))
    }

    pub(super) fn from_database(database: &str) -> Self {
        let mut rules = HashSet::new();
        for entry in database.split("\n\n") {
            let has_recipe =
                entry.contains("#  recipe to execute") || entry.contains("#  commands to execute");
            let mut lines = entry.lines().filter(|line| !line.starts_with('#'));
            let heading = lines.find(|line| !line.is_empty() && !line.contains('='));
            if let Some((target, prerequisites)) = heading.and_then(|line| line.split_once(':'))
                && (has_recipe || !prerequisites.trim_matches([':', ' ']).is_empty())
            {
                rules.insert(target.to_owned());
            }
        }
        let name =
            database.lines().find_map(|line| line.strip_prefix("NAME = ").or(line.strip_prefix("NAME := ")));
        Self { rules, name: name.map(|name| name.trim().trim_start_matches("./").to_owned()) }
    }

    pub(super) fn has_rule(&self, target: &str) -> bool {
        self.rules.contains(target)
    }

    /// Whether it has the rule `$(NAME)`, under that variable or by the program's name.
    pub(super) fn has_name_rule(&self) -> bool {
        self.has_rule("so_long")
            || self.name.as_ref().is_some_and(|name| name.contains('$') || self.has_rule(name))
    }
}
