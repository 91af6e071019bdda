//! The server's own words.

use peleja::editing::SymbolKind;
use peleja::{Catalogue, Language};

const ENGLISH: &str = include_str!("en.ftl");
const PORTUGUESE: &str = include_str!("pt-BR.ftl");

pub struct Words {
    pub language: Language,
    catalogue: Catalogue,
}

impl Words {
    pub fn new(language: Language) -> Self {
        Self { language, catalogue: Catalogue::new(language, ENGLISH, PORTUGUESE) }
    }

    pub fn say(&self, message: &str, arguments: &[(&str, &str)]) -> String {
        let arguments: Vec<_> = arguments.iter().map(|&(name, text)| (name, text.into())).collect();
        self.catalogue.say(message, &arguments)
    }

    pub fn kind(&self, kind: SymbolKind) -> String {
        self.say("kind", &[("kind", &format!("{kind:?}"))])
    }
}
