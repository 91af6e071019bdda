//! `dodge`, `change`, `cancel` and `redirect`: the effects that act on what a `before` trigger has intercepted.

use super::*;
use crate::rules::Interception;

#[derive(Clone, Debug)]
pub(crate) struct Dodge;

impl Kind for Dodge {
    const FIELDS: Object =
        Object { name: "dodge", about: "The unit that it reaches dodges the actor.", parts: &[COMMON] };

    fn read(_: &mut Compiler, _: &Node, _: Context<'_>) -> Option<Self> {
        Some(Self)
    }

    fn run<C: Clock, S: Space>(
        &self,
        engine: &mut Engine<C, S>,
        scope: &Scope,
        _: &mut SharedDraw,
    ) -> Fallible {
        let before_a_hit = |heard: &&mut Interception| {
            matches!(heard.occasion, Occasion::BeforeDamageTaken | Occasion::BeforeDamageDealt)
        };
        if let Some(heard) = engine.interception(scope).filter(before_a_hit) {
            heard.dodged = true;
        } else if engine.world.state.is_alive(scope.target) {
            engine.dodge(Deed::of(scope));
        }
        Ok(())
    }

    #[cfg(feature = "words")]
    fn describe(&self, writer: &Writer, whom: &Whom) -> Clause {
        Clause::simple(match writer.occasion {
            Some(Occasion::BeforeDamageTaken) => phrase!(writer, "dodges-hit"),
            Some(Occasion::BeforeDamageDealt) => phrase!(writer, "hit-misses"),
            _ => phrase!(writer, "misses", whom = spaced((!whom.implied).then(|| whom.name.clone()))),
        })
    }

    fn formulas(&self) -> Vec<&Formula> {
        Vec::new()
    }

    fn needs_a_target(_: &Node) -> bool {
        false
    }

    fn reaches<C: Clock, S: Space>(&self, _: &Engine<C, S>, scope: &Scope) -> Option<bool> {
        scope.intercepting.then_some(true)
    }
}

const CHANGE: &[Field] = &[
    Field { is_required: false, about: "The new amount.", ..AMOUNT },
    optional("duration", Shape::TimeFormula, "The new duration of the incoming status."),
];

#[derive(Clone, Debug)]
pub(crate) struct Change {
    pub amount: Option<Formula>,
    pub duration: Option<Formula>,
}

impl Kind for Change {
    const FIELDS: Object = Object {
        name: "change",
        about: "In a `before` trigger, sets the amount or duration of what is about to happen.",
        parts: &[COMMON, CHANGE],
    };

    fn read(compiler: &mut Compiler, node: &Node, context: Context<'_>) -> Option<Self> {
        let occasion = intercepted_occasion(compiler, node, context)?;
        compiler.need_any(node, "change", &["amount", "duration"]);
        if occasion != Occasion::BeforeStatus {
            let place = || Visibility::INCOMING_STATUS.place();
            compiler.forbid(node, &["duration"], |field| {
                message!("duration_not_changeable", field, place = place())
            });
        }
        let duration = compiler.seconds(node, "duration", context.visible, Bound::Any);
        Some(Self { amount: compiler.formula(node, "amount", context.visible), duration })
    }

    fn run<C: Clock, S: Space>(
        &self,
        engine: &mut Engine<C, S>,
        scope: &Scope,
        _: &mut SharedDraw,
    ) -> Fallible {
        let amount = engine.compute_optional(&self.amount, scope)?;
        let duration = engine.compute_optional(&self.duration, scope)?;
        if let Some(heard) = engine.intervene(scope) {
            heard.incident.amount = amount.unwrap_or(heard.incident.amount);
            if heard.occasion == Occasion::BeforeStatus {
                heard.incident.detail = duration.map_or(heard.incident.detail, Number::or_never);
            }
        }
        Ok(())
    }

    #[cfg(feature = "words")]
    fn describe(&self, writer: &Writer, _: &Whom) -> Clause {
        let changes = [(Variable::EventAmount, &self.amount), (Variable::EventDuration, &self.duration)];
        Clause::simple(writer.all_of(changes.into_iter().filter_map(|(variable, formula)| {
            let what = writer.value(&Formula::Variable(variable));
            Some(writer.adjustment(what, variable, formula.as_ref()?, None))
        })))
    }

    fn formulas(&self) -> Vec<&Formula> {
        self.amount.iter().chain(&self.duration).collect()
    }

    fn needs_a_target(_: &Node) -> bool {
        false
    }

    /// It acts on what was intercepted, whoever that is aimed at.
    fn reaches<C: Clock, S: Space>(&self, _: &Engine<C, S>, _: &Scope) -> Option<bool> {
        Some(true)
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Cancel;

impl Kind for Cancel {
    const FIELDS: Object = Object {
        name: "cancel",
        about: "In a `before` trigger, stops what is about to happen.",
        parts: &[COMMON],
    };

    fn read(compiler: &mut Compiler, node: &Node, context: Context<'_>) -> Option<Self> {
        intercepted_occasion(compiler, node, context).map(|_| Self)
    }

    fn run<C: Clock, S: Space>(
        &self,
        engine: &mut Engine<C, S>,
        scope: &Scope,
        _: &mut SharedDraw,
    ) -> Fallible {
        if let Some(heard) = engine.intervene(scope) {
            heard.cancelled = true;
        }
        Ok(())
    }

    #[cfg(feature = "words")]
    fn describe(&self, writer: &Writer, _: &Whom) -> Clause {
        Clause::simple(phrase!(writer, "cancels", what = intercepted(writer)))
    }

    fn formulas(&self) -> Vec<&Formula> {
        Vec::new()
    }

    fn needs_a_target(_: &Node) -> bool {
        false
    }

    /// It acts on what was intercepted, whoever that is aimed at.
    fn reaches<C: Clock, S: Space>(&self, _: &Engine<C, S>, _: &Scope) -> Option<bool> {
        Some(true)
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Redirect;

impl Kind for Redirect {
    const FIELDS: Object = Object {
        name: "redirect",
        about: "In a `before` trigger, sends what is about to happen to another unit.",
        parts: &[COMMON],
    };

    fn read(compiler: &mut Compiler, node: &Node, context: Context<'_>) -> Option<Self> {
        if intercepted_occasion(compiler, node, context)? == Occasion::BeforeDeath {
            return compiler.report.refuse(node.get("type")?.span, message!("death_redirected"));
        }
        Some(Self)
    }

    fn run<C: Clock, S: Space>(
        &self,
        engine: &mut Engine<C, S>,
        scope: &Scope,
        _: &mut SharedDraw,
    ) -> Fallible {
        if let Some(heard) = engine.intervene(scope)
            && !heard.redirected.is_somebody()
            && !heard.dying.is_somebody()
        {
            heard.redirected = scope.target;
        }
        Ok(())
    }

    #[cfg(feature = "words")]
    fn describe(&self, writer: &Writer, whom: &Whom) -> Clause {
        Clause::simple(phrase!(writer, "redirects", what = intercepted(writer), whom = whom.name.clone()))
    }

    fn formulas(&self) -> Vec<&Formula> {
        Vec::new()
    }
}

/// Refuses the effect where no `before` trigger is waiting for it.
fn intercepted_occasion(compiler: &mut Compiler, node: &Node, context: Context<'_>) -> Option<Occasion> {
    let written = node.get("type")?;
    context.intercepts.or_else(|| {
        compiler.report.refuse(written.span, message!("nothing_to_intercept", effect = written.text()?))
    })
}

#[cfg(feature = "words")]
fn intercepted(writer: &Writer) -> &'static str {
    match writer.occasion {
        Some(Occasion::BeforeDeath) => "death",
        Some(Occasion::BeforeStatus) => "status",
        Some(Occasion::BeforeHealed) => "healing",
        _ => "damage",
    }
}

impl<C: Clock, S: Space> Engine<'_, C, S> {
    fn interception(&mut self, scope: &Scope) -> Option<&mut Interception> {
        self.world.work.interceptions.last_mut().filter(|_| scope.intercepting)
    }

    /// The interception under way, which is put down to the effect being run.
    fn intervene(&mut self, scope: &Scope) -> Option<&mut Interception> {
        let origin = scope.effect.effect().map(|effect| self.content.effects[effect].origin);
        let heard = self.interception(scope)?;
        heard.by = origin;
        Some(heard)
    }
}
