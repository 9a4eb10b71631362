//! A chore's parts, which are chosen by name.

use anyhow::{Result, bail};

pub(crate) type Part = (&'static str, fn() -> Result<()>);

/// The wanted ones in their own order, or all if none is named.
pub(crate) fn chosen(parts: &[Part], wanted: &[String]) -> Result<Vec<Part>> {
    let names: Vec<&str> = parts.iter().map(|&(name, _)| name).collect();
    if let Some(unknown) = wanted.iter().find(|name| !names.contains(&name.as_str())) {
        bail!("there is no part `{unknown}`, only {}", names.join(", "));
    }
    let is_wanted = |(name, _): &Part| wanted.is_empty() || wanted.iter().any(|wanted| wanted == name);
    Ok(parts.iter().copied().filter(is_wanted).collect())
}
