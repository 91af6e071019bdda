//! Statuses and items: their components, and then their policies.

use super::durations::duration_unit;
use super::formulas::is_figure;
use super::parties::Party;
use super::{Writer, phrase, spaced, whole};
use crate::content::Defined;
use crate::content::model::{
    Aura, Boundary, Constraint, DurationReapply, Identity, Shield, ShieldReapply, Stacking, StatusDef,
    TagFilter, When,
};
use crate::effects::EffectKind;
use crate::formula::Formula;
use crate::ids::{ParamId, TagId};

impl Writer<'_> {
    /// The writer for what the status holds, and a clause on the default of each param that effects set.
    pub fn inside(&self, status: &StatusDef) -> (Self, Vec<String>) {
        let is_item = matches!(status.identity, Identity::Item(_));
        let mut values = Vec::new();
        let mut fixed_params = Vec::new();
        let mut defaults = Vec::new();
        for &(param, default) in status.declared_params() {
            let name = self.quoted(self.content.params.name(param));
            let is_given = self.is_ever_given(status, param);
            fixed_params.push((!is_given).then_some(Formula::Constant(default)));
            let default = default.text(self.language);
            if is_given {
                defaults.push(phrase!(self, "param-default", name = name.clone(), default));
                values.push(name);
            } else {
                values.push(default);
            }
        }
        if let Some(fixed) = &status.snapshot {
            let reader = Self { owner: Party::Holder, ..self.clone() };
            values.extend(fixed.readings.iter().map(|reading| reader.value(reading)));
            values.resize(status.params.len(), String::new());
        }
        let writer = Self {
            values,
            fixed_params,
            duration_unit: duration_unit(status),
            // An item is given by nobody but its holder.
            actor: if is_item || status.terrain.is_some() { Party::Holder } else { Party::Source },
            reached: Party::Holder,
            owner: Party::Holder,
            implied: Some(Party::Holder),
            direct: false,
            ..self.clone()
        };
        (writer, defaults)
    }

    pub fn status(&self, status: &StatusDef) -> Vec<String> {
        let is_item = matches!(status.identity, Identity::Item(_));
        let (writer, defaults) = self.inside(status);
        let mut clauses: Vec<_> = status.terrain.iter().flat_map(|terrain| self.terrain(terrain)).collect();
        clauses.extend(writer.components(status));
        let mut lasting = status.default_duration.filter(|_| !is_item).map(Formula::Constant);
        let is_one_tick = clauses.is_empty() && status.counts.is_none() && status.triggers.len() == 1;
        for trigger in &status.triggers {
            let clause = writer.trigger(trigger);
            let joined = is_one_tick && !clause.compound && matches!(trigger.when, When::Interval);
            let time = lasting.take_if(|_| joined).map(|duration| self.length(status, &duration));
            clauses.push(clause.text + &spaced(time.map(|time| phrase!(self, "for-time", time))));
        }
        if clauses.is_empty() {
            clauses.push(phrase!(self, "no-effect"));
        }
        clauses.extend(status.snapshot.as_ref().map(|_| phrase!(self, "snapshot")));
        clauses.extend(defaults);
        if !is_item && status.terrain.is_none() {
            clauses.extend(lasting.map(|duration| self.lasting(status, &duration)));
            clauses.extend(writer.policies(status).into_iter().flatten());
        }
        clauses
    }

    /// A param that no effect sets reads better as its number.
    fn is_ever_given(&self, status: &StatusDef, param: ParamId) -> bool {
        self.content.effects.iter().any(|(_, effect)| match &effect.kind {
            EffectKind::ApplyStatus(apply) => {
                status.identity == Identity::Status(apply.status)
                    && apply.params.iter().any(|given| given.0 == param)
            }
            _ => false,
        })
    }

    fn components(&self, status: &StatusDef) -> Vec<String> {
        let mut clauses: Vec<_> =
            status.constraints.iter().map(|constraint| self.constraint(constraint)).collect();
        clauses.extend(self.influences(&status.influences));
        clauses.extend(status.shield.iter().map(|shield| self.shield(shield, &shield.amount)));
        let immunities = self.any_of(self.tags(&status.immunities));
        let lent = self.all_of(status.abilities.iter().map(|&ability| self.name(Defined::Ability(ability))));
        let others = [
            (!immunities.is_empty()).then(|| phrase!(self, "immunities", tags = immunities)),
            status.untargetable.then(|| phrase!(self, "untargetable")),
            status.forces_target.then(|| phrase!(self, "forces-target")),
            status.joins_source.then(|| phrase!(self, "joins-source")),
            status.downed.then(|| phrase!(self, "downed")),
            status
                .catalyst
                .map(|kind| phrase!(self, "is-catalyst", kind = self.quoted(self.content.tags.name(kind)))),
            status
                .slot
                .map(|slot| phrase!(self, "takes-slot", slot = self.quoted(self.content.tags.name(slot)))),
            (!lent.is_empty()).then(|| phrase!(self, "lends-abilities", abilities = lent)),
        ];
        clauses.extend(others.into_iter().flatten().chain(status.auras.iter().map(|aura| self.aura(aura))));
        clauses
    }

    fn constraint(&self, constraint: &Constraint) -> String {
        // Everything that a unit does is tagged `action`.
        let required: Vec<_> = constraint.tags.required.iter().filter(|&tag| tag != TagId::ACTION).collect();
        let excluded: Vec<_> = constraint.tags.excluded.iter().collect();
        let text = match (&*required, &*excluded) {
            ([], []) => phrase!(self, "forbids-all"),
            ([TagId::MOVE], []) => phrase!(self, "forbids-moving"),
            ([], [TagId::MOVE]) => phrase!(self, "forbids-abilities"),
            _ => {
                let filter = TagFilter {
                    required: required.into_iter().collect(),
                    excluded: constraint.tags.excluded.clone(),
                };
                phrase!(self, "forbids", tagged = self.tagged(&filter))
            }
        };
        let condition = constraint.condition.as_ref().map(|condition| self.condition(condition));
        text + &spaced(condition.map(|condition| phrase!(self, "while", condition)))
    }

    pub fn shield(&self, shield: &Shield, amount: &Formula) -> String {
        let name =
            |&kind| self.language.damage_name(self.content.definition(Defined::DamageType(kind))).to_string();
        let what = match &shield.absorbs {
            Some(kinds) => self.any_of(kinds.iter().map(name)),
            None => phrase!(self, "any-damage"),
        };
        phrase!(self, "shields", figure = is_figure(self.known(amount)), amount = self.value(amount), what)
    }

    fn aura(&self, aura: &Aura) -> String {
        let writer = Self { actor: Party::Holder, ..self.clone() };
        let center = self.called(Party::Holder);
        let radius = aura.radius.as_ref().filter(|_| self.has_positions());
        let units = writer.each_in(
            &aura.reach,
            radius.map(|it| phrase!(self, "within", radius = writer.operand(it), center)),
        );
        phrase!(self, "aura", status = self.status_name(aura.status), units)
    }

    fn lasting(&self, status: &StatusDef, duration: &Formula) -> String {
        let whose = if status.counts_on_source { Party::Source } else { Party::Holder };
        let text = phrase!(self, "lasts", time = self.length(status, duration));
        let counted = status.counts.filter(|&boundary| boundary != Boundary::EndRound);
        self.noted(
            text,
            [counted.map(|boundary| phrase!(self, "counted-at", when = self.boundary(boundary, whose)))],
        )
    }

    fn policies(&self, status: &StatusDef) -> [Option<String>; 6] {
        let merges = status.stacking != Stacking::Independent;
        let stacks = self.counted("stacks", &whole(status.max_stacks));
        let stacking = match status.stacking {
            Stacking::Independent => {
                Some(phrase!(self, "independent", limit = status.max_instances.to_string()))
            }
            _ if status.max_stacks <= 1 => None,
            Stacking::Add => Some(phrase!(self, "stacking-add", stacks)),
            Stacking::Replace => Some(phrase!(self, "stacking-replace", stacks)),
            Stacking::Highest => Some(phrase!(self, "stacking-highest", stacks)),
        };
        [
            (status.default_stacks != 1).then(|| {
                phrase!(self, "starts-with", amount = self.counted("stacks", &whole(status.default_stacks)))
            }),
            stacking,
            self.reapplying(status).filter(|_| merges),
            (status.per_source && merges).then(|| phrase!(self, "per-source")),
            self.rivalry(status),
            (!status.dispellable).then(|| phrase!(self, "undispellable")),
        ]
    }

    fn reapplying(&self, status: &StatusDef) -> Option<String> {
        let duration = status.default_duration.map(|_| match status.reapply {
            DurationReapply::Preserve => "reapply-preserve",
            DurationReapply::Refresh | DurationReapply::Replace => "reapply-refresh",
            DurationReapply::Extend => "reapply-extend",
            DurationReapply::Maximum => "reapply-maximum",
        });
        let shield = status.shield.as_ref().map(|shield| match shield.reapply {
            ShieldReapply::Replace => "reapply-shield-replace",
            ShieldReapply::Add => "reapply-shield-add",
            ShieldReapply::Highest => "reapply-shield-highest",
        });
        let parts = [duration, shield, status.restart_interval.then_some("reapply-restart")];
        let does = self.all_of(parts.into_iter().flatten().map(|message| phrase!(self, message)));
        (!does.is_empty()).then(|| phrase!(self, "reapplying", does))
    }

    /// Its group, if anything could ever compete with it there.
    fn rivalry(&self, status: &StatusDef) -> Option<String> {
        let group = status.group?;
        let versions = self
            .content
            .statuses
            .iter()
            .map(|entry| entry.1)
            .chain(self.content.items.iter().map(|entry| entry.1));
        let rivals: Vec<_> = versions
            .map(|&version| &self.content.versions[version])
            .filter(|other| other.group == Some(group) && other.identity != status.identity)
            .collect();
        if rivals.is_empty() && !status.per_source && status.stacking != Stacking::Independent {
            return None;
        }
        let level = status.strength.constant().is_some()
            && rivals.iter().all(|rival| rival.strength == status.strength);
        Some(phrase!(
            self,
            "rivalry",
            group = self.tag(group),
            level,
            strength = self.value(&status.strength)
        ))
    }
}
