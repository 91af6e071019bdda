//! Numbers as spreadsheets show them.

/// How a text reads as a number.
pub(super) enum Reading {
    /// In the form that content uses, and the decimal mark that it shows its author to use.
    Certain(String, Option<char>),
    /// Like `1.200`, with its mark.
    Doubtful(char),
}

pub(super) fn reading(text: &str) -> Option<Reading> {
    let text = text.replace('−', "-");
    let number = text.trim_end_matches('%').trim_end();
    let digits = number.trim_start_matches(['-', '+']);
    let percent = &text[number.len()..];
    let sign = &number[..number.len() - digits.len()];
    let is_space = |character: char| character.is_whitespace() || matches!(character, '\'' | '’');
    if !digits
        .chars()
        .all(|character| character.is_ascii_digit() || matches!(character, '.' | ',') || is_space(character))
    {
        return None;
    }
    let is_grouped = |whole: &str, mark: char| {
        let mut groups = whole.split(|character| character == mark || is_space(character));
        let first = groups.next().unwrap_or("");
        let is_digits = |group: &str| group.bytes().all(|byte| byte.is_ascii_digit());
        is_digits(first)
            && (first.len() == whole.len()
                || ((1..=3).contains(&first.len())
                    && !first.starts_with('0')
                    && groups.all(|group| group.len() == 3 && is_digits(group))))
    };
    let under = |decimal: char, thousands: char| {
        let (whole, fraction) = digits.split_once(decimal).unwrap_or((digits, "0"));
        let is_valid = is_grouped(whole, thousands) && fraction.bytes().all(|byte| byte.is_ascii_digit());
        let whole: String = whole.chars().filter(char::is_ascii_digit).collect();
        (is_valid && digits.contains(|character: char| character.is_ascii_digit()))
            .then(|| format!("{sign}{whole}.{fraction}{percent}"))
    };
    match (under('.', ','), under(',', '.')) {
        (Some(one), Some(other)) if one == other => Some(Reading::Certain(one, None)),
        (Some(_), Some(_)) => Some(Reading::Doubtful(if digits.contains('.') { '.' } else { ',' })),
        (Some(number), None) => Some(Reading::Certain(number, Some('.'))),
        (None, Some(number)) => Some(Reading::Certain(number, Some(','))),
        (None, None) => None,
    }
}

/// `1,5E-03`, in the form that content uses.
pub(super) fn scientific(text: &str) -> Option<String> {
    let number = text.replace(',', ".");
    (number.contains(['e', 'E']) && number.parse::<crate::Number>().is_ok()).then_some(number)
}

/// A spreadsheet's sums are binary, so 100.1 - 100 is 0.0999999999999943, which would be cut to 0.099999.
pub(super) fn without_noise(number: &str) -> String {
    /// What a binary number holds for sure.
    const DIGITS: usize = 15;
    /// Past the six that count, and short of the noise that numbers of up to a million leave.
    const PLACES: usize = 9;
    let (digits, percent) = number.split_at(number.trim_end_matches(['%', ' ']).len());
    let is_long = digits.split_once('.').is_some_and(|(_, fraction)| fraction.len() > 6);
    let Some(value) = digits.parse::<f64>().ok().filter(|_| is_long) else { return number.into() };
    let places = DIGITS.saturating_sub(format!("{:.0}", value.abs()).len()).min(PLACES);
    format!("{value:.places$}{percent}")
}
