//! What the page says where scripts are off, as in the preview of a mail: the start of the log, and how it ended.

use peleja::{Language, Piece};

const MOST_SENTENCES: usize = 300;

#[derive(Default)]
pub struct Transcript {
    sentences: Vec<String>,
    /// The latest of those that did not fit.
    last: Option<String>,
}

impl Transcript {
    pub fn hear(&mut self, pieces: &[Piece]) {
        let sentence = pieces.iter().map(|piece| &*piece.text).collect();
        if self.sentences.len() < MOST_SENTENCES {
            self.sentences.push(sentence);
        } else {
            self.last = Some(sentence);
        }
    }

    pub fn to_html(&self, title: &str, language: Language) -> String {
        let advice = match language {
            Language::Portuguese => {
                "Abra este arquivo em um navegador com JavaScript para assistir ao combate. Sem ele, há só o registro."
            }
            _ => {
                "Open this file in a browser with JavaScript to watch the battle. Without it, there is only the log."
            }
        };
        let ending = self.last.iter().flat_map(|last| ["…", last]);
        let log: Vec<_> = self.sentences.iter().map(String::as_str).chain(ending).collect();
        format!("<h1>{}</h1><p>{advice}</p><pre>{}</pre>", escaped(title), escaped(&log.join("\n")))
    }
}

/// For between tags.
fn escaped(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;")
}
