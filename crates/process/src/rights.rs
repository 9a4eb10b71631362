//! What a child may do.

/// What a child may do. Every way to start one asks for this.
#[derive(Clone, Debug)]
pub enum Rights {
    /// All that the user may: for the user's own command, or a program that the user trusts.
    User,
}
