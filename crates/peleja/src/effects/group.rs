//! `group`: effects that share named values, a condition and a chance.

use super::*;

const GROUP: &[Field] = &[
    optional("let", Shape::Definitions(&Shape::Formula), "Named values, evaluated once and in order."),
    optional("let_each", Shape::Definitions(&Shape::Formula), "Named values, evaluated for each unit."),
    AT,
    INNER,
];

#[derive(Clone, Debug)]
pub(crate) struct Group {
    /// `let`, then `let_each`, each as written: a later name may read an earlier one.
    pub once: Box<[(Box<str>, Formula)]>,
    pub each: Box<[(Box<str>, Formula)]>,
    /// That of its first name, among the named values.
    pub first_place: u32,
    pub effects: EffectList,
}

impl Kind for Group {
    const FIELDS: Object = Object {
        name: "group",
        about: "Runs effects together, with named values that they share.",
        parts: &[COMMON, GROUP],
    };
    const IS_AIMED_AT_PLACES: bool = true;

    fn read(compiler: &mut Compiler, node: &Node, context: Context<'_>) -> Option<Self> {
        let first_place = (compiler.names.params.len() + compiler.names.values.len()) as u32;
        // Its names stay open for its `condition`, and the caller closes them.
        let [once, each] = ["let", "let_each"].map(|key| {
            let value = |entry: &Entry| {
                let formula =
                    compiler.formula_in(&entry.node, context.visible, None).unwrap_or(Formula::ZERO);
                compiler.names.values.open(&entry.key);
                ((*entry.key).into(), formula)
            };
            node.entries_of(key).map(value).collect()
        });
        Some(Self { once, each, first_place, effects: compiler.effects(node, "effects", context) })
    }

    fn run<C: Clock, S: Space>(&self, _: &mut Engine<C, S>, _: &Scope, _: &mut SharedDraw) -> Fallible {
        // A group takes all its units at once, in `run_group`.
        Ok(())
    }

    #[cfg(feature = "words")]
    fn describe(&self, writer: &Writer, _: &Whom) -> Clause {
        writer.effects(self.effects)
    }

    fn formulas(&self) -> Vec<&Formula> {
        self.once.iter().chain(&self.each).map(|(_, value)| value).collect()
    }

    fn inner(&self) -> EffectList {
        self.effects
    }

    /// It leaves that to the effects inside it.
    fn reaches<C: Clock, S: Space>(&self, _: &Engine<C, S>, _: &Scope) -> Option<bool> {
        Some(true)
    }
}

impl<C: Clock, S: Space> Engine<'_, C, S> {
    #[inline(never)]
    pub fn run_group(
        &mut self,
        effect: &Effect,
        group: &Group,
        scope: &mut Scope,
        reached: Reached,
    ) -> Fallible {
        if reached.len() == 0 {
            return Ok(());
        }
        let values = self.world.work.values.len();
        scope.target = self.unit_at(reached, 0);
        self.bind(&group.once, scope)?;
        if group.each.is_empty() {
            self.run_branches(effect, group, scope, reached)?;
        } else {
            let shared = self.world.work.values.len();
            for place in 0..reached.len() {
                self.world.work.rolls.truncate(scope.rolls_at as usize);
                scope.target = self.unit_at(reached, place);
                let logged = self.world.log.records.len();
                self.bind(&group.each, scope)?;
                self.world.log.assign_rolls(logged, scope.target);
                self.run_branches(effect, group, scope, Reached::One(scope.target))?;
                self.world.work.values.truncate(shared);
            }
        }
        self.world.work.values.truncate(values);
        Ok(())
    }

    fn bind(&mut self, names: &[(Box<str>, Formula)], scope: &Scope) -> Fallible {
        for (_, formula) in names {
            let value = self.compute(formula, scope)?;
            self.world.work.values.push(value);
        }
        Ok(())
    }

    /// Judges every unit first, so that neither branch can change who takes the other.
    fn run_branches(
        &mut self,
        effect: &Effect,
        group: &Group,
        scope: &mut Scope,
        reached: Reached,
    ) -> Fallible {
        let from = self.world.work.picked.len();
        let mut failed = from;
        for place in 0..reached.len() {
            scope.target = self.unit_at(reached, place);
            C::regenerate_until_now(self, scope.target)?;
            if !self.can_reach(effect, scope) {
                continue;
            }
            if self.passes(effect, scope, reached)? {
                self.world.work.picked.insert(failed, scope.target);
                failed += 1;
            } else if !effect.otherwise.is_empty() {
                self.world.work.picked.push(scope.target);
            }
        }
        self.run_nested(group.effects, *scope, Reached::Picked(from as u32, failed as u32))?;
        self.run_nested(effect.otherwise, *scope, self.picked_since(failed))?;
        self.world.work.picked.truncate(from);
        Ok(())
    }
}

#[cfg(feature = "words")]
impl Writer<'_> {
    /// A group's condition reads its named values, so they are told first.
    pub fn group(&self, effect: &Effect, condition: Option<&Formula>, group: &Group, whom: &Whom) -> Clause {
        let mut inner = self.clone();
        let mut steps = Vec::new();
        for (values, for_each) in [(&group.once, false), (&group.each, true)] {
            for (name, formula) in values {
                let message = match formula {
                    _ if is_truth(formula) => "let-truth",
                    _ if formula.any(|node| matches!(node, Formula::Dice { .. })) => "let-roll",
                    _ => "let-value",
                };
                let value = if is_truth(formula) { inner.condition(formula) } else { inner.value(formula) };
                let each = spaced(for_each.then(|| phrase!(self, "for-each-target")));
                steps.push(phrase!(self, message, name = self.quoted(name), value, each));
                inner.values.push(self.quoted(name));
            }
        }
        let body =
            inner.guarded(inner.effects(group.effects), condition, effect.chance.as_ref(), effect.otherwise);
        // Where it is one unit, the effects inside name it themselves.
        let picks = matches!(effect.aim, Aim::Everyone(_) | Aim::Select(_) | Aim::Point(_));
        if steps.is_empty() && !picks {
            return body;
        }
        let place = picks.then(|| phrase!(self, "on", whom = whom.name.clone()) + ": ");
        steps.push(body.text);
        Clause::compound(place.unwrap_or_default() + &steps.join("; "))
    }
}
