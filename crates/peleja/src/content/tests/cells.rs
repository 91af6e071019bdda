//! Cells that say something else than they seem to: what each is read as, and what stored content keeps.

use super::workbook::{Workbook, workbook};
use super::{file, load_leniently};
use crate::content::model::Compiled;
use crate::{Content, Sources};

fn table(bytes: impl AsRef<[u8]>) -> Sources {
    let name = if bytes.as_ref().starts_with(b"PK") { "t.xlsx" } else { "t.csv" };
    file(&format!(r#"{{"include": "{name}"}}"#)).file(name, bytes)
}

/// The cells of these lines, which `|` separates.
fn sheet_in(workbook: &Workbook<'_>, lines: &str) -> Vec<u8> {
    let rows = (1..).zip(lines.lines());
    let cells = rows.flat_map(|(row, line)| {
        ('A'..).zip(line.split('|')).map(move |(column, text)| (format!("{column}{row}"), text))
    });
    let cells: Vec<_> = cells.filter(|cell| !cell.1.is_empty()).collect();
    workbook.with(&cells.iter().map(|(place, text)| (place.as_str(), *text)).collect::<Vec<_>>())
}

fn in_both_formats(lines: &str) -> [Sources; 2] {
    [table(lines.replace('|', ";")), table(sheet_in(&Workbook::USUAL, lines))]
}

fn merged(ranges: &[&str], lines: &str) -> Sources {
    let merges: String = ranges.iter().map(|range| format!(r#"<mergeCell ref="{range}"/>"#)).collect();
    let after_cells = &format!("<mergeCells>{merges}</mergeCells>");
    table(sheet_in(&Workbook { after_cells, ..Workbook::USUAL }, lines))
}

/// Each unit, with the value of each stat that it was given.
fn units(all: &Compiled) -> String {
    let unit = |(id, unit): (_, &crate::content::model::UnitDef)| {
        let stats = unit.stats.iter().map(|(stat, value)| format!(" {}={value}", all.stats.name(*stat)));
        format!("{}{}", all.kinds.name(id), stats.collect::<String>())
    };
    all.kinds.iter().map(unit).collect::<Vec<_>>().join(", ")
}

#[track_caller]
fn read(sources: &Sources) -> String {
    units(Content::from_sources(sources).unwrap().compiled())
}

#[track_caller]
fn stored(sources: &Sources) -> String {
    units(&load_leniently(sources))
}

#[track_caller]
fn refused(sources: &Sources, row_and_column: (u32, u32), cause: &str) {
    let error = Content::from_sources(sources).unwrap_err();
    let [fault] = error.diagnostics() else { panic!("{error}") };
    assert!((fault.line(), fault.column()) == row_and_column && fault.message().contains(cause), "{error}");
}

#[test]
fn a_comma_between_cells_does_not_make_a_point_a_decimal() {
    let sources = table("id,health\nbat,950\nwolf,1.200");
    refused(&sources, (3, 2), "write `1200`, or give the decimal a fourth place: `1.2000`");
    assert_eq!(stored(&sources), "bat max_health=950, wolf max_health=1.2");
    let beside_a_decimal_comma = table("id,agility,health\nwolf,\"0,5\",1.200");
    assert_eq!(read(&beside_a_decimal_comma), "wolf agility=0.5 max_health=1200");
}

#[test]
fn a_number_cut_at_its_own_comma_does_not_spill_into_an_empty_column() {
    let sources = table("id,health,agility\nbat,950,3\nwolf,1,200,");
    refused(&sources, (3, 2), "cut at its comma");
    assert_eq!(stored(&sources), "bat agility=3 max_health=950, wolf agility=200 max_health=1");
    let all_end_with_a_comma = table("id,health,agility\nbat,950,3,\nwolf,1,200,");
    assert_eq!(read(&all_end_with_a_comma), stored(&sources));
}

#[test]
fn a_spreadsheet_error_is_no_note_and_no_name() {
    for error in ["#N/A", "#REF!", "#DIV/0!", "#NAME?", "#N/D", "#VALOR!", "#NÚM!"] {
        for (lines, place) in [
            ("id|health\nwolf|3\n@|5", (3, 1)),
            ("id|health|@\nwolf|3|5", (1, 3)),
            ("id|health|tags\nwolf|3|@", (2, 3)),
            ("id|health|description\nwolf|3|@", (2, 3)),
        ] {
            for sources in in_both_formats(&lines.replace('@', error)) {
                refused(&sources, place, "spreadsheet error");
                assert_eq!(stored(&sources), "wolf max_health=3");
            }
        }
    }
    for sources in in_both_formats("id|health|color|#TODO!\nwolf|3|#FF0000|#N/A\n#old|#REF!") {
        assert_eq!(read(&sources), "wolf max_health=3");
    }
}

#[test]
fn what_only_looks_like_a_formula_is_not_worked_out() {
    for (text, cause, once) in [
        ("(5)", "write `-5` or `5`", "5"),
        ("(12.5%)", "write `-12.5%`", "0.125"),
        ("1/2/2026", "date", "0.000246"),
        ("2026-01-02", "date", "2023"),
        ("01/02", "date", "0.5"),
        ("1/2026", "date", "0.000493"),
        ("10-20", "range", "-10"),
    ] {
        for sources in in_both_formats(&format!("id|agility|health\nwolf|{text}|1")) {
            refused(&sources, (2, 2), cause);
            assert_eq!(stored(&sources), format!("wolf agility={once} max_health=1"));
        }
    }
    refused(&table("id,health\nwolf,5-"), (2, 2), "write `-5` or `5`");
    for text in ["02/jan", "2-Feb-26", "02.01.2026", "1:30", "2026-01-02 00:00:00"] {
        in_both_formats(&format!("id|agility|health\nwolf|{text}|1"))
            .iter()
            .for_each(|it| refused(it, (2, 2), "date"));
    }
}

#[test]
fn arithmetic_is_still_worked_out() {
    for (text, value) in [
        ("1/2", "0.5"),
        ("1/2000", "0.0005"),
        ("10 - 20", "-10"),
        ("(2+3)*2", "10"),
        ("(-5)", "-5"),
        ("1,5E+02", "150"),
    ] {
        for sources in in_both_formats(&format!("id|agility|health\nwolf|{text}|1")) {
            assert_eq!(read(&sources), format!("wolf agility={value} max_health=1"));
        }
    }
}

#[test]
fn a_mark_for_no_value_is_not_a_name() {
    for mark in ["n/a", "N/A", "-", "—"] {
        for column in ["agility", "tags", "extends", "vital"] {
            for sources in in_both_formats(&format!("id|{column}|health\nwolf|{mark}|1")) {
                refused(&sources, (2, 2), "leave the cell empty");
            }
        }
        assert_eq!(stored(&table(format!("id,tags,health\nwolf,{mark},1"))), "wolf max_health=1");
        assert_eq!(read(&table(format!("id,description,health\nwolf,{mark},1"))), "wolf max_health=1");
    }
}

#[test]
fn binary_noise_is_left_out_and_further_places_are_cut() {
    for (saved, value, once) in [
        ("0.09999999999999432", "0.1", "0.099999"),
        ("9.99999999999943E-02", "0.1", "0.099999"),
        ("-2.9999999999999716", "-3", "-2.999999"),
        ("0.6666666666666666", "0.666666", "0.666666"),
        ("0.9999999", "0.999999", "0.999999"),
        ("123456789.1", "123456789.1", "123456789.1"),
    ] {
        let result = format!("<f>A1</f><v>{saved}</v>");
        let cells =
            [("A1", "id"), ("B1", "agility"), ("C1", "health"), ("A2", "wolf"), ("B2", &result), ("C2", "1")];
        for sources in [table(workbook(&cells)), table(format!("id,agility,health\nwolf,{saved},1"))] {
            assert_eq!(read(&sources), format!("wolf agility={value} max_health=1"));
            assert_eq!(stored(&sources), format!("wolf agility={once} max_health=1"));
        }
    }
    assert_eq!(read(&table("id;health\nwolf;34,9999999999999%")), "wolf max_health=0.35");
}

#[test]
fn the_stand_in_that_a_script_saves_for_a_formula_is_not_its_result() {
    let scripted = Workbook { after_sheets: r#"<calcPr fullCalcOnLoad="1"/>"#, ..Workbook::USUAL };
    let sources = table(sheet_in(&scripted, "id|agility|health\nwolf|<f>30/2</f><v>0</v>|1"));
    refused(&sources, (2, 2), "no saved result");
    assert_eq!(stored(&sources), "wolf agility=0 max_health=1");
    let only_in_notes = sheet_in(&scripted, "id|health|# twice\nwolf|<v>15</v>|<f>B2*2</f><v>0</v>");
    assert_eq!(read(&table(only_in_notes)), "wolf max_health=15");
}

#[test]
fn a_cell_merged_down_counts_for_every_row_that_it_covers() {
    let sources =
        merged(&["A1:B1", "B3:B5"], "Unit\nid|agility|health\nwolf|14|1\nwarg||1\ndog|99|1\nbat||1");
    assert_eq!(
        read(&sources).replace(" max_health=1", ""),
        "wolf agility=14, warg agility=14, dog agility=14, bat"
    );
    assert_eq!(stored(&sources).replace(" max_health=1", ""), "wolf agility=14, warg, dog agility=99, bat");
    let tall_row = merged(&["A2:A3", "B2:B3"], "id|health\nwolf|14\n\nbat|1");
    assert_eq!(read(&tall_row), "wolf max_health=14, bat max_health=1");
    let banner = merged(&["A2:B2"], "id|health\n# beasts\nwolf|14");
    assert_eq!(read(&banner), "wolf max_health=14");
    let to_the_edge = merged(&["B2:XFD1048576"], "id|health\nwolf|14\nwarg");
    assert_eq!(read(&to_the_edge), "wolf max_health=14, warg max_health=14");
}

#[test]
fn a_merge_that_could_mean_two_things_is_refused() {
    let across = merged(&["B2:C2"], "id|health|radius\nwolf|14");
    refused(&across, (2, 2), "merged across columns");
    assert_eq!(stored(&across), "wolf max_health=14");
    refused(&merged(&["A2:A3"], "id|health\nwolf|14\n|9"), (2, 1), "merged over several rows");
}

#[test]
fn the_headings_decide_the_separator() {
    for text in [
        "id,health,tags\nwolf,3,ground;unit",
        "id,health,tags\n# beasts\nwolf,3,ground;unit\n#a;b",
        "id\thealth\ttags\nwolf\t3\tground,unit",
        "id|health|tags\nwolf|3|big;name;x;y",
        "Unit, by level\nid;health;# a, b\nwolf;3",
        "sep=;\nid;health\nwolf;3",
    ] {
        assert_eq!(read(&table(text)), "wolf max_health=3", "{text}");
    }
    assert_eq!(stored(&table("id,health\nwolf,3\n#old;id;health\n;bat;1")), "bat max_health=1");
}
