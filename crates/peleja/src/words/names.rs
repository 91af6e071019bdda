//! What things are called.

use super::{Language, Mention, Text, say};
use crate::content::model::Compiled;
use crate::content::{Content, Defined, Definition, Section, title_of};
use crate::ids::{ResourceId, StatId};

impl Definition<'_> {
    /// Its `display_name`; or else the translation of a built-in id; or else its id as a title, so that
    /// `oak_staff` is `Oak Staff`.
    pub fn name(&self, language: Language) -> String {
        let built_in = || match self.section() {
            Section::Status => Some(language.status_name(self.id())),
            Section::DamageType => language.word(&format!("damage-type-{}", self.id())),
            _ => None,
        };
        self.given_name().map(str::to_owned).or_else(built_in).unwrap_or_else(|| title_of(self.id()))
    }
}

impl Content {
    /// What to call a stat or a resource: the translation of a built-in one, or else its name as a title.
    pub fn stat_name(&self, stat: &str, language: Language) -> String {
        let content = self.compiled();
        match (content.stats.id(stat), content.resources.id(stat)) {
            (Some(stat), _) => language.stat_name(content, stat),
            (_, Some(ResourceId::HEALTH)) => title_of(&language.resource_name(stat)),
            _ => title_of(stat),
        }
    }
}

impl Compiled {
    fn resisted_by(&self, stat: StatId) -> Option<Definition<'_>> {
        let (resisted, _) = self.damage_types.iter().find(|(_, kind)| kind.resistance == stat)?;
        Some(self.definition(Defined::DamageType(resisted)))
    }

    /// Whether people think of the stat as a percentage.
    pub(super) fn is_share(&self, stat: StatId) -> bool {
        matches!(stat, StatId::CRIT_CHANCE | StatId::DAMAGE_REDUCTION) || self.resisted_by(stat).is_some()
    }
}

impl Language {
    pub(crate) fn terrain_name(self, content: &Compiled, kind: crate::content::model::TerrainKind) -> String {
        use crate::content::model::TerrainKind::{Defined, Floor, Wall};
        match kind {
            Floor => super::say!(self, "terrain-floor").to_string(),
            Wall => super::say!(self, "terrain-wall").to_string(),
            Defined(id) => {
                content.definition(crate::content::Defined::Version(content.statuses[id])).name(self)
            }
        }
    }

    pub(super) fn mention(self, definition: Definition<'_>) -> Text<'_> {
        Text::about(Mention::Definition(definition), definition.name(self))
    }

    pub(super) fn status_name(self, id: &str) -> String {
        self.word(&format!("status-{id}")).unwrap_or_else(|| title_of(id))
    }

    pub(super) fn resource_name(self, name: &str) -> String {
        self.word(&format!("resource-{name}")).unwrap_or_else(|| name.replace('_', " "))
    }

    pub(crate) fn stat_name(self, content: &Compiled, stat: StatId) -> String {
        let name = content.stats.name(stat);
        let resisted = content.resisted_by(stat);
        let renamed = resisted.is_some_and(|resisted| resisted.given_name().is_some());
        let built_in = self.word(&format!("stat-{name}")).filter(|_| !renamed);
        built_in.unwrap_or_else(|| match (resisted, content.stats[stat].caps) {
            (Some(resisted), _) => {
                let kind = resisted.name(self);
                say!(self, "resistance", adjective = self.is_adjective(&kind), kind).to_string()
            }
            (_, Some(resource)) => {
                say!(self, "maximum", resource = title_of(content.resources.name(resource))).to_string()
            }
            _ => title_of(name),
        })
    }

    /// `poison damage`.
    pub(crate) fn damage_name(self, damage_type: Definition<'_>) -> Text<'static> {
        let kind = damage_type.given_name().map(str::to_owned).unwrap_or_else(|| {
            let id = damage_type.id();
            self.word(&format!("damage-type-{id}"))
                .map_or_else(|| id.replace('_', " "), |name| name.to_lowercase())
        });
        say!(self, "typed-damage", adjective = self.is_adjective(&kind), kind)
    }

    /// Portuguese says `dano cortante`, but `dano de fogo`.
    fn is_adjective(self, name: &str) -> bool {
        let name = name.to_lowercase();
        let endings = say!(self, "adjective-endings").to_string();
        endings.split_whitespace().any(|ending| name.ends_with(ending))
    }
}
