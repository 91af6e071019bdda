//! A readable name for what has only an id.

/// What English and Portuguese titles leave in lower case.
const SMALL_WORDS: [&str; 17] =
    ["a", "and", "da", "das", "de", "do", "dos", "e", "em", "for", "in", "na", "no", "of", "on", "the", "to"];

/// `ring_of_fire` becomes `Ring of Fire`.
pub(crate) fn title_of(id: &str) -> String {
    let words: Vec<&str> = id.split('_').filter(|word| !word.is_empty()).collect();
    let mut title = String::with_capacity(id.len());
    for (place, word) in words.iter().enumerate() {
        let mut letters = word.chars();
        if place > 0 {
            title.push(' ');
        }
        if place == 0 || place + 1 == words.len() || !SMALL_WORDS.contains(word) {
            title.extend(letters.next().into_iter().flat_map(char::to_uppercase));
        }
        title.push_str(letters.as_str());
    }
    if title.is_empty() { id.to_owned() } else { title }
}
