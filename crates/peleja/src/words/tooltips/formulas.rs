//! Formulas as amounts.

use super::conditions::is_truth;
use super::{Writer, phrase};
use crate::content::model::Occasion;
use crate::content::{Defined, title_of};
use crate::dice::{Dice, Keep};
use crate::formula::{Binary, ChartKey, Formula, Given, Role, Unary, Variable};
use crate::ids::{ResourceId, StatId};
use crate::number::{Number, SCALE};

/// How tightly words hold together, from the loosest.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Binding {
    Wordy,
    Sum,
    Product,
    Atom,
}

struct Term(String, Binding);

impl Term {
    fn within(self, needed: Binding) -> String {
        if self.1 < needed { format!("({})", self.0) } else { self.0 }
    }
}

/// The formula without its minus sign, if it starts with one that covers the whole of it.
pub(crate) fn negated(formula: &Formula) -> Option<Formula> {
    match formula {
        Formula::Constant(value) if *value < Number::ZERO => Some(Formula::Constant(value.magnitude())),
        Formula::Unary(Unary::Negate, inner) => Some((**inner).clone()),
        Formula::Chain(first, rest)
            if rest.iter().all(|step| matches!(step.0, Binary::Multiply | Binary::Divide)) =>
        {
            Some(Formula::Chain(Box::new(negated(first)?), rest.clone()))
        }
        Formula::Chain(first, rest) if rest.iter().all(|step| step.0 == Binary::Subtract) => {
            let sum = rest.iter().map(|(_, term)| (Binary::Add, term.clone()));
            Some(Formula::Chain(Box::new(negated(first)?), sum.collect()))
        }
        _ => None,
    }
}

/// The amount for each stack, if the formula is just that times `stacks`.
pub(crate) fn per_stack(formula: &Formula) -> Option<Formula> {
    const STACKS: Formula = Formula::Variable(Variable::Stacks);
    match formula {
        Formula::Variable(Variable::Stacks) => Some(Formula::Constant(Number::ONE)),
        Formula::Chain(first, rest) => match (&**first, &**rest) {
            (each, [(Binary::Multiply, stacks)]) if *stacks == STACKS => Some(each.clone()),
            (stacks, [(Binary::Multiply, each)]) if *stacks == STACKS => Some(each.clone()),
            _ => None,
        },
        _ => None,
    }
}

/// Whether it reads as a number: `20`, or `2d6 + 3`.
pub(crate) fn is_figure(formula: &Formula) -> bool {
    !formula.any(|node| match node {
        Formula::Constant(_) | Formula::Dice { count: None, .. } => false,
        Formula::Chain(_, rest) => rest.iter().any(|step| !matches!(step.0, Binary::Add | Binary::Subtract)),
        _ => true,
    })
}

impl Writer<'_> {
    /// A param that is always the same, as its number.
    pub fn known<'f>(&'f self, formula: &'f Formula) -> &'f Formula {
        match formula {
            Formula::Param(place) => {
                self.fixed_params.get(*place as usize).and_then(Option::as_ref).unwrap_or(formula)
            }
            _ => formula,
        }
    }

    pub fn value(&self, formula: &Formula) -> String {
        self.term(formula).within(Binding::Sum)
    }

    /// For where nothing is around it.
    pub fn alone(&self, formula: &Formula) -> String {
        self.term(formula).0
    }

    /// For where a word follows, as in `(1d4 + 1) stacks`.
    pub fn operand(&self, formula: &Formula) -> String {
        self.term(formula).within(Binding::Atom)
    }

    /// A number as a percentage, and any other formula as it is.
    pub fn share(&self, formula: &Formula) -> String {
        self.known(formula)
            .constant()
            .map_or_else(|| self.operand(formula), |share| self.language.percent(share))
    }

    /// `130% of Intelligence`, or `2d6 + 3 (+30%)`.
    pub fn with_bonus(&self, amount: &Formula, bonus: &Formula) -> (String, Option<String>) {
        let factor = bonus.constant().and_then(|bonus| Number::ONE.checked_add(bonus));
        match factor {
            Some(Number::ONE) => (self.value(amount), None),
            Some(factor) if !is_figure(amount) => (self.share_of(factor, self.term(amount)).0, None),
            _ => (self.value(amount), Some(phrase!(self, "bonus", share = self.share(bonus)))),
        }
    }

    fn share_of(&self, share: Number, whole: Term) -> Term {
        let share = self.language.percent(share);
        let whole = whole.within(Binding::Atom);
        Term(phrase!(self, "share-of", share, whole), Binding::Product)
    }

    /// A named formula by its name, as in `“grown” (200, the user)`. `None` for any other formula.
    pub fn call(&self, formula: &Formula) -> Option<String> {
        let call = self.content.calls.find(formula)?;
        let shown = |given: &Given| match given {
            // The formula may be no more than a part of its argument, which would then be told without end.
            Given::Value(value) if value.any(|part| part == formula) => None,
            Given::Value(value) => Some(self.value(value)),
            Given::Unit(role) => Some(self.who(*role)),
            Given::Name(name) => Some(self.quoted(name)),
        };
        let arguments = call.arguments.iter().map(shown).collect::<Option<Vec<_>>>()?;
        let name = self.quoted(&call.name);
        Some(if arguments.is_empty() { name } else { format!("{name} ({})", arguments.join(", ")) })
    }

    fn term(&self, formula: &Formula) -> Term {
        let language = self.language;
        let content = self.content;
        if let Some(call) = self.call(formula) {
            return Term(call, Binding::Atom);
        }
        let atom = match *formula {
            _ if is_truth(formula) => {
                return Term(phrase!(self, "truth", condition = self.condition(formula)), Binding::Wordy);
            }
            Formula::Chain(ref first, ref rest) => return self.chain(first, rest),
            Formula::If(ref parts) => {
                let [condition, then, otherwise] = &**parts;
                let then = self.value(then);
                let otherwise = self.value(otherwise);
                let text = phrase!(self, "choice", condition = self.condition(condition), then, otherwise);
                return Term(text, Binding::Wordy);
            }
            Formula::Unary(Unary::Negate, ref inner) => format!("−{}", self.operand(inner)),
            Formula::Unary(Unary::SquareRoot, ref inner) => {
                phrase!(self, "square-root", value = self.operand(inner))
            }
            Formula::Unary(Unary::Abs, ref inner) => format!("|{}|", self.value(inner)),
            Formula::Unary(operator, ref inner) => {
                let way = match operator {
                    Unary::Floor => "down",
                    Unary::Ceil => "up",
                    _ => "nearest",
                };
                return Term(phrase!(self, "rounded", value = self.value(inner), way), Binding::Wordy);
            }
            Formula::Constant(value) => value.text(language),
            Formula::Dice { dice, ref count, .. } => self.dice(dice, count.as_deref()),
            Formula::Param(place) | Formula::Value(place) => {
                self.values.get(place as usize).cloned().unwrap_or_default()
            }
            Formula::Variable(variable) => self.variable(variable),
            Formula::Stat(role, StatId::MAX_HEALTH) => self.health(role, "max-health"),
            Formula::Stat(role, stat) => self.owned(role, language.stat_name(content, stat)),
            Formula::Resource(role, ResourceId::HEALTH) => self.health(role, "health"),
            Formula::Resource(role, resource) => self.owned(role, title_of(content.resources.name(resource))),
            Formula::StacksOf { unit, status, source } => {
                let stacks =
                    phrase!(self, "stacks-of", status = self.status_name(status), unit = self.who(unit));
                source.map_or(stacks.clone(), |source| {
                    phrase!(self, "stacks-from", stacks, source = self.who(source))
                })
            }
            Formula::DurationOf(unit, status) => {
                phrase!(self, "duration-of", status = self.status_name(status), unit = self.who(unit))
            }
            Formula::Distance(from, to) => {
                phrase!(self, "distance", from = self.who(from), to = self.who(to))
            }
            Formula::Ground(reading) => self.reading(reading, true),
            Formula::ShieldOf(unit) => phrase!(self, "shield-of", unit = self.who(unit)),
            Formula::Cards(ref count) => self.card_count(count),
            Formula::CooldownOf(unit, ability) => {
                phrase!(
                    self,
                    "cooldown-of",
                    ability = self.name(Defined::Ability(ability)),
                    unit = self.who(unit)
                )
            }
            Formula::ChargesOf(unit, ability) => {
                phrase!(
                    self,
                    "charges-of",
                    ability = self.name(Defined::Ability(ability)),
                    unit = self.who(unit)
                )
            }
            Formula::Aggregate(ref aggregate) => self.aggregate(aggregate),
            Formula::Lookup { table, ref key, .. } => {
                phrase!(
                    self,
                    "lookup",
                    table = self.quoted(content.tables.name(table)),
                    key = self.operand(key)
                )
            }
            Formula::Chart { table, row, column } => {
                let [row, column] = [row, column].map(|key| match key {
                    ChartKey::Unit(role) => self.who(role),
                    ChartKey::Effect | ChartKey::Event => phrase!(self, "the-effect"),
                });
                phrase!(self, "chart", table = self.quoted(content.tables.name(table)), row, column)
            }
            // The truths are dealt with above, and `living` is only for expectations.
            Formula::HasTag(..)
            | Formula::HasItem(..)
            | Formula::EventHasTag(_)
            | Formula::Same(..)
            | Formula::Allied(..)
            | Formula::IsA(..)
            | Formula::IsAlive(_)
            | Formula::HasLeft(_)
            | Formula::Living(_) => String::new(),
        };
        Term(atom, Binding::Atom)
    }

    /// `4d6 (keeping the highest 3)`.
    fn dice(&self, dice: Dice, count: Option<&Formula>) -> String {
        let count = count.map_or_else(|| dice.count.to_string(), |count| format!("({})", self.value(count)));
        let keeping = |kept: u16, highest: bool| {
            phrase!(self, "dice-keeping", highest, one = kept == 1, kept = kept.to_string())
        };
        let kept = match dice.keep {
            Keep::All => None,
            Keep::Highest(kept) => Some(keeping(kept, true)),
            Keep::Lowest(kept) => Some(keeping(kept, false)),
        };
        let exploding = dice.explodes.then(|| phrase!(self, "dice-exploding", face = dice.sides.to_string()));
        self.noted(format!("{count}d{}", dice.sides), [exploding, kept])
    }

    /// Unlike a game's own stats, these have a known gender, and so can take an article.
    fn health(&self, role: Role, message: &str) -> String {
        let name =
            phrase!(self, message, bare = matches!(self.owner, super::Party::Target | super::Party::Each));
        self.owned(role, name)
    }

    fn chain(&self, first: &Formula, rest: &[(Binary, Formula)]) -> Term {
        // A comparison among the steps makes all before it one truth.
        let split =
            rest.iter().rposition(|step| super::conditions::gives_truth(step.0)).map_or(0, |place| place + 1);
        let mut left = match split {
            0 => self.term(first),
            _ => self.term(&Formula::Chain(Box::new(first.clone()), rest[..split].into())),
        };
        let mut known = first.constant().filter(|_| split == 0);
        let fraction = |value: &Number| value.0 > 0 && value.0 % SCALE != 0;
        for (operator, right) in &rest[split..] {
            let share = match operator {
                Binary::Multiply => right.constant().filter(fraction),
                Binary::Divide => {
                    right.constant().filter(|by| *by == Number::from(2)).map(|_| Number(SCALE / 2))
                }
                _ => None,
            };
            let infix = |left: Term, sign: &str, binding: Binding, needed: Binding| {
                Term(format!("{} {sign} {}", left.within(binding), self.term(right).within(needed)), binding)
            };
            left = match (operator, share, known.take().filter(fraction)) {
                (_, Some(share), _) => self.share_of(share, left),
                (Binary::Multiply, _, Some(share)) => self.share_of(share, self.term(right)),
                (Binary::Add, ..) => infix(left, "+", Binding::Sum, Binding::Sum),
                (Binary::Subtract, ..) => infix(left, "−", Binding::Sum, Binding::Product),
                (Binary::Multiply, ..) => infix(left, "×", Binding::Product, Binding::Atom),
                (Binary::Divide, ..) => infix(left, "÷", Binding::Product, Binding::Atom),
                (Binary::Modulo | Binary::Power, ..) => {
                    let message = if *operator == Binary::Power { "power" } else { "remainder" };
                    let first = left.within(Binding::Atom);
                    Term(phrase!(self, message, first, second = self.operand(right)), Binding::Wordy)
                }
                _ => {
                    let first = left.within(Binding::Sum);
                    let second = self.value(right);
                    Term(
                        phrase!(self, "extreme", least = *operator == Binary::Min, first, second),
                        Binding::Wordy,
                    )
                }
            };
        }
        left
    }

    fn variable(&self, variable: Variable) -> String {
        let message = match variable {
            Variable::Stacks => "variable-stacks",
            Variable::Duration => "variable-duration",
            Variable::Round => "variable-round",
            Variable::Time => "variable-time",
            Variable::Opponents => "variable-opponents",
            Variable::EnemiesAlive => "variable-enemies-alive",
            Variable::AlliesAlive => "variable-allies-alive",
            Variable::Jump => "variable-jump",
            Variable::Repetition => "variable-repetition",
            Variable::Pulse => "variable-pulse",
            Variable::EventAbsorbed => "variable-absorbed",
            Variable::EventDuration => "variable-incoming-duration",
            Variable::SubjectStacks => "variable-its-stacks",
            Variable::SubjectDuration => "variable-its-duration",
            Variable::SubjectShield => "variable-its-shield",
            Variable::EventAmount | Variable::Realtime | Variable::EventCrit | Variable::EventDirect => {
                match self.occasion {
                    Some(Occasion::Healed | Occasion::BeforeHealed) => "variable-healing",
                    Some(Occasion::BeforeStatus) => "variable-incoming-stacks",
                    Some(Occasion::BeforeDeath) => "variable-health-left",
                    _ => "variable-damage",
                }
            }
        };
        phrase!(self, message)
    }
}
