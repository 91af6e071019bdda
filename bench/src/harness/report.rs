//! Results as a Markdown table, or as JSON.

use serde_json::{Map, Value, json};

use super::{Figure, Goal, Meter, Role, RowResult};

const HEADINGS: [&str; 9] =
    ["Row", "For each", "Peleja", "Against", "Floor", "Result", "Must reach", "Aim", "Reached"];

pub fn table(results: &[RowResult]) -> String {
    let mut lines = vec![HEADINGS.map(String::from)];
    lines.extend(results.iter().map(cells));
    let widths: [usize; HEADINGS.len()] = std::array::from_fn(|column| {
        lines.iter().map(|line| line[column].chars().count()).fold(0, usize::max)
    });
    lines.insert(1, widths.map(|width| "-".repeat(width)));
    let mut text = String::new();
    for line in lines {
        for (cell, width) in line.iter().zip(widths) {
            text += &format!("| {cell:width$} ");
        }
        text += "|\n";
    }
    text
}

pub fn json(results: &[RowResult]) -> Value {
    let rows = results.iter().map(|result| {
        let (must, aim) = bounds(result.goal);
        json!({
            "name": result.name,
            "unit": result.unit,
            "meter": match result.meter {
                Meter::CpuTime => "cpu_ns",
                Meter::WallTime => "wall_ns",
                Meter::PeakHeap => "peak_heap_bytes",
            },
            "goal": match result.goal {
                Goal::TimesFaster { .. } => "times_faster",
                Goal::TimesCost { .. } => "times_cost",
                Goal::Cost { .. } => "cost",
            },
            "result": result.score(),
            "must": must,
            "aim": aim,
            "reached": reached(result),
            "mismatches": result.mismatches,
            "contenders": result.figures.iter().map(figure_json).collect::<Value>(),
        })
    });
    json!({ "rows": rows.collect::<Value>() })
}

fn figure_json(figure: &Figure) -> Value {
    let facts = figure.work.facts.iter().map(|fact| (fact.name.to_owned(), fact.value.into()));
    json!({
        "name": figure.name,
        "role": match figure.role {
            Role::Subject => "subject",
            Role::Baseline => "baseline",
            Role::Floor => "floor",
        },
        "median": figure.median(),
        "rounds": figure.rounds,
        "count": figure.work.count,
        "facts": facts.collect::<Map<String, Value>>(),
    })
}

fn cells(result: &RowResult) -> [String; HEADINGS.len()] {
    let symbol = if result.meter == Meter::PeakHeap { "B" } else { "ns" };
    let cost = |figure: &Figure| format!("{} {symbol}", rounded(figure.median()));
    let (sign, score_symbol) = match result.goal {
        Goal::TimesFaster { .. } => ("≥", "×"),
        Goal::TimesCost { .. } => ("≤", "×"),
        Goal::Cost { .. } => ("≤", symbol),
    };
    let bound = |value: f64| format!("{sign} {value} {score_symbol}");
    let (must, aim) = bounds(result.goal);
    [
        Some(result.name.clone()),
        Some(result.unit.to_owned()),
        result.best(Role::Subject).map(cost),
        result.best(Role::Baseline).map(|figure| format!("{} ({})", cost(figure), figure.name)),
        result.best(Role::Floor).map(cost),
        result.score().map(|score| format!("{} {score_symbol}", rounded(score))),
        Some(bound(must)),
        aim.map(bound),
        reached(result).map(String::from),
    ]
    .map(Option::unwrap_or_default)
}

fn bounds(goal: Goal) -> (f64, Option<f64>) {
    let (Goal::TimesFaster { must, aim } | Goal::TimesCost { must, aim } | Goal::Cost { must, aim }) = goal;
    (must, aim)
}

fn reached(result: &RowResult) -> Option<&'static str> {
    if !result.mismatches.is_empty() {
        return Some("mismatch");
    }
    let score = result.score()?;
    let meets = |bound: f64| match result.goal {
        Goal::TimesFaster { .. } => score >= bound,
        Goal::TimesCost { .. } | Goal::Cost { .. } => score <= bound,
    };
    Some(match bounds(result.goal) {
        (_, Some(aim)) if meets(aim) => "aim",
        (must, _) if meets(must) => "must",
        _ => "no",
    })
}

/// At least three significant digits.
fn rounded(value: f64) -> String {
    let places = usize::from(value < 100.0) + usize::from(value < 10.0);
    format!("{value:.places$}")
}
