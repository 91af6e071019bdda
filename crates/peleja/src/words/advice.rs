//! What the searching player advises.

use super::{Language, Mention, Piece, Text, say};
use crate::battle::{Battle, Choice, EventKind, Manner, Stance, Unit, UnitId};
use crate::content::Section;
use crate::content::model::Mode;
use crate::players::{Advice, Considered, Suggestion};
use crate::rules::Offer;
use crate::state::Focus;

/// A larger group is told as its first unit and a count.
const MOST_NAMED: usize = 2;

impl Advice {
    /// A short phrase, such as `Slash on Imp 1` or `hold ground until 4 s, going for the weakest`.
    ///
    /// `battle` is the one that it was given for, at most one step later.
    pub fn text(&self, battle: &Battle, language: Language) -> String {
        language.advice(self, battle).to_string()
    }
}

impl Considered {
    /// The chance of winning as a whole percentage, or `None` if no playout tried it.
    pub fn chance_text(&self) -> Option<String> {
        // What has happened never reads 0%, and what has failed to never reads 100%.
        let text = match (self.win_chance.millionths(), (self.win_chance.millionths() + 5_000) / 10_000) {
            (1.., 0) => "<1%".to_owned(),
            (..1_000_000, 100) => ">99%".to_owned(),
            (_, percent) => format!("{percent}%"),
        };
        (self.playouts > 0).then_some(text)
    }
}

impl Suggestion {
    /// A sentence that tells who is to do what, in pieces to style. `battle` is as for [`Advice::text`].
    pub fn pieces<'a>(&self, battle: &'a Battle, language: Language) -> Vec<Piece<'a>> {
        let name = |unit: &UnitId| language.advised(*unit, battle);
        let units = match &self.units[..] {
            [first, others @ ..] if others.len() >= MOST_NAMED => {
                say!(language, "advice-group", first = name(first), others = others.len().to_string())
            }
            few => language.all_of(few.iter().map(name)),
        };
        let advice = self.considered.first().map(|best| language.advice(&best.advice, battle));
        say!(language, "advice-chosen", units, advice = advice.unwrap_or_default()).0
    }
}

/// A unit that the last step took out of the battle is still in that step's events.
fn find(battle: &Battle, is_wanted: impl Fn(UnitId) -> bool) -> Option<Unit<'_>> {
    let departed = battle.events().filter_map(|event| match event.kind {
        EventKind::Died { target, .. } | EventKind::Despawned { target, .. } => Some(target),
        _ => None,
    });
    battle.units().chain(departed).find(|unit| is_wanted(unit.id()))
}

impl Language {
    fn advice<'a>(self, advice: &Advice, battle: &'a Battle) -> Text<'a> {
        match advice {
            Advice::Choice(Choice { answer: Some(_), ability, .. }) => {
                Offer { id: ability.clone(), cost: None }.text(battle, self).into()
            }
            Advice::Choice(choice) => self.choice(choice, battle),
            Advice::Stance(stance) => self.stance(stance, battle),
        }
    }

    fn advised(self, id: UnitId, battle: &Battle) -> Text<'_> {
        let unit = battle.unit(id).ok().or_else(|| find(battle, |other| other == id));
        unit.map_or_else(|| say!(self, "advice-departed"), Text::from)
    }

    fn advised_ability<'a>(self, id: &str, battle: &'a Battle) -> Text<'a> {
        let definition = battle.content().definition(Section::Ability, id);
        definition.map_or_else(|| id.to_owned().into(), |definition| self.mention(definition))
    }

    fn choice<'a>(self, choice: &Choice, battle: &'a Battle) -> Text<'a> {
        let ability = choice.ability.as_ref().map(|id| self.advised_ability(id, battle));
        if let Some(point) = choice.point {
            let point = self.place(battle, point);
            return match ability {
                Some(ability) => say!(self, "advice-use-at", ability, point),
                None => say!(self, "advice-walk", point),
            };
        }
        match (ability, choice.target.filter(|&target| target != choice.unit)) {
            (Some(ability), Some(target)) => {
                say!(self, "advice-use", ability, target = self.advised(target, battle))
            }
            (Some(ability), None) => ability,
            (None, _) if battle.mode() == Mode::Turns => say!(self, "advice-end-turn"),
            (None, _) => say!(self, "advice-wait"),
        }
    }

    fn stance<'a>(self, stance: &Stance, battle: &'a Battle) -> Text<'a> {
        let mut manner = match &stance.manner {
            Manner::Usual => say!(self, "advice-usual"),
            Manner::Wait => say!(self, "advice-wait"),
            Manner::HoldGround => say!(self, "advice-hold-ground"),
            Manner::UseEverything => say!(self, "advice-use-everything"),
            Manner::Favour(id) => say!(self, "advice-favour", ability = self.advised_ability(id, battle)),
            Manner::Withhold(id) => say!(self, "advice-withhold", ability = self.advised_ability(id, battle)),
        };
        if let Some(until) = stance.until {
            manner = say!(self, "advice-until", manner, time = until.to_hundredths().text(self));
        }
        match stance.focus {
            Focus::Usual => manner,
            Focus::At(point) => say!(self, "advice-at", manner, point = self.place(battle, point)),
            Focus::Weakest => say!(self, "advice-weakest", manner),
            Focus::Like(number) => {
                let kind = find(battle, |unit| unit.number() == number).map(|unit| unit.definition());
                let kind = kind.map(|kind| Text::about(Mention::Definition(kind), kind.name(self)));
                say!(
                    self,
                    "advice-like",
                    manner,
                    kind = kind.unwrap_or_else(|| say!(self, "advice-departed"))
                )
            }
        }
    }
}
