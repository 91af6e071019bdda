//! Writing out constants and named formulas, with their arguments.
//!
//! An argument means what it would mean where the call is written, and is resolved anew wherever it is read.

use std::ops::Range;
use std::rc::Rc;

use super::calls::{Call, Given, key_of};
use super::resolve::Resolver;
use super::syntax::{Form, Name};
use super::unfinished::with_one_more;
use super::visibility::ROLES;
use super::{Expression, Formula, Named, Problem};
use crate::content::editing::SymbolKind;
use crate::limits;
use crate::messages::message;

/// A named formula that is being written out.
pub(super) struct Expansion {
    pub named: Rc<Named>,
    pub named_at: Range<usize>,
    /// None for a formula that is checked on its own.
    arguments: Vec<Argument>,
    /// [`Resolver::each_level`] where it is called.
    each_level: u32,
}

struct Argument {
    expression: Expression,
    /// The site of its first roll, once it has been read. However often it is, its dice are rolled once.
    first_site: Option<u32>,
    /// What it came to, if it was read as a value.
    given: Option<Given>,
}

impl Expansion {
    pub fn uncalled(named: Rc<Named>, named_at: Range<usize>) -> Self {
        Self { named, named_at, arguments: Vec::new(), each_level: 0 }
    }
}

impl Resolver<'_> {
    pub(super) fn write_out(
        &mut self,
        named: Rc<Named>,
        name: &Name,
        arguments: &[Expression],
    ) -> Option<Formula> {
        self.note(SymbolKind::Formula, name);
        if self.writing_out.iter().any(|open| open.named.place == named.place) {
            self.gave_up = true;
            let message = message!("formula_loop", name = name.text);
            return self.fault(&name.range, Problem::Other(message));
        } else if arguments.len() < named.parameters.len() && self.vocabulary.is_being_typed(self.within()) {
            return self.write_out(named, name, &with_one_more(arguments));
        } else if arguments.len() != named.parameters.len() {
            let signature = format!("{}({})", name.text, named.parameters.join(", "));
            return self
                .fault(&name.range, Problem::Other(message!("wrong_arguments_for_formula", signature)));
        }
        let expression = named.expression.as_ref()?;
        if let (Form::Number(value), []) = (&expression.form, arguments) {
            return Some(Formula::Constant(*value));
        }
        self.setting.length = (self.setting.length + named.length).saturating_sub(name.text.chars().count());
        self.check_length(&name.range)?;
        let argument = |expression: &Expression| Argument {
            expression: expression.clone(),
            first_site: None,
            given: None,
        };
        self.writing_out.push(Expansion {
            named: named.clone(),
            named_at: name.range.clone(),
            arguments: arguments.iter().map(argument).collect(),
            each_level: self.each_level,
        });
        self.open_calls += 1;
        let formula = self.nested(expression);
        let arguments = self.writing_out.pop()?.arguments;
        // What the formula never reads is checked all the same. A name alone may be a unit's, a status's or a tag's.
        for Argument { expression, first_site, .. } in &arguments {
            if first_site.is_none() && !matches!(expression.form, Form::Name(_)) {
                self.nested(expression);
            }
        }
        self.open_calls -= 1;
        formula.inspect(|formula| self.note_call(name, arguments, formula))
    }

    pub(super) fn note_given(&mut self, place: usize, given: impl FnOnce() -> Given) {
        if let Some(call) = self.writing_out.last_mut().filter(|_| self.open_calls == 1) {
            call.arguments[place].given.get_or_insert_with(given);
        }
    }

    /// A number or a single name reads well as it is, and would be taken for this call wherever else it is written.
    fn note_call(&mut self, name: &Name, arguments: Vec<Argument>, formula: &Formula) {
        if !cfg!(feature = "words") || self.open_calls > 0 || formula.depth() == 0 {
            return;
        }
        let visible = self.setting.visible;
        let shown = |argument: Argument| {
            let Form::Name(name) = argument.expression.form else { return argument.given };
            let relative = [("self", visible.oneself()), ("owner", visible.owner())];
            let mut roles = ROLES.iter().map(|role| (role.0, role.1)).chain(relative);
            let role =
                roles.find(|role| name.text.eq_ignore_ascii_case(role.0)).map(|role| Given::Unit(role.1));
            argument.given.or(role).or(Some(Given::Name(name.text)))
        };
        let call =
            Call { name: name.text.clone(), arguments: arguments.into_iter().filter_map(shown).collect() };
        self.calls.push((key_of(formula), call));
    }

    fn check_length(&mut self, range: &Range<usize>) -> Option<()> {
        match self.setting.length > limits::FORMULA_CHARACTERS {
            true => self.give_up(range, message!("written_out_too_long")),
            false => Some(()),
        }
    }

    /// The place of a name among the parameters of the formula that it is written in.
    pub(super) fn parameter(&self, name: &Name) -> Option<usize> {
        self.writing_out.last()?.named.parameters.iter().position(|parameter| *parameter == name.text)
    }

    /// Has `read` resolve an argument, back where the call is written.
    pub(super) fn argument<T>(
        &mut self,
        place: usize,
        read: impl FnOnce(&mut Self, &Expression) -> Option<T>,
    ) -> Option<T> {
        self.writing_out.last()?.arguments.get(place).filter(|_| !self.gave_up)?;
        let mut call = self.writing_out.pop()?;
        let argument = &mut call.arguments[place];
        let next_site = self.setting.next_site;
        let is_first = argument.first_site.is_none();
        self.setting.next_site = *argument.first_site.get_or_insert(next_site);
        self.setting.length += if is_first { 0 } else { argument.expression.range.len() };
        let each_level = std::mem::replace(&mut self.each_level, call.each_level);
        let result =
            self.check_length(&argument.expression.range).and_then(|()| read(self, &argument.expression));
        self.each_level = each_level;
        self.setting.next_site = self.setting.next_site.max(next_site);
        self.writing_out.push(call);
        result
    }

    /// Has `read` resolve an argument that must be a name.
    pub(super) fn word<T>(
        &mut self,
        argument: &Expression,
        read: &dyn Fn(&mut Self, &Name) -> Option<T>,
    ) -> Option<T> {
        match &argument.form {
            Form::Name(name) => self.name(name, read),
            _ => self.fault(&argument.range, Problem::Other(message!("name_expected"))),
        }
    }

    /// Has `read` resolve a name or, if it is a parameter, the name that was given for it.
    pub(super) fn name<T>(&mut self, name: &Name, read: &dyn Fn(&mut Self, &Name) -> Option<T>) -> Option<T> {
        match self.parameter(name) {
            Some(place) => self.argument(place, |resolver, argument| resolver.word(argument, read)),
            None => read(self, name),
        }
    }
}
