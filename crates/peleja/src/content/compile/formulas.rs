//! Formulas in content: constants, named formulas, and the faults of each.

use std::ops::Range;
use std::rc::Rc;

use super::Compiler;
use super::names::{NamedFormula, Names};
use crate::content::editing::{CURSOR, Candidate, Notation, Sort, SymbolKind};
use crate::content::library::Section;
use crate::content::model::Catalog;
use crate::content::read::{Node, Value};
use crate::content::report::Report;
use crate::formula::{
    self, Expression, Formula, NameKind, Named, Problem, ResolveError, Role, Setting, Visibility, Vocabulary,
};
use crate::ids::TagId;
use crate::messages::message;
use crate::number::{Number, ParseNumberError};

/// Characters of formula that cost as much to copy as one node.
const CHARACTERS_IN_A_NODE: usize = 16;

struct Words<'a> {
    names: &'a mut Names,
    tags: &'a mut Catalog<TagId, ()>,
    report: &'a mut Report,
    /// The formula that is being resolved.
    node: &'a Node,
    /// A game's constants never change what the built-in formulas mean.
    is_built_in: bool,
    /// A formula that nothing uses may be meant for any group or status.
    is_unplaced: bool,
}

impl Vocabulary for Words<'_> {
    fn find(&self, kind: NameKind, name: &str) -> Option<u32> {
        let may_be_anywhere = self.is_unplaced && matches!(kind, NameKind::Value | NameKind::Param);
        if may_be_anywhere {
            self.names.values.ever.contains(name).then_some(0)
        } else {
            self.names.find(kind, name)
        }
    }

    fn named(&mut self, name: &str) -> Option<Rc<Named>> {
        let formula = self.names.formulas.get_mut(name).filter(|_| !self.is_built_in)?;
        formula.is_used = true;
        Some(formula.named.clone())
    }

    fn function(&mut self, name: &str) -> Option<Rc<Named>> {
        self.names.formulas.get(name).filter(|formula| !formula.named.parameters.is_empty())?;
        self.named(name)
    }

    fn summon(&self, name: &str) -> Option<Role> {
        let (kind, number) = name.rsplit_once('#')?;
        let earlier = number.parse::<u32>().ok()?.checked_sub(1)?;
        let serial = earlier.checked_add(self.names.placed.len() as u32)?;
        Some(Role::Summoned((*self.names.kinds.get(kind)?)?, serial))
    }

    fn fixed(&self, unit: Role, name: &str) -> Option<u32> {
        self.names.fixed_param(unit, name)
    }

    fn tag(&mut self, name: &str) -> TagId {
        self.tags.intern(name)
    }

    fn note(&mut self, kind: SymbolKind, name: &str, within: Option<usize>, range: &Range<usize>) {
        let has_no_scope = self.is_unplaced && matches!(kind, SymbolKind::Value | SymbolKind::Param);
        if self.report.takes_notes() && !has_no_scope {
            let node = within.map_or(self.node, |place| &self.names.formulas.at(place).1.node);
            self.report.note_use_in_formula(kind, name, self.report.inside(node, range.clone()));
        }
    }

    fn is_being_typed(&self, within: Option<usize>) -> bool {
        let node = within.map_or(self.node, |place| &self.names.formulas.at(place).1.node);
        node.text().is_some_and(|text| self.report.has_cursor(text))
    }
}

impl Compiler<'_> {
    pub(super) fn declare_formulas(&mut self, section: &Section) {
        self.out.calls.written.clear();
        for (place, (name, definition)) in section.iter().enumerate() {
            let node = self.changed(definition);
            let length = node.text().map_or(0, |text| text.chars().count());
            let parameters = definition.parameters.clone();
            let is_repeated = |&place: &usize| parameters[..place].contains(&parameters[place]);
            if let Some(place) = (0..parameters.len()).find(is_repeated) {
                self.report.add(definition.at, message!("parameter_twice", name = parameters[place]));
            }
            if let Some(text) = node.text().filter(|_| definition.section.name == "formulas") {
                let list = if parameters.is_empty() {
                    String::new()
                } else {
                    format!("({})", parameters.join(", "))
                };
                self.out.calls.written.push([(**name).into(), format!("{name}{list}").into(), text.into()]);
            }
            let named =
                Rc::new(Named { place, parameters, expression: self.expression(&node, false), length });
            self.names.formulas.insert(name.clone(), NamedFormula { named, node, is_used: false });
        }
        for (place, (name, definition)) in section.iter().enumerate() {
            let is_faulty = definition.section.name == "constants" && !self.is_constant(place);
            if let Some(constant) = self.names.formulas.get_mut(name).filter(|_| is_faulty) {
                constant.named = Rc::new(Named { place, parameters: [].into(), expression: None, length: 0 });
            }
        }
    }

    fn is_constant(&mut self, place: usize) -> bool {
        let formula = self.check_named(place, Visibility::FIXED);
        let node = self.names.formulas.at(place).1.node.clone();
        formula.and_then(|formula| self.fixed(&formula, &node)).is_some()
    }

    pub fn check_unused_formulas(&mut self) {
        for place in 0..self.names.formulas.len() {
            if !self.names.formulas.at(place).1.is_used {
                // With no arguments and no place, some of its names are passed over.
                self.report.note_unread(&self.names.formulas.at(place).1.node);
                self.check_named(place, Visibility::EVERYTHING);
            }
        }
    }

    fn check_named(&mut self, place: usize, visible: Visibility) -> Option<Formula> {
        let NamedFormula { named, node, .. } = &self.names.formulas.at(place).1;
        let named = named.clone();
        let node = node.clone();
        let uncalled = (!named.parameters.is_empty()).then(|| named.clone());
        self.resolve(named.expression.as_ref()?, uncalled, &node, visible, Some(Number::ONE))
    }

    fn expression(&mut self, node: &Node, is_fixed: bool) -> Option<Expression> {
        let text = match &node.value {
            Value::Flag(flag) => return Some(Expression::number(Number::truth(*flag))),
            Value::Number(text) | Value::Text(text) => text,
            Value::Null => return self.report.refuse(node.span, message!("number_is_null")),
            _ => return None,
        };
        if self.report.has_cursor(text) {
            return Expression::parse(&formula::closed_at(text, CURSOR)).ok();
        }
        let is_too_long = text.len() > crate::limits::FORMULA_CHARACTERS && node.text().is_some();
        match if is_too_long { Err(ParseNumberError::Malformed) } else { text.parse() } {
            Ok(number) => Some(Expression::number(number)),
            Err(cause) if node.text().is_none() => {
                self.report.refuse(node.span, message!("bad_number", cause))
            }
            Err(_) => match Expression::parse(text) {
                Ok(expression) => Some(expression),
                Err(error) => {
                    let fault = self.report.add(self.report.inside(node, error.range), error.message)?;
                    fault.help = is_fixed.then(|| message!("help_number"));
                    None
                }
            },
        }
    }

    /// `round` is what `1 round` is worth, if the field holds a time.
    pub fn formula_in(&mut self, node: &Node, visible: Visibility, round: Option<Number>) -> Option<Formula> {
        let expression = self.expression(node, visible == Visibility::FIXED)?;
        self.resolve(&expression, None, node, visible, round)
    }

    fn resolve(
        &mut self,
        expression: &Expression,
        uncalled: Option<Rc<Named>>,
        node: &Node,
        visible: Visibility,
        round: Option<Number>,
    ) -> Option<Formula> {
        self.copies_left?;
        let length = node.text().map_or(0, |text| text.chars().count());
        let mut words = Words {
            names: &mut self.names,
            tags: &mut self.out.tags,
            report: self.report,
            node,
            is_built_in: node.span.is_built_in(),
            is_unplaced: visible == Visibility::EVERYTHING,
        };
        let setting = Setting { visible, round, next_site: self.next_site, length };
        let resolved = formula::resolve(expression, uncalled, setting, &mut words);
        self.next_site = resolved.setting.next_site;
        self.out.calls.extend(resolved.calls);
        if let (None, Some(range)) = (self.reads_stacks, resolved.reads_stacks) {
            self.reads_stacks = Some(self.report.inside(node, range));
        }
        resolved.faults.into_iter().for_each(|fault| self.report_fault(node, fault, visible));
        self.copy(resolved.setting.length.saturating_sub(length) / CHARACTERS_IN_A_NODE, node.span)?;
        let is_flanking =
            |node: &Formula| matches!(node, Formula::Ground(crate::formula::Reading::Flanks(..)));
        self.out.reads_flanks |= resolved.formula.iter().any(|it| it.any(is_flanking));
        self.out.counts_cards |=
            resolved.formula.iter().any(|it| it.any(|node| matches!(node, Formula::Cards(_))));
        resolved.formula
    }

    fn report_fault(&mut self, node: &Node, fault: ResolveError, visible: Visibility) {
        let node = fault.within.map_or(node, |place| &self.names.formulas.at(place).1.node);
        let span = self.report.inside(node, fault.range);
        match fault.problem {
            Problem::Other(message) => drop(self.report.add(span, message)),
            Problem::Unknown { what, name, kinds, words } => {
                let declared = kinds.iter().flat_map(|kind| self.names.all(*kind));
                if self.report.has_cursor(&name) {
                    let declared = declared.map(|name| Candidate::new(Sort::Name, name));
                    let candidates = declared.chain(self.other_candidates(kinds, words, visible));
                    let candidates: Vec<_> = candidates.collect();
                    return self.report.offer(&name, Notation::Formula, candidates.into_iter());
                }
                let earlier_faults = self.report.count();
                // A fixed number can read constants, and none of a battle's variables.
                let is_fixed = visible == Visibility::FIXED;
                let known = declared.chain(words.iter().map(|word| &**word).filter(|_| !is_fixed));
                if node.text().is_some_and(|text| text.trim() == &*name) {
                    let message = message!("name_for_a_number", is_fixed, name);
                    self.report.unknown_unlisted(span, message, &name, known);
                } else {
                    self.report.unknown(span, what, &name, known);
                }
                self.report.mark_in_formula(earlier_faults);
            }
        }
    }

    /// What can be typed besides the names of `kinds`. Where a value goes, so does a function or the owner of a stat.
    fn other_candidates(
        &self,
        kinds: &[NameKind],
        mut words: Vec<&'static str>,
        visible: Visibility,
    ) -> impl Iterator<Item = Candidate> {
        let is_a_value = kinds == [NameKind::Value];
        words.extend(formula::opening_words().filter(|_| is_a_value));
        // The members of `event` and `status` are words too, and some are spelt as variables are.
        words.retain(|word| {
            visible.shows(word) || (!is_a_value && kinds.is_empty() && !formula::is_owner(word))
        });
        let sort = |word| if formula::is_function(word) { Sort::Function } else { Sort::Keyword };
        let units =
            self.names.placed.names().filter(move |_| is_a_value && visible == Visibility::EXPECTATION);
        let units = units.map(|name| Candidate::new(Sort::Name, name));
        units.chain(words.into_iter().map(move |word| Candidate::new(sort(word), word)))
    }

    pub fn fixed(&mut self, formula: &Formula, node: &Node) -> Option<Number> {
        formula.constant().or_else(|| self.report.refuse(node.span, message!("constant_fails")))
    }
}
