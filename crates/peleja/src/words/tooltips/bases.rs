//! The formula of one hit or heal, read by itself.

use super::{Language, Party, Writer};
use crate::content::model::{Compiled, Effect, EffectList, Origin, When};
use crate::effects::EffectKind;
use crate::formula::{Formula, Variable};
use crate::ids::EffectId;

impl Language {
    /// The `amount` of a `damage` or a `heal`, unless it is just a number.
    pub(crate) fn amount_formula(self, content: &Compiled, id: EffectId) -> Option<String> {
        let effect = &content.effects[id];
        let amount = match &effect.kind {
            EffectKind::Damage(damage) => &damage.amount,
            EffectKind::Heal(heal) => &heal.amount,
            _ => return None,
        };
        if amount.constant().is_some() {
            return None;
        }
        let mut writer = Writer::new(content, self);
        match effect.origin {
            Origin::Status(version) => writer = writer.inside(&content.versions[version]).0,
            Origin::DamageType(_) => (writer.actor, writer.owner) = (Party::Attacker, Party::Attacker),
            _ => {}
        }
        // Whatever the effect was aimed at, this hit has one target.
        writer.reached = Party::Target;
        // Finding what is around an effect takes a search, which most formulas can do without.
        if amount.any(|node| matches!(node, Formula::Value(_) | Formula::Variable(Variable::EventAmount))) {
            writer.descend_to(id);
        }
        writer.known(amount).constant().is_none().then(|| writer.contracted(&writer.alone(amount)))
    }
}

impl Writer<'_> {
    /// Learns the named values of the groups around an effect, and the occasion of the trigger that it is in.
    fn descend_to(&mut self, id: EffectId) {
        let content = self.content;
        let origin = content.effects[id].origin;
        let parent_of = |&child: &EffectId| {
            let holds_it = |effect: &Effect| {
                effect.origin == origin && lists_in(effect).into_iter().any(|list| holds(list, child))
            };
            content.effects.iter().find(|(_, effect)| holds_it(effect)).map(|(parent, _)| parent)
        };
        let ancestry: Vec<_> = std::iter::successors(Some(id), parent_of).collect();
        for &ancestor in ancestry.iter().rev() {
            if let EffectKind::Group(group) = &content.effects[ancestor].kind {
                let names = group.once.iter().chain(&group.each).map(|(name, _)| self.quoted(name));
                self.values.extend(names.collect::<Vec<_>>());
            }
        }
        if let (Origin::Status(version), Some(&outermost)) = (origin, ancestry.last()) {
            let trigger = content.versions[version].triggers.iter().find(|it| holds(it.effects, outermost));
            if let Some(When::On(occasion)) = trigger.map(|trigger| trigger.when) {
                self.occasion = Some(occasion);
            }
        }
    }
}

fn lists_in(effect: &Effect) -> [EffectList; 3] {
    let on_hit = if let EffectKind::Damage(damage) = &effect.kind { damage.on_hit } else { None };
    [effect.kind.inner(), effect.otherwise, on_hit.unwrap_or_default()]
}

fn holds(list: EffectList, effect: EffectId) -> bool {
    (list.start..list.end).contains(&effect.0)
}
