//! An answer as one web page that works offline.
//!
//! The templates get the same result that `--json` prints and the same headline that the terminal does, and write
//! the tables. The script then draws a chart from the rows of each table, so a page still gives its answer where
//! scripts are off.

use std::path::Path;

use minijinja::value::{Kwargs, Serde};
use minijinja::{Environment, Value, context};
use peleja_lab::{
    CoachedUnit, Coaching, Comparison, DeckStudy, Matrix, Simulation, Skill, Sweep, Tuning, UnitWeights,
    Weights,
};
use serde_json::json;

use super::headlines::{Headlined, coach, no_effect, player_name, remarks, skill, weighed_name, whose_play};
use super::shell::{CommandLine, shell_word};
use super::{WithTrial, figures, ranking};
use crate::files::write_atomically;
use crate::language::{self, spoken};
use crate::problem::Problem;

/// Built by `npm run build` in `crates/peleja-viewer/web`.
const SCRIPT: &str = include_str!("../../../assets/lab.js");
const STYLE: &str = include_str!("../../../assets/lab.css");
const LICENSES: &str = include_str!("../../../assets/lab-licenses.txt");

/// A result that has a page.
pub trait Page: serde::Serialize {
    /// Extends `layout.html`.
    const TEMPLATE: &str;

    /// The sentences that it shares with the terminal.
    fn words(&self) -> serde_json::Value;

    /// Whether its runs are campaigns.
    fn is_of_a_campaign(&self) -> bool {
        false
    }
}

macro_rules! pages {
    ($($result:ty => $file:literal $(if $is_of_a_campaign:expr)?),*) => {
        $(impl Page for $result {
            const TEMPLATE: &str = include_str!($file);

            fn words(&self) -> serde_json::Value {
                json!(self.headline())
            }

            $(fn is_of_a_campaign(&self) -> bool {
                $is_of_a_campaign(self)
            })?
        })*
    };
}

pages! {
    Sweep => "sweep.html" if |it: &Self| it.cells.iter().any(|cell| !cell.simulation.battles.is_empty()),
    WithTrial<Tuning> => "tune.html" if |it: &Self| it.answer.is_of_a_campaign,
    Comparison => "compare.html",
    DeckStudy => "cards.html",
    Matrix => "matrix.html"
}

impl Page for WithTrial<Simulation> {
    const TEMPLATE: &str = include_str!("sim.html");

    fn words(&self) -> serde_json::Value {
        let mut words = json!(self.headline());
        words["map"] = json!(self.map);
        words["ranking"] = json!(ranking::of(&self.answer));
        words
    }

    fn is_of_a_campaign(&self) -> bool {
        !self.answer.battles.is_empty()
    }
}

impl Page for Weights {
    const TEMPLATE: &str = include_str!("weights.html");

    fn words(&self) -> serde_json::Value {
        let of_unit = |unit: &UnitWeights| json!({"name": weighed_name(unit), "headline": unit.headline(), "no_effect": no_effect(unit)});
        json!({"units": self.units.iter().map(of_unit).collect::<Vec<_>>(), "players": whose_play(&self.players)})
    }
}

impl Page for Skill {
    const TEMPLATE: &str = include_str!("skill.html");

    fn words(&self) -> serde_json::Value {
        json!({
            "headline": self.headline(),
            "levels": self.levels.iter().map(|level| player_name(level.player)).collect::<Vec<_>>(),
            "findings": self.findings.iter().map(skill::finding).collect::<Vec<_>>(),
            "forbidding": skill::forbidding(self),

            "combinations": skill::combinations(self),
        })
    }
}

impl Page for Coaching {
    const TEMPLATE: &str = include_str!("coach.html");

    fn words(&self) -> serde_json::Value {
        let of_unit =
            |unit: &CoachedUnit| json!([unit.unit, unit.tactics.iter().map(coach::row).collect::<Vec<_>>()]);
        let units: Vec<_> = self.units.iter().map(of_unit).collect();
        json!({"headline": self.headline(), "rates": coach::rates(self), "units": units})
    }
}

/// `run` starts a command that plays the scenario, and `failed` has a command and a message for some failed battles.
pub fn write<T: Page>(
    path: &Path,
    answer: &T,
    run: &CommandLine,
    failed: &[[String; 2]],
) -> Result<(), Problem> {
    let result = serde_json::to_value(answer).map_err(|error| Problem::with_file(path, error))?;
    let players = serde_json::from_value(result["players"].clone()).unwrap_or_default();
    let commands = json!({"run": run.clone().players(&players).to_string(), "failed": failed});
    let page =
        render(T::TEMPLATE, remarks::run_of(answer.is_of_a_campaign()), &result, &answer.words(), &commands)
            .map_err(|error| Problem::with_file(path, error))?;
    write_atomically(path, page.as_bytes())
}

/// The names end in `.html`, which makes the templates escape all that is not marked `safe`.
fn render(
    template: &str,
    run: &str,
    result: &serde_json::Value,
    words: &serde_json::Value,
    commands: &serde_json::Value,
) -> Result<String, minijinja::Error> {
    let mut templates = Environment::new();
    templates.add_template("layout.html", include_str!("layout.html"))?;
    templates.add_template("parts.html", include_str!("parts.html"))?;
    templates.add_template("battles.html", include_str!("battles.html"))?;
    templates.add_template("page.html", template)?;
    templates.add_global("run", run);
    templates.add_function("say", say);
    templates.add_function("label", language::label);
    templates.add_function("labels", |keys: Vec<String>| {
        Vec::from_iter(keys.iter().map(|key| language::label(key)))
    });
    templates.add_function("word", language::word);
    templates.add_filter("counted", figures::counted);
    templates.add_filter("marked", |number: String| figures::marked(number));
    templates
        .add_filter("range", |ends: Vec<String>| ends.into_iter().reduce(figures::range).unwrap_or_default());
    templates.add_filter("amount", figures::amount);
    templates.add_function("average_length", remarks::average_length);
    templates.add_function("failed", remarks::failed);
    templates.add_filter("given_percent", figures::given_percent);
    templates.add_filter("interval", interval);
    templates.add_filter("percent", figures::percent);
    templates.add_filter("points", figures::points);
    templates.add_filter("signed_amount", figures::signed_amount);
    templates.add_filter("whole", figures::whole);
    templates.get_template("page.html")?.render(context! {
        result => Serde(result),
        words => Serde(words),
        commands => Serde(commands),
        language => spoken().tag(),
        command => command_line(),
        script => SCRIPT,
        style => STYLE,
        licenses => LICENSES,
    })
}

/// `say("message", name=value)`. What it gives is text, which the template escapes.
fn say(message: &str, values: Kwargs) -> Result<String, minijinja::Error> {
    let argument = |name| values.get::<Value>(name).map(|value| (name, value.to_string()));
    Ok(language::message(message, &values.args().map(argument).collect::<Result<Vec<_>, _>>()?))
}

fn interval(rate: &Value) -> Result<String, minijinja::Error> {
    Ok(figures::between(rate.get_attr("low")?.try_into()?, rate.get_attr("high")?.try_into()?))
}

/// The command that measures the same again. Where the page went is left out, since pages get passed around.
fn command_line() -> String {
    let mut given = std::env::args_os().skip(1).map(|word| word.to_string_lossy().into_owned());
    let mut words = vec!["peleja".to_owned()];
    while let Some(word) = given.next() {
        if word == "--html" {
            given.next();
        } else if !word.starts_with("--html=") {
            words.push(shell_word(&word));
        }
    }
    words.join(" ")
}
