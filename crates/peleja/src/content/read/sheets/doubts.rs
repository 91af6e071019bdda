//! Texts that would load as a name or a formula, but that the author of a spreadsheet means otherwise.

use crate::messages::{Message, message};

/// As a CSV file holds them: in English, Portuguese, Spanish, French and German.
const ERRORS: &str = "#N/A #REF! #DIV/0! #VALUE! #NAME? #NUM! #NULL! #SPILL! #CALC! #ERROR! #FIELD! #BLOCKED! \
    #CONNECT! #BUSY! #UNKNOWN! #GETTING_DATA #N/D #N/DISP #VALOR! #NOME? #NÚM! #NULO! #DESPEJAR! #ERRO! #¡REF! #¡DIV/0! \
    #¡VALOR! #¿NOMBRE? #¡NUM! #¡NULO! #VALEUR! #NOM? #NOMBRE! #NUL! #NV #BEZUG! #WERT! #ZAHL!";
const NO_VALUE: [&str; 9] = ["n/a", "n/d", "n.a.", "n.d.", "-", "--", "–", "—", "?"];
/// In English and Portuguese.
const MONTHS: &str = "jan feb fev mar apr abr may mai jun jul aug ago sep set oct out nov dec dez";

pub(super) fn is_error(text: &str) -> bool {
    let is_of_libreoffice = ["Err:", "Erro:"]
        .iter()
        .any(|start| text.strip_prefix(start).is_some_and(|code| code.len() == 3 && is_digits(code)));
    is_of_libreoffice
        || (text.starts_with('#') && ERRORS.split(' ').any(|error| error.eq_ignore_ascii_case(text)))
}

/// Why this cannot stand for a name or a value.
pub(super) fn about_a_value(text: &str) -> Option<Message> {
    let is_blank = NO_VALUE.iter().any(|word| word.eq_ignore_ascii_case(text));
    is_blank.then(|| message!("cell_not_a_value", text))
}

/// Why this, which is no plain number, is not to be worked out as a formula.
pub(super) fn about_a_formula(text: &str) -> Option<Message> {
    match accounting_negative(text) {
        Some(number) => Some(message!("cell_accounting_negative", text, number)),
        None => is_date(text).then(|| message!("cell_like_a_date", text)),
    }
}

/// The number in `(5)`, `(5)%` or `5-`.
fn accounting_negative(text: &str) -> Option<String> {
    let bracketed = || text.strip_prefix('(')?.split_once(')');
    let (inside, after) = bracketed().or_else(|| Some((text.strip_suffix('-')?, "")))?;
    let number = format!("{}{}", inside.trim(), after.trim());
    let is_number = matches!(after.trim(), "" | "%") && super::numbers::reading(&number).is_some();
    (is_number && !number.starts_with(['-', '+', '−'])).then_some(number)
}

/// A spreadsheet turns `1/2` and `1-2` into dates, and shows those in many ways. `1/2` itself is a half.
fn is_date(text: &str) -> bool {
    let day = text.split([' ', 'T']).next().unwrap_or(text);
    let is_month =
        |part: &str| MONTHS.split(' ').any(|month| month.eq_ignore_ascii_case(part.trim_end_matches('.')));
    let is_year = |part: &str| part.len() == 4 && ("1900".."2100").contains(&part) && !part.ends_with("00");
    let is_date_with = |mark: char| {
        let parts: Vec<_> = day.split(mark).take(4).collect();
        let are_numbers = parts.iter().all(|part| is_digits(part));
        match parts[..] {
            [_, _, _] if are_numbers => true,
            [_, _] if are_numbers && mark != '.' => {
                mark != '/'
                    || parts.iter().any(|part| is_year(part) || (part.len() == 2 && part.starts_with('0')))
            }
            [_, _] | [_, _, _] => {
                parts.iter().any(|part| is_digits(part))
                    && parts.iter().any(|part| is_month(part))
                    && parts.iter().all(|part| is_digits(part) || is_month(part))
            }
            _ => false,
        }
    };
    let is_alone = day == text || text.contains(':');
    is_alone && ['/', '-', '.', ':'].into_iter().any(is_date_with)
}

fn is_digits(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}
