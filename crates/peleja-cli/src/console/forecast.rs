//! Previews of actions, in words.

use peleja::{Battle, Forecast, Number, Spread};

use super::action::Action;
use super::map::drawing::Overlay;
use super::words::{Words, say};

/// A line for each unit that the action might affect.
pub fn lines(action: &Action, battle: &Battle, words: Words) -> Result<Vec<String>, String> {
    with_area(action, battle, words).map(|told| told.0)
}

/// The [`lines`] and, if the action covers cells of a map, the overlay that shows which.
pub fn with_area(
    action: &Action,
    battle: &Battle,
    words: Words,
) -> Result<(Vec<String>, Option<Overlay>), String> {
    let preview = battle.preview(&action.command()).map_err(|error| words.error(&error))?;
    let line = |forecast: &Forecast| {
        let unit = battle.unit(forecast.unit).ok()?;
        let parts = parts(forecast, preview.exact, words);
        (!parts.is_empty()).then(|| format!("{}: {}", unit.label(), parts.join(", ")))
    };
    // On a map it is easy to aim out of range or sight, which the figures would not show.
    let refusal = battle.map().and_then(|_| battle.check(&action.command()).err());
    let refusal = refusal.map(|error| words.error(&error));
    let lines = refusal.into_iter().chain(preview.units.iter().filter_map(line)).collect();
    Ok((lines, Some(preview.cells).filter(|cells| !cells.is_empty()).map(Overlay::of_area)))
}

fn parts(forecast: &Forecast, exact: bool, words: Words) -> Vec<String> {
    let about = if exact { "" } else { "~" };
    let amount = |message, spread: Spread| {
        let [least, most] = [spread.least, spread.most].map(|part| words.number(part));
        let mean = format!("{about}{}", words.number(to_tenths(spread.expected)));
        (spread.most > Number::ZERO).then(|| match least == most {
            true => say!(words, message, amount = format!("{about}{most}")),
            false => say!(
                words,
                "forecast-mean",
                range = say!(words, message, amount = format!("{about}{least}–{most}")),
                mean = mean
            ),
        })
    };
    // What is possible never reads 0%, and what is unsure never 100%.
    let percent = |chance: Number| match (chance.millionths() + 5_000) / 10_000 {
        0 => "<1%".to_owned(),
        100 if chance < Number::ONE => ">99%".to_owned(),
        percent => format!("{about}{percent}%"),
    };
    let death = (forecast.death_chance > Number::ZERO)
        .then(|| say!(words, "forecast-death", chance = percent(forecast.death_chance)));
    let statuses =
        forecast.statuses.iter().filter(|(status, _)| !status.is_hidden()).map(|(status, chance)| {
            match *chance < Number::ONE || !exact {
                true => format!("{} {}", status.name(words.0), percent(*chance)),
                false => status.name(words.0),
            }
        });
    let amounts =
        [amount("forecast-damage", forecast.damage), amount("forecast-healing", forecast.healing), death];
    amounts.into_iter().flatten().chain(statuses).collect()
}

fn to_tenths(number: Number) -> Number {
    Number::from_millionths(number.millionths().saturating_add(50_000) / 100_000 * 100_000)
}
