//! The language server.

use peleja::Language;

use crate::problem::{Finished, Problem};

/// It speaks the language that was `asked` for, or else the editor's, or else the `system`'s.
pub fn serve(_asked: Option<Language>, _system: Language) -> Finished {
    Err(Problem::Unusable("the language server is not built yet".into()))
}
