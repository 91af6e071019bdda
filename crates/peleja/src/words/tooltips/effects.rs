//! What all effects share: their targets, conditions, chances and repeats.

use super::formulas::is_figure;
use super::{Writer, phrase};
use crate::content::model::{Effect, EffectList, Mode};
use crate::effects::EffectKind;
use crate::formula::{Formula, Variable};

pub(crate) struct Clause {
    pub text: String,
    /// Whether it has clauses inside it, so that words put after it would seem to belong to the last of them.
    pub compound: bool,
}

impl Clause {
    pub fn simple(text: String) -> Self {
        Self { text, compound: false }
    }

    pub fn compound(text: String) -> Self {
        Self { text, compound: true }
    }

    fn closed(self) -> String {
        if self.compound { format!("[{}]", self.text) } else { self.text }
    }
}

impl Writer<'_> {
    pub fn clauses(&self, effects: EffectList) -> Vec<Clause> {
        effects.iter().filter_map(|effect| self.effect(&self.content.effects[effect])).collect()
    }

    /// All the effects, as one clause.
    pub fn effects(&self, effects: EffectList) -> Clause {
        self.joined(self.clauses(effects))
    }

    pub fn joined(&self, mut clauses: Vec<Clause>) -> Clause {
        let Some(last) = clauses.pop() else { return Clause::simple(phrase!(self, "does-nothing")) };
        if clauses.is_empty() {
            return last;
        }
        let is_list = !last.compound && clauses.iter().all(|clause| !clause.compound);
        let earlier = clauses.into_iter().map(Clause::closed);
        Clause::compound(match is_list {
            true => self.all_of(earlier.chain([last.text])),
            false => phrase!(self, "then", first = earlier.collect::<Vec<_>>().join(", "), last = last.text),
        })
    }

    /// `lead: effects`, for effects that run on whoever `lead` has named.
    pub fn leading(&self, lead: String, effects: EffectList) -> Clause {
        Clause::compound(format!("{lead}: {}", self.on_each().effects(effects).text))
    }

    /// `None` for one that never runs in this mode.
    fn effect(&self, effect: &Effect) -> Option<Clause> {
        let mut condition = effect.condition.as_ref();
        if condition == Some(&Formula::Variable(Variable::Realtime)) && effect.otherwise.is_empty() {
            match self.mode {
                Some(Mode::Turns) => return None,
                Some(Mode::Realtime) => condition = None,
                None => {}
            }
        }
        let (whom, writer) = self.aim(&effect.aim);
        let clause = match &effect.kind {
            EffectKind::Group(group) => writer.group(effect, condition, group, &whom),
            kind => {
                let clause = kind.describe(&writer, &whom);
                writer.guarded(clause, condition, effect.chance.as_ref(), effect.otherwise)
            }
        };
        Some(match &effect.repeat {
            Some(times) => {
                let times = match is_figure(times) {
                    true => self.counted("times", times),
                    false => phrase!(self, "as-many-times", amount = self.value(times)),
                };
                Clause::compound(phrase!(self, "repeat", times, does = clause.text))
            }
            None => clause,
        })
    }

    pub fn guarded(
        &self,
        clause: Clause,
        condition: Option<&Formula>,
        chance: Option<&Formula>,
        otherwise: EffectList,
    ) -> Clause {
        let condition = condition.map(|condition| phrase!(self, "if", condition = self.condition(condition)));
        let chance = chance.map(|chance| {
            phrase!(
                self,
                "chance",
                figure = self.known(chance).constant().is_some(),
                chance = self.share(chance)
            )
        });
        let guard = [condition, chance].into_iter().flatten().collect::<Vec<_>>().join(", ");
        if guard.is_empty() {
            return clause;
        }
        let text = format!("{guard}, {}", clause.text);
        Clause::compound(match otherwise.is_empty() {
            true => text,
            false => phrase!(self, "otherwise", first = text, last = self.effects(otherwise).text),
        })
    }
}
