//! Reading a typed line against the grammar.

use peleja::{Battle, Definition, Section};

use super::choices::choices;
use super::grammar::{Keyword, Part, Slot, VERBS, Value, Values, Verb};
use super::levels;
use super::map::cells;
use super::names::{self, Choice, Fit};
use super::tokens::{self, Word};
use super::words::{Words, say};

/// Rulings nest a call for each, so a line needs a bound.
const MOST_WORDS: usize = 500;
const MOST_WORDS_IN_A_NAME: usize = 8;

#[derive(Clone, Copy)]
pub struct Parser<'a> {
    pub battle: &'a Battle,
    pub words: Words,
}

/// Why one reading of a line failed. The reading that came furthest has the most to say.
struct Miss {
    words_left: usize,
    message: String,
}

/// A value, and how many words it took.
type Pager = (Value, usize);

impl Parser<'_> {
    /// A line starts with a verb, or with an ability of the acting unit, which stands for `use`.
    pub fn command(self, line: &str) -> Result<(Verb, Values), String> {
        let typed = self.split(line)?;
        let first = typed.first().map_or("", |word| &word.text);
        let verbs: Vec<_> =
            Verb::all_for(self.battle).flat_map(|verb| self.words.spelt("verb", verb.key(), verb)).collect();
        let abilities = choices(Slot::Ability, &Values::default(), self.battle, self.words);
        let as_ability = || self.sentence(Verb::Use, &typed);
        let as_verb = |verb| self.sentence(verb, &typed[1..]);
        let verb = names::best(first, &verbs).filter(|best| best.0 < Fit::Inside);
        // As in "Action Surge" or "Cura Maior": the next word goes on with the name of an ability.
        let goes_on = typed.len() > 1 && names::best(&joined(&typed[..2]), &abilities).is_some();
        match (verb, names::best(first, &abilities)) {
            // A command that is cut short yields to it, and so does `help`, which would take any words.
            (Some((fit, verbs)), _) if goes_on && (fit == Fit::Start || verbs[0].value == Verb::Help) => {
                as_ability()
            }
            (Some((Fit::Id | Fit::Whole, verbs)), ability) => {
                as_verb(verbs[0].value).or_else(|error| match ability {
                    Some((Fit::Id | Fit::Whole, _)) => as_ability().map_err(|_| error),
                    Some(_) if goes_on => as_ability(),
                    _ => Err(error),
                })
            }
            (_, Some((Fit::Id | Fit::Whole, _))) | (None, Some(_)) => as_ability(),
            (Some((_, verbs)), None) if verbs.len() == 1 => as_verb(verbs[0].value),
            (Some((_, verbs)), ability) => {
                let abilities = ability.iter().flat_map(|best| &best.1).map(|choice| &choice.label);
                Err(self.ambiguous(first, verbs.iter().map(|verb| &verb.label).chain(abilities)))
            }
            (None, None) if self.battle.acting().is_none() && self.is_an_ability(first) => as_ability(),
            (None, None) if self.is_a_card(first) => Err(say!(self.words, "not-in-hand", typed = first)),
            (None, None) if self.is_a_map_verb(first) => Err(say!(self.words, "no-map")),
            (None, None) => Err(match names::nearest(first, &abilities).or(names::nearest(first, &verbs)) {
                Some(nearest) => say!(self.words, "unknown-command-near", typed = first, nearest = nearest),
                None => say!(self.words, "unknown-command", typed = first),
            }),
        }
    }

    fn is_a_map_verb(self, typed: &str) -> bool {
        let verbs = VERBS.iter().filter(|row| row.0.needs_map());
        let spellings: Vec<_> = verbs.flat_map(|row| self.words.spelt("verb", row.1, ())).collect();
        names::best(typed, &spellings).is_some_and(|best| best.0 <= Fit::Whole)
    }

    fn is_a_card(self, typed: &str) -> bool {
        let cards = self.battle.acting().into_iter().flat_map(|unit| unit.cards());
        let cards: Vec<_> =
            cards.map(|card| Choice::new((), card.ability.id(), card.ability.name(self.words.0))).collect();
        names::best(typed, &cards).is_some()
    }

    fn is_an_ability(self, typed: &str) -> bool {
        let named = |ability: Definition| Choice::new((), ability.id(), ability.name(self.words.0));
        let abilities: Vec<_> = self.battle.content().definitions(Section::Ability).map(named).collect();
        names::best(typed, &abilities).is_some()
    }

    pub fn parts(self, parts: &[Part], line: &str) -> Result<Values, String> {
        self.fill(parts, &self.split(line)?, Values::default()).map_err(|miss| miss.message)
    }

    /// Whether the line is this keyword and nothing else.
    pub fn is(self, keyword: Keyword, line: &str) -> bool {
        let spellings = self.words.spelt("word", keyword.key(), ());
        names::best(line, &spellings).is_some_and(|best| best.0 <= Fit::Whole)
    }

    fn is_a_level(self, word: &str) -> bool {
        names::best(word, &levels::choices(Slot::Player, self.words)).is_some_and(|best| best.0 <= Fit::Whole)
    }

    fn ends_like_a_level(self, later: &[Part], typed: &[Word], so_far: &Values) -> bool {
        let ([Part::Optional(Slot::Player)], [last]) = (later, typed) else { return false };
        let is_near = |slot| {
            let choices = choices(slot, so_far, self.battle, self.words);
            names::best(&last.text, &choices).is_some() || names::nearest(&last.text, &choices).is_some()
        };
        levels::of_playouts(&last.text, self.words).is_some()
            || (is_near(Slot::Player) && !is_near(Slot::Group))
    }

    fn split(self, line: &str) -> Result<Vec<Word>, String> {
        Some(tokens::split(line))
            .filter(|typed| typed.len() <= MOST_WORDS)
            .ok_or_else(|| say!(self.words, "too-long"))
    }

    fn sentence(self, verb: Verb, typed: &[Word]) -> Result<(Verb, Values), String> {
        if matches!(verb, Verb::Use | Verb::Preview | Verb::Move | Verb::Route)
            && (self.battle.acting().is_none() || self.battle.outcome().is_some())
        {
            return Err(super::reports::nobody_acts(self.battle, self.words));
        }
        // `help` has one page, whatever is asked of it.
        let typed = if verb == Verb::Help { &[] } else { typed };
        match self.fill(verb.parts(), typed, Values::default()) {
            Ok(values) => Ok((verb, values)),
            Err(Miss { words_left: 0, message }) => {
                Err(say!(self.words, "with-usage", message = message, usage = self.words.usage(verb)))
            }
            Err(miss) => Err(miss.message),
        }
    }

    /// Tries the longest name first, so `imp 2` is a unit unless the command then lacks its number.
    fn fill(self, parts: &[Part], typed: &[Word], mut values: Values) -> Result<Values, Miss> {
        let Some((&part, later)) = parts.split_first() else {
            let surplus = || say!(self.words, "surplus", typed = joined(typed));
            return if typed.is_empty() {
                Ok(values)
            } else {
                Err(Miss { words_left: typed.len(), message: surplus() })
            };
        };
        let slot = part.slot();
        let mut typed = typed;
        let mut misses = Vec::new();
        let mut may_stop = !part.is_required();
        loop {
            match self.readings(slot, typed, &values) {
                Ok(mut readings) if part.repeats() => {
                    let (value, taken) = readings.swap_remove(0);
                    values.0.push((slot, value));
                    typed = &typed[taken..];
                    may_stop = true;
                    continue;
                }
                Ok(readings) => {
                    for (value, taken) in readings {
                        let later = match (slot, &value) {
                            (Slot::Ruling, Value::Keyword(keyword)) => keyword.parts(),
                            _ => later,
                        };
                        let values = Values([&values.0[..], &[(slot, value)]].concat());
                        match self.fill(later, &typed[taken..], values) {
                            Ok(values) => return Ok(values),
                            Err(miss) => misses.push(miss),
                        }
                    }
                }
                // What is wrong with a level after some units is for that part to say.
                Err(_) if may_stop && self.ends_like_a_level(later, typed, &values) => {}
                Err(message) => misses.push(Miss { words_left: typed.len(), message }),
            }
            break;
        }
        if may_stop {
            match self.fill(later, typed, values) {
                Ok(values) => return Ok(values),
                Err(miss) => misses.push(miss),
            }
        }
        misses.sort_by_key(|miss| miss.words_left);
        Err(misses.swap_remove(0))
    }

    /// At least one, longest first.
    fn readings(self, slot: Slot, typed: &[Word], so_far: &Values) -> Result<Vec<Pager>, String> {
        let what = self.words.slot(slot);
        let first = typed.first().ok_or_else(|| say!(self.words, "missing", what = what))?;
        if slot == Slot::Name && so_far.get(Slot::Team).is_none() {
            // Or else a mistyped team would become the start of a name.
            return Err(say!(self.words, "missing", what = self.words.slot(Slot::Team)));
        } else if slot == Slot::Name {
            return Ok(vec![(Value::Text(joined(typed)), typed.len())]);
        } else if slot.is_typed() {
            let number =
                tokens::number(slot, &first.text).map_err(|key| say!(self.words, key, typed = first.text))?;
            return Ok(vec![(number, 1)]);
        } else if matches!(slot, Slot::Player | Slot::Searcher)
            && let Some(level) = levels::of_playouts(&first.text, self.words)
        {
            return Ok(vec![(level?, 1)]);
        }
        let choices = choices(slot, so_far, self.battle, self.words);
        let longest = typed.iter().position(|word| word.closes).map_or(typed.len(), |last| last + 1);
        // `crit` is the ruling, even where a critter is among the targets.
        let is_ruling = so_far.get(Slot::Ability).is_some()
            && slot != Slot::Ruling
            && !first.quoted
            && Keyword::RULINGS.iter().any(|&keyword| self.is(keyword, &first.text));
        // Likewise `master` is the level, even where there is a Master of Hounds.
        let is_level = slot == Slot::Group
            && so_far.get(Slot::Group).is_some()
            && so_far.get(Slot::Ability).is_none()
            && matches!(typed, [last] if !last.quoted && self.is_a_level(&last.text));
        let must_be_whole = is_ruling || is_level;
        let takes_a_cell =
            matches!(slot, Slot::Cell | Slot::Target) && !is_ruling && self.battle.map().is_some();
        let mut readings = Vec::new();
        let mut doubt = None;
        for taken in (1..=longest.min(MOST_WORDS_IN_A_NAME)).rev() {
            let name = joined(&typed[..taken]);
            let best = names::best(&name, &choices).filter(|best| !must_be_whole || best.0 <= Fit::Whole);
            let is_whole = best.as_ref().is_some_and(|best| best.0 <= Fit::Whole);
            if takes_a_cell
                && !is_whole
                && let Some(point) = cells::read(&name, self.battle)
            {
                readings.push((Value::Point(point), taken));
                continue;
            }
            match best {
                Some((_, best)) if best.len() == 1 => readings.push((best[0].value.clone(), taken)),
                Some((_, best)) => {
                    doubt = doubt.or_else(|| Some(self.ambiguous(&name, distinguished(&best))))
                }
                None => {}
            }
        }
        if readings.is_empty() && (slot == Slot::Cell || (takes_a_cell && cells::looks_like_one(&first.text)))
        {
            Err(cells::complaint(&first.text, self.battle, self.words))
        } else if readings.is_empty() {
            Err(doubt.unwrap_or_else(|| self.unknown(&what, &first.text, &choices)))
        } else {
            Ok(readings)
        }
    }

    fn ambiguous<'a>(self, typed: &str, names: impl Iterator<Item = &'a String>) -> String {
        say!(self.words, "ambiguous", typed = typed, names = listed(names))
    }

    fn unknown(self, what: &str, typed: &str, choices: &[Choice<Value>]) -> String {
        let names = listed(choices.iter().filter(|choice| choice.offered).map(|choice| &choice.label));
        match names::nearest(typed, choices) {
            Some(nearest) => say!(self.words, "unknown-near", what = what, typed = typed, nearest = nearest),
            None if choices.is_empty() => say!(self.words, "unknown-none", what = what, typed = typed),
            None => say!(self.words, "unknown", what = what, typed = typed, names = names),
        }
    }
}

/// Their labels, or their ids if the labels do not tell them apart.
fn distinguished<'a>(choices: &[&'a Choice<Value>]) -> impl Iterator<Item = &'a String> {
    let alike = choices.windows(2).any(|pair| pair[0].label == pair[1].label);
    choices.iter().map(move |choice| if alike { &choice.id } else { &choice.label })
}

fn joined(typed: &[Word]) -> String {
    typed.iter().map(|word| &*word.text).collect::<Vec<_>>().join(" ")
}

/// The first few names.
pub fn listed(mut names: impl Iterator<Item = impl ToString>) -> String {
    let first: Vec<_> = names.by_ref().take(10).map(|name| name.to_string()).collect();
    first.join(", ") + if names.next().is_some() { "…" } else { "" }
}
