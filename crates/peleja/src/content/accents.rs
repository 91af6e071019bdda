//! Composing a text's accents with their letters.
//!
//! The library's `nfc` would bring along the tables of the compatibility forms, which are never read here and are a
//! fortieth of a game's WebAssembly module. Its steps do not.

use std::borrow::Cow;

use unicode_normalization::char::{canonical_combining_class as class, compose, decompose_canonical};
use unicode_normalization::{IsNormalized, is_nfc_quick};

use crate::sorting::SortStably;

/// In Unicode's composed form, NFC.
pub(crate) fn composed(text: &str) -> Cow<'_, str> {
    if text.is_ascii() || is_nfc_quick(text.chars()) == IsNormalized::Yes {
        return text.into();
    }
    let mut letters: Vec<char> = Vec::new();
    // The place of the last letter that is not a mark.
    let mut base = None;
    for part in decomposed(text) {
        let reaches =
            |&base: &usize| letters[base + 1..].last().is_none_or(|&mark| class(mark) < class(part));
        match base.filter(reaches).and_then(|base| Some((base, compose(letters[base], part)?))) {
            Some((base, joined)) => letters[base] = joined,
            None => {
                if class(part) == 0 {
                    base = Some(letters.len());
                }
                letters.push(part);
            }
        }
    }
    if text.chars().eq(letters.iter().copied()) { text.into() } else { String::from_iter(letters).into() }
}

/// In the decomposed form, NFD: each letter, and then its marks in their standard order.
pub(super) fn decomposed(text: &str) -> Vec<char> {
    let mut parts = Vec::new();
    text.chars().for_each(|letter| decompose_canonical(letter, |part| parts.push(part)));
    parts.split_mut(|&part| class(part) == 0).for_each(|marks| marks.sort_stably(|&mark| class(mark)));
    parts
}

#[cfg(test)]
mod tests {
    use unicode_normalization::UnicodeNormalization;

    use super::*;

    fn agrees_with_the_library(text: &str) {
        assert!(text.nfd().eq(decomposed(text)), "{text:?}");
        let expected: String = text.nfc().collect();
        let composed = composed(text);
        assert_eq!(composed, expected, "{text:?}");
        assert_eq!(matches!(composed, Cow::Borrowed(_)), text == expected, "{text:?}");
    }

    #[test]
    fn every_character_is_composed_as_the_library_does() {
        for character in '\0'..=char::MAX {
            agrees_with_the_library(character.encode_utf8(&mut [0; 4]));
        }
    }

    #[test]
    fn letters_and_marks_in_any_order_are_composed_as_the_library_does() {
        // Marks of several classes, Hangul's parts, vowels that join each other, and signs that never come back.
        let alphabet: Vec<char> =
            "acsuçậǖ\u{300}\u{301}\u{302}\u{304}\u{307}\u{308}\u{323}\u{327}\u{334}\u{344}\u{345}α\
            \u{1100}\u{1161}\u{11a8}\u{ac00}\u{b47}\u{b3e}\u{915}\u{93c}\u{958}\u{212b}\u{f73}"
                .chars()
                .collect();
        let mut dice = fastrand::Rng::with_seed(1);
        for _ in 0..50_000 {
            let text: String = (0..dice.usize(..7)).map(|_| alphabet[dice.usize(..alphabet.len())]).collect();
            agrees_with_the_library(&text);
        }
    }
}
