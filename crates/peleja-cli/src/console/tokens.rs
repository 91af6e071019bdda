//! Splitting a line into words, and reading numbers as people type them.

use peleja::Number;

use super::grammar::{Slot, Value};

#[derive(Clone, Default)]
pub struct Word {
    pub text: String,
    pub quoted: bool,
    /// Whether a name cannot go on past it, because of a comma or quotes.
    pub closes: bool,
}

/// Words end at spaces and commas, but for those in double quotes and a comma between digits.
pub fn split(line: &str) -> Vec<Word> {
    let mut words = Vec::<Word>::new();
    let mut open = false;
    let mut characters = line.chars().peekable();
    while let Some(character) = characters.next() {
        let between_digits = open
            && words.last().is_some_and(|word| word.text.ends_with(|last: char| last.is_ascii_digit()))
            && characters.peek().is_some_and(char::is_ascii_digit);
        let quotes = !open && matches!(character, '"' | '“');
        if quotes || character == ';' || (character == ',' && !between_digits) {
            words.last_mut().into_iter().for_each(|word| word.closes = true);
            open = false;
        } else if character.is_whitespace() {
            open = false;
        } else if let Some(word) = words.last_mut().filter(|_| open) {
            word.text.push(character);
        } else {
            words.push(Word { text: character.into(), ..Word::default() });
            open = true;
        }
        if quotes {
            let mut text = String::new();
            let end = if character == '"' { '"' } else { '”' };
            while let Some(next) =
                characters.next().filter(|&next| next != end || characters.next_if_eq(&end).is_some())
            {
                text.push(next);
            }
            words.push(Word { text, quoted: true, closes: true });
        }
    }
    words
}

/// The one word that [`split`] reads as this name.
pub fn quoted(name: &str) -> String {
    let is_plain = name.chars().all(|character| character.is_alphanumeric() || "_-".contains(character));
    if is_plain && !name.is_empty() { name.into() } else { format!("\"{}\"", name.replace('"', "\"\"")) }
}

/// The error is the key of the message that says what is wrong with it.
pub fn number(slot: Slot, text: &str) -> Result<Value, &'static str> {
    let whole = |text: &str| text.parse::<u32>().ok().filter(|&whole| whole > 0);
    let sum = |text: &str| text.split('+').try_fold(0, |sum: u32, face| sum.checked_add(face.parse().ok()?));
    match slot {
        Slot::Roll => {
            return text.split(',').map(sum).collect::<Option<_>>().map(Value::Whole).ok_or("not-a-roll");
        }
        Slot::Count | Slot::Stacks => {
            return whole(text).map(|whole| Value::Whole(vec![whole])).ok_or("not-whole");
        }
        _ => {}
    }
    let text = text.replace(',', ".").replace(['−', '–'], "-");
    // 1.000 is a thousand in Brazil and one elsewhere, and 1,000 the other way round.
    let may_be_thousands =
        text.trim_start_matches(['+', '-', '=']).split_once('.').is_some_and(|(before, after)| {
            whole(before).is_some() && before.len() <= 3 && after.len() == 3 && after.parse::<u32>().is_ok()
        });
    if may_be_thousands {
        return Err("thousands");
    }
    let number: Number = text.strip_prefix('=').unwrap_or(&text).parse().map_err(|_| "not-a-number")?;
    match slot {
        Slot::Level if text.starts_with(['+', '-']) => Ok(Value::Change(number)),
        Slot::Level => Ok(Value::Number(number)),
        Slot::Duration if number == Number::from(-1) => Ok(Value::Number(number)),
        _ if number <= Number::ZERO => Err("not-positive"),
        _ => Ok(Value::Number(number)),
    }
}
