//! A sweep as CSV.

use std::io::{self, Write};

use peleja_lab::Sweep;

use super::{battles, falls_in, rate_in, teams};
use crate::terminal::Inert;

/// Excel takes a file for UTF-8 only if it starts with this.
const BYTE_ORDER_MARK: &str = "\u{feff}";

pub fn write(out: &mut dyn Write, sweep: &Sweep, decimal_comma: bool) -> io::Result<()> {
    let number = |text: String| if decimal_comma { text.replace('.', ",") } else { text };
    let decimal = |figure: f64| number(((figure * 1e6).round() / 1e6).to_string());
    let teams = teams(sweep);
    let mut headings: Vec<_> = sweep.axes.iter().map(|axis| axis.path.clone()).collect();
    headings
        .extend(teams.iter().flat_map(|team| ["win_rate", "low", "high"].map(|it| format!("{team}_{it}"))));
    headings.extend(["runs", "draws", "timeouts", "failures", "mean_length"].map(str::to_owned));
    headings.extend(teams.iter().map(|team| format!("{team}_player")));
    let battles = battles(sweep);
    headings.extend(battles.iter().map(|battle| format!("{}_falls", battle.id)));

    let separator = if decimal_comma { b';' } else { b',' };
    let mut writer = csv::WriterBuilder::new().delimiter(separator).from_writer(Vec::new());
    writer.write_record(headings.iter().map(|heading| as_text(heading)))?;
    for cell in &sweep.cells {
        let values = cell.values.iter();
        let mut row: Vec<_> = values
            .map(|value| value.number().map_or(as_text(value.text()), |it| number(it.to_string())))
            .collect();
        for rate in teams.iter().map(|team| rate_in(cell, team)) {
            row.extend(
                rate.map(|rate| [rate.win_rate, rate.low, rate.high].map(decimal)).unwrap_or_default(),
            );
        }
        let simulation = &cell.simulation;
        let counts = [simulation.runs, simulation.draws, simulation.timeouts, simulation.failures.count];
        row.extend(counts.map(|count| count.to_string()));
        row.push(simulation.length.as_ref().map(|length| decimal(length.mean)).unwrap_or_default());
        let player = |team: &&str| simulation.players.get(*team).map(ToString::to_string).unwrap_or_default();
        row.extend(teams.iter().map(player));
        row.extend(battles.iter().map(|battle| falls_in(cell, &battle.id).map(decimal).unwrap_or_default()));
        writer.write_record(row)?;
    }
    let bytes = writer.into_inner().map_err(csv::IntoInnerError::into_error)?;
    if !bytes.is_ascii() {
        out.write_all(BYTE_ORDER_MARK.as_bytes())?;
    }
    out.write_all(&bytes)
}

/// Puts an apostrophe before whatever could start a formula: at the start, and after either separator too, since
/// a spreadsheet that expects the other one cuts the text there.
fn as_text(text: &str) -> String {
    let mut safe = String::new();
    let mut may_start_cell = true;
    for letter in Inert(text).to_string().chars() {
        if may_start_cell && "=+-@＝＋－＠".contains(letter) {
            safe.push('\'');
        }
        may_start_cell =
            ",;".contains(letter) || (may_start_cell && (letter.is_whitespace() || letter == '"'));
        safe.push(letter);
    }
    safe
}
