//! What each kind of effect does.

use super::conditions::is_truth;
use super::effects::Clause;
use super::formulas::{is_figure, negated, per_stack};
use super::parties::{Party, Whom};
use super::{Writer, nonzero, phrase, spaced};
use crate::content::Defined;
use crate::content::model::{Damage, EffectKind, EffectList, ModifyCooldown, Occasion, PushFrom};
use crate::formula::{Formula, Role, Variable};
use crate::ids::ResourceId;

impl Writer<'_> {
    pub(super) fn deed(&self, kind: &EffectKind, whom: &Whom) -> Clause {
        let to = self.toward("to", whom);
        let name = whom.name.clone();
        Clause::simple(match kind {
            EffectKind::Area(area) => return self.area(area, whom),
            EffectKind::Chain(chain) => return self.chain_of_jumps(chain, whom),
            EffectKind::Projectile(projectile) => return self.projectile(projectile, whom),
            EffectKind::Zone(zone) => return self.zone(zone, whom),
            EffectKind::Summon(summon) => return self.summon(summon, whom),
            EffectKind::Delay { seconds, effects } => return self.delay(seconds, *effects, whom),
            EffectKind::Group(group) => return self.effects(group.effects),
            EffectKind::Damage(damage) => self.damage(damage, whom),
            EffectKind::Heal { amount, bonus, resource } => {
                self.measured("restores", (amount, bonus), self.resource(*resource), to, Vec::new())
            }
            EffectKind::ModifyResource { amount, resource } => {
                let what = self.resource(*resource);
                match negated(amount) {
                    Some(loss) => self.measured(
                        "takes",
                        (&loss, &Formula::ZERO),
                        what,
                        self.toward("from", whom),
                        Vec::new(),
                    ),
                    None => self.measured("grants", (amount, &Formula::ZERO), what, to, Vec::new()),
                }
            }
            EffectKind::ApplyStatus(apply) => self.application(apply, whom),
            EffectKind::Remove(removal) => self.removal(removal, whom),
            EffectKind::ModifyStatus(modify) => self.modification(modify, whom),
            EffectKind::ModifyCooldown(modify) => self.cooldowns(modify, whom),
            EffectKind::Revive { health: None } => phrase!(self, "revives-fully", whom = name),
            EffectKind::Revive { health: Some(health) } => {
                phrase!(self, "revives", whom = name, amount = self.value(health), figure = is_figure(health))
            }
            EffectKind::Push { distance, from } => {
                let place = match from {
                    PushFrom::Actor => self.who(Role::Actor),
                    PushFrom::Anchor => self.called(Party::Anchor),
                    PushFrom::Center => phrase!(self, "the-center"),
                };
                let pull = negated(distance);
                let distance = self.operand(pull.as_ref().unwrap_or(distance));
                phrase!(self, "pushes", whom = name, place, distance, pull = pull.is_some())
            }
            EffectKind::ExtraAction { main, utility } => {
                let kinds = [("extra-main", main), ("extra-utility", utility)];
                let actions = kinds.map(|(message, count)| Some(self.counted(message, nonzero(count)?)));
                phrase!(self, "grants-actions", actions = self.all_of(actions.into_iter().flatten()), to)
            }
            EffectKind::Dodge => match self.occasion {
                Some(Occasion::BeforeDamageTaken) => phrase!(self, "dodges-hit"),
                Some(Occasion::BeforeDamageDealt) => phrase!(self, "hit-misses"),
                _ => phrase!(self, "misses", whom = spaced((!whom.implied).then_some(name))),
            },
            EffectKind::Change { amount, duration } => {
                let changes = [(Variable::EventAmount, amount), (Variable::EventDuration, duration)];
                self.all_of(changes.into_iter().filter_map(|(variable, formula)| {
                    let what = self.value(&Formula::Variable(variable));
                    Some(self.adjustment(what, variable, formula.as_ref()?, None))
                }))
            }
            EffectKind::Cancel => {
                phrase!(self, "cancels", what = self.intercepted())
            }
            EffectKind::Redirect => phrase!(self, "redirects", what = self.intercepted(), whom = name),
        })
    }

    fn intercepted(&self) -> &'static str {
        match self.occasion {
            Some(Occasion::BeforeDeath) => "death",
            Some(Occasion::BeforeStatus) => "status",
            Some(Occasion::BeforeHealed) => "healing",
            _ => "damage",
        }
    }

    pub(super) fn resource(&self, resource: ResourceId) -> String {
        self.language.resource_name(self.content.resources.name(resource))
    }

    /// `deals 20 fire damage`, or `deals fire damage equal to Strength`.
    fn measured(
        &self,
        verb: &str,
        (amount, bonus): (&Formula, &Formula),
        what: String,
        whom: String,
        notes: Vec<Option<String>>,
    ) -> String {
        let amount = self.known(amount);
        let each = per_stack(amount).map(|each| self.known(&each).clone()).filter(is_figure);
        let amount = each.as_ref().unwrap_or(amount);
        let figure = is_figure(amount);
        let (amount, bonus) = self.with_bonus(amount, bonus);
        let each = spaced(each.map(|_| phrase!(self, "for-each-stack")));
        let text = phrase!(self, "measured", verb = phrase!(self, verb), figure, amount, what, each, whom);
        self.noted(text, std::iter::once(bonus).chain(notes))
    }

    fn damage(&self, damage: &Damage, whom: &Whom) -> String {
        let kind = &self.content.damage_types[damage.damage_type];
        let what =
            self.language.damage_name(self.content.definition(Defined::DamageType(damage.damage_type)));
        let critical = match (damage.can_crit.unwrap_or(self.direct), &damage.crit_chance) {
            (false, _) => self.direct.then(|| phrase!(self, "never-critical")),
            (true, None) => (!self.direct).then(|| phrase!(self, "can-be-critical")),
            (true, Some(test)) if is_truth(test) => {
                Some(phrase!(self, "critical-if", condition = self.condition(test)))
            }
            (true, Some(chance)) => Some(phrase!(self, "critical-chance", chance = self.share(chance))),
        };
        let notes = vec![
            (damage.resource != ResourceId::HEALTH)
                .then(|| phrase!(self, "note-resource", resource = self.resource(damage.resource))),
            critical,
            self.ignored([damage.ignores_bonuses, damage.ignores_reduction, damage.ignores_shields]),
            self.on_hit(damage.on_hit.unwrap_or(kind.on_hit), damage.on_hit.is_some()),
        ];
        self.measured(
            "deals",
            (&damage.amount, &damage.bonus),
            what.to_string(),
            self.toward("to", whom),
            notes,
        )
    }

    /// Bonuses, reduction and shields.
    pub(super) fn ignored(&self, flags: [bool; 3]) -> Option<String> {
        let all = flags.into_iter().zip(["ignored-bonuses", "ignored-reduction", "ignored-shields"]);
        let what = self.all_of(all.filter(|flag| flag.0).map(|(_, message)| phrase!(self, message)));
        flags.contains(&true).then(|| phrase!(self, "ignores", what))
    }

    /// An effect's own list sees its named values, and a damage type's does not.
    pub(super) fn on_hit(&self, effects: EffectList, is_own: bool) -> Option<String> {
        if !self.direct {
            return None;
        }
        let mut writer = Self { direct: false, ..self.on_each() };
        if !is_own {
            writer.values.clear();
        }
        let clauses = writer.clauses(effects);
        (!clauses.is_empty()).then(|| phrase!(self, "on-hit", does = self.joined(clauses).text))
    }

    fn cooldowns(&self, modify: &ModifyCooldown, whom: &Whom) -> String {
        let abilities = match modify.ability {
            Some(ability) => self.name(Defined::Ability(ability)),
            None => phrase!(self, "every-ability", tagged = self.tagged(&modify.tags)),
        };
        let abilities = match modify.ability.is_some() && !whom.implied {
            true => phrase!(self, "owned", owner = whom.name.clone(), what = abilities),
            false => abilities + &self.toward("of", whom),
        };
        let signed = |message: &str, change: &Formula, unit: &str| {
            let less = negated(change);
            let amount = self.counted(unit, less.as_ref().unwrap_or(change));
            phrase!(self, message, abilities = abilities.clone(), amount, less = less.is_some())
        };
        let set = modify.set.as_ref().map(|left| {
            let ready = *left == Formula::ZERO;
            phrase!(self, "sets-cooldown", abilities = abilities.clone(), ready, amount = self.time(left))
        });
        let add = modify.add.as_ref().map(|change| signed("adds-cooldown", change, "seconds"));
        let charges = modify.add_charges.as_ref().map(|change| signed("adds-charges", change, "uses"));
        self.all_of([set, add, charges].into_iter().flatten())
    }
}
