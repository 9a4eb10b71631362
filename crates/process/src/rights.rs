//! What a child may do.

use crate::confine::Confinement;

/// What a child may do. Every way to start one asks for this.
#[derive(Clone, Debug)]
pub enum Rights {
    /// All that the user may: for the user's own command, or a program that the user trusts.
    User,
    /// Only what this confinement allows. Of the variables, it has those that are set on its command, and none of ours.
    Confined(Confinement),
}
