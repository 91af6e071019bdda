//! Tags that are asked for where nothing can have them.

use std::collections::BTreeSet;

use super::game::{Game, INFLUENCE, TRIGGER};
use super::{Code, Findings, names};
use crate::content::compile::{Kind, Written};
use crate::content::nearest_name;
use crate::content::read::{Node, Span};
use crate::content::schema::Part;
use crate::messages::{Message, message};

/// Thousands of tags, each compared with thousands of others, would take minutes.
const MOST_COMPARISONS: usize = 200_000;

/// What can have tags.
#[derive(Clone, Copy)]
enum Bearer {
    Ability,
    Effect,
    Status,
    Unit,
}

impl Bearer {
    const ALL: [Self; 4] = [Self::Ability, Self::Effect, Self::Status, Self::Unit];

    fn noun(self) -> Message {
        message!("noun", kind = ["ability", "effect", "status", "unit"][self as usize])
    }
}

/// An effect has its ability's tags too.
const OF_EFFECTS: &[Bearer] = &[Bearer::Effect, Bearer::Ability];
const OF_CAUSES: &[Bearer] = &[Bearer::Effect, Bearer::Ability, Bearer::Status];

struct Tags<'a> {
    /// Indexed by [`Bearer`].
    given: [BTreeSet<&'a str>; 4],
    has_battle: bool,
    comparisons: usize,
}

pub(super) fn check(game: &Game<'_>, findings: &mut Findings<'_>) {
    let mut tags = Tags { given: given(game), has_battle: game.mode.is_some(), comparisons: 0 };
    let lists: [(Part, &str, &[Bearer]); 8] = [
        (INFLUENCE, "required_tags", OF_EFFECTS),
        (TRIGGER, "required_tags", OF_EFFECTS),
        (Part::Object("an action constraint"), "required_action_tags", &[Bearer::Ability]),
        (Part::Object("modify_cooldown"), "required_tags", &[Bearer::Ability]),
        (Part::Object("dispel_status"), "required_tags", &[Bearer::Status]),
        (Part::Object("copy_status"), "required_tags", &[Bearer::Status]),
        (Part::Object("move_status"), "required_tags", &[Bearer::Status]),
        (Part::Object("modify_status"), "required_tags", &[Bearer::Status]),
    ];
    for (part, key, bearers) in lists {
        for &(node, owner) in game.parts(part) {
            let bearers = if node.text_of("before") == Some("status") { OF_CAUSES } else { bearers };
            for tag in node.items_of(key) {
                tags.require(tag.text().unwrap_or_default(), tag.span, bearers, owner, findings);
            }
        }
    }
    for &(formula, owner) in game.parts(Part::Formula) {
        for (subject, tag, start) in names_asked(formula, "has_tag") {
            // What a parameter stands for is known only where its formula is called.
            if owner.parameters.iter().any(|parameter| **parameter == *tag) {
                continue;
            }
            let bearers = if subject == "event" { OF_CAUSES } else { &[Bearer::Unit, Bearer::Status] };
            tags.require(
                tag,
                game.survey.inside(formula, start..start + tag.len()),
                bearers,
                owner,
                findings,
            );
        }
    }
}

fn given<'a>(game: &Game<'a>) -> [BTreeSet<&'a str>; 4] {
    let mut given = [
        BTreeSet::from(["action", "move", "offensive", "defensive", "utility"]),
        game.all(Kind::DamageType).map(|it| &*it.name).chain(["damage", "heal"]).collect(),
        BTreeSet::new(),
        BTreeSet::new(),
    ];
    for (node, owner) in game.objects() {
        let bearer = match owner.kind {
            _ if node.has("type") => Bearer::Effect,
            Kind::Ability => Bearer::Ability,
            Kind::Status | Kind::Item => Bearer::Status,
            _ => Bearer::Unit,
        };
        given[bearer as usize].extend(names(node, "tags"));
    }
    given
}

/// The two arguments of each call of a function, and where the second starts.
pub(super) fn names_asked<'a>(
    formula: &'a Node,
    function: &'a str,
) -> impl Iterator<Item = (&'a str, &'a str, usize)> {
    let text = formula.text().unwrap_or_default();
    text.match_indices(function).filter_map(|(at, name)| {
        let (subject, rest) = text[at + name.len()..].trim_start().strip_prefix('(')?.split_once(',')?;
        let rest = rest.trim_start();
        let (rest, end) = rest.strip_prefix('\'').map_or((rest, ')'), |quoted| (quoted, '\''));
        Some((subject.trim(), rest.split_once(end)?.0.trim_end(), text.len() - rest.len()))
    })
}

impl Tags<'_> {
    fn require(
        &mut self,
        tag: &str,
        span: Span,
        bearers: &[Bearer],
        owner: &Written,
        findings: &mut Findings<'_>,
    ) {
        let has_it = |bearer: &Bearer| self.given[*bearer as usize].contains(tag);
        if bearers.iter().any(has_it) {
            return;
        }
        let other = Bearer::ALL.into_iter().find(has_it);
        let sets = || bearers.iter().map(|bearer| &self.given[*bearer as usize]);
        self.comparisons += sets().map(BTreeSet::len).sum::<usize>();
        let candidates = sets().filter(|_| self.comparisons <= MOST_COMPARISONS).flatten().copied();
        let nearest = nearest_name(tag, candidates);
        // With no battle, other files may give the tag. Only a slip of the keys tells that they do not.
        if !self.has_battle && nearest.is_none_or(|near| near.len().abs_diff(tag.len()) > 1) {
            return;
        }
        let nouns = bearers.iter().map(|bearer| bearer.noun());
        let Some(nouns) = nouns.reduce(|first, last| message!("or", first, last)) else { return };
        let help = match (other, nearest) {
            (Some(Bearer::Unit), _) => {
                message!("help_tag_of_units", tag)
            }
            (None, Some(nearest)) => message!("help_nearest_tag", tag = nearest),
            _ => message!("help_add_tag", nouns),
        };
        let message = message!("tag_never_given", nouns, tag);
        findings.add(Code::TagNeverGiven, &owner.node, span, message, help);
    }
}
