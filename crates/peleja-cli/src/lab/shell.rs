//! Writing a command line for a user to copy.

/// Quoted if need be, so that a shell takes it as one word and runs none of it.
pub fn shell_word(text: &str) -> String {
    if text.chars().all(|letter| letter.is_alphanumeric() || "._-=%/+,:".contains(letter)) {
        return text.to_owned();
    }
    format!("'{}'", text.replace('\'', r"'\''"))
}
