//! The names that stored files give to effects.

use super::saved::{self, Section};
use crate::content::Content;
use crate::content::model::{Effect, Identity, Origin};
use crate::ids::EffectId;

/// The revision that an effect is of, and the effects of its definition that come before it.
pub(in crate::battle) fn effects_before(content: &Content, effect: EffectId) -> (u32, &[Effect]) {
    let revisions = content.revisions();
    let effects = &content.compiled().effects;
    let revision = &revisions[revisions.partition_point(|revision| revision.effects.end <= effect.0)];
    // A definition's effects are neighbours.
    let before = effects.run(revision.effects.start, effect.0);
    let first = before.partition_point(|other| other.origin != effects[effect].origin);
    (revision.number, &before[first..])
}

fn owner(content: &Content, origin: Origin) -> (Section, &str) {
    let content = content.compiled();
    let section = match origin {
        Origin::Ability(_) => Section::Ability,
        Origin::Status(version) if matches!(content.versions[version].identity, Identity::Item(_)) => {
            Section::Item
        }
        Origin::Status(_) => Section::Status,
        Origin::DamageType(_) => Section::DamageType,
        Origin::Script | Origin::Host => Section::Script,
    };
    (section, content.definition_of(origin).map_or("", |definition| definition.id()))
}

pub(super) fn name_of(content: &Content, id: EffectId) -> saved::Effect {
    let effect = &content.compiled().effects[id];
    let (revision, before) = effects_before(content, id);
    let (section, definition) = owner(content, effect.origin);
    let kind = effect.kind.name();
    let place = before.iter().filter(|other| other.kind.name() == kind).count() as u32;
    saved::Effect { revision, section, definition: definition.into(), kind: kind.into(), place }
}

pub(super) fn find(content: &Content, name: &saved::Effect) -> Option<EffectId> {
    let revision = content.revisions().iter().find(|revision| revision.number == name.revision)?;
    let is_alike = |&id: &EffectId| {
        let effect = &content.compiled().effects[id];
        effect.kind.name() == name.kind && owner(content, effect.origin) == (name.section, &name.definition)
    };
    revision.effects.clone().map(EffectId).filter(is_alike).nth(name.place as usize)
}
