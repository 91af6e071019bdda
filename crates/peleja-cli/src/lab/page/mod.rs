//! An answer as one web page that works offline.
//!
//! The templates get the same result that `--json` prints, and write the words and the tables. The script then draws
//! a chart from the rows of each table, so a page still gives its answer where scripts are off.

use std::path::Path;

use minijinja::value::Serde;
use minijinja::{Environment, Value, context};
use peleja_lab::{Comparison, Matrix, Simulation, Sweep, Tuning, Weights};

use super::{figures, shell_word};
use crate::files::write_atomically;
use crate::problem::Problem;

/// Built by `npm run build` in `crates/peleja-viewer/web`.
const SCRIPT: &str = include_str!("../../../assets/lab.js");
const STYLE: &str = include_str!("../../../assets/lab.css");
const LICENSES: &str = include_str!("../../../assets/lab-licenses.txt");

/// A result that has a page.
pub trait Page: serde::Serialize {
    /// Extends `layout.html`.
    const TEMPLATE: &str;
}

macro_rules! pages {
    ($($result:ty => $file:literal),*) => {
        $(impl Page for $result {
            const TEMPLATE: &str = include_str!($file);
        })*
    };
}

pages! {
    Simulation => "sim.html",
    Sweep => "sweep.html",
    Tuning => "tune.html",
    Comparison => "compare.html",
    Weights => "weights.html",
    Matrix => "matrix.html"
}

pub fn write<T: Page>(path: &Path, result: &T) -> Result<(), Problem> {
    let result = serde_json::to_value(result).map_err(|error| Problem::with_file(path, error))?;
    let page = render(T::TEMPLATE, &result).map_err(|error| Problem::with_file(path, error))?;
    write_atomically(path, page.as_bytes())
}

/// The names end in `.html`, which makes the templates escape all that is not marked `safe`.
fn render(template: &str, result: &serde_json::Value) -> Result<String, minijinja::Error> {
    let mut templates = Environment::new();
    templates.add_template("layout.html", include_str!("layout.html"))?;
    templates.add_template("parts.html", include_str!("parts.html"))?;
    templates.add_template("page.html", template)?;
    templates.add_filter("amount", figures::amount);
    templates.add_filter("counted", figures::counted);
    templates.add_filter("given_percent", figures::given_percent);
    templates.add_filter("interval", interval);
    templates.add_filter("percent", figures::percent);
    templates.add_filter("points", figures::points);
    templates.add_filter("signed_amount", figures::signed_amount);
    templates.add_filter("whole", figures::whole);
    templates.get_template("page.html")?.render(context! {
        result => Serde(result),
        command => command_line(),
        script => SCRIPT,
        style => STYLE,
        licenses => LICENSES,
    })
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
