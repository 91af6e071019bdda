//! Which language the command speaks. It is settled once, before the arguments are parsed, since the help and the
//! complaints about arguments are in it too.

use std::ffi::OsString;
use std::sync::OnceLock;

use peleja::Language;

#[derive(Clone, Copy, Default)]
struct Choice {
    asked: Option<Language>,
    system: Language,
}

static CHOICE: OnceLock<Choice> = OnceLock::new();

/// English until it is made, so that unit tests do not depend on the machine.
fn choice() -> Choice {
    CHOICE.get().copied().unwrap_or_default()
}

/// What `--lang` names.
pub fn asked() -> Option<Language> {
    choice().asked
}

/// That of the system's locale, or English if we lack it.
pub fn system() -> Language {
    choice().system
}

/// For all that a person reads.
pub fn spoken() -> Language {
    asked().unwrap_or_else(system)
}

/// For the text in JSON. It ignores the locale, so that a script gets the same on every machine.
pub fn of_json() -> Language {
    asked().unwrap_or_default()
}

/// Settles the language, and gives back the arguments to parse. A tag that is wrong is left for the parser to refuse.
pub fn choose(words: Vec<OsString>) -> Vec<OsString> {
    let mut asked = None;
    let mut others = Vec::new();
    let mut rest = words.iter().take_while(|word| *word != "--");
    while let Some(word) = rest.next() {
        let tag = match word.to_str() {
            Some("--lang") => rest.next().and_then(|tag| tag.to_str()),
            text => text.and_then(|text| text.strip_prefix("--lang=")),
        };
        match tag {
            Some(tag) => asked = tag.parse().ok(),
            None => others.push(word.clone()),
        }
    }
    CHOICE.get_or_init(|| Choice { asked, system: of_the_locale() });
    // `peleja help` would take a flag after it for the name of a command.
    if asked.is_some() && others.get(1).is_some_and(|command| command == "help") { others } else { words }
}

fn of_the_locale() -> Language {
    // Scripts set this to get English. The library would put a desktop's `LANGUAGE` before it.
    let all = std::env::var("LC_ALL").unwrap_or_default();
    if matches!(all.split('.').next(), Some("C" | "POSIX")) {
        return Language::English;
    }
    sys_locale::get_locale().and_then(|locale| locale.parse().ok()).unwrap_or_default()
}
