use super::workbook::{Workbook, workbook};
use super::{assert_means, file};
use crate::{Content, Diagnostic, Sources};

const SHARED: &str = r#""stats": {"força": 0}"#;
const OGRE: &str = r#""units": {"ogro": {"resources": {"health": 1200},
    "stats": {"força": 10.5, "damage_reduction": 0.35}, "tags": ["big", "slow"], "vital": true}}"#;

fn with_table(name: &str, bytes: impl AsRef<[u8]>, more: &str) -> Sources {
    file(&format!(r#"{{"include": ["{name}"], {SHARED}, {more}}}"#)).file(name, bytes)
}

#[track_caller]
fn assert_is_the_ogre(name: &str, bytes: impl AsRef<[u8]>) {
    assert_means(&with_table(name, bytes, ""), &format!("{{{SHARED}, {OGRE}}}"));
}

#[track_caller]
fn fault(name: &str, bytes: impl AsRef<[u8]>) -> (Diagnostic, String) {
    let error = Content::from_sources(&with_table(name, bytes, "")).unwrap_err();
    assert_eq!(error.diagnostics().len(), 1, "{error}");
    (error.diagnostics()[0].clone(), error.to_string())
}

#[test]
fn a_row_is_a_unit_and_a_column_is_a_stat_a_resource_or_a_field() {
    assert_is_the_ogre(
        "t.csv",
        "id,health,força,damage_reduction,tags,vital\nogro,1200,10.5,0.35,\"big, slow\",true",
    );
    assert_is_the_ogre(
        "t.csv",
        "Unit\tMax Health\tstats.força\tDamageReduction\ttags.0\ttags.1\tvital\nogro\t1200\t10.5\t35%\tbig\tslow\tx",
    );
}

#[test]
fn brazilian_excels_files_mean_the_same_in_utf8_and_utf16() {
    let text = "Monstros, versão 2;;\r\n\r\n;;\r\nID;Health;FORÇA;damage_reduction;tags;vital;# nota\r\n\r\n\
                ogro ;1.200;10,5;35,0%;big, slow;VERDADEIRO;é lento\r\n;;;;;\r\n#velho;1\r\n";
    assert_is_the_ogre("t.csv", text);
    assert_is_the_ogre("t.csv", text.replace('Ç', "C\u{327}"));
    assert_is_the_ogre("T.CSV", format!("\u{feff}{text}"));
    assert_is_the_ogre(
        "t.csv",
        format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>(),
    );
}

#[test]
fn no_other_encoding_is_guessed() {
    let latin: Vec<_> = "id;health\r\nogro;9\r\nxamã;5".chars().map(|latin| latin as u8).collect();
    assert!(
        fault("t.csv", latin).0.message().contains("line 3 is not in UTF-8: save it again as “CSV UTF-8”")
    );
}

#[test]
fn a_number_that_could_be_thousands_or_a_decimal_is_never_guessed() {
    for text in [
        "id;health\nogro;1.200",
        "id;health\nogro;1,240",
        "id;health;força\nogro;1,240;10,5",
        "id\thealth\tforça\nogro\t1.240\t10.5",
        "id,health\nogro,\"1,200\"",
        "id,health\nogro,1.200",
        "id,health,força\nogro,1.200,10.5",
        "id,health,força,agility\nogro,1.200,\"0,35\",10.5",
        "id;health\nogro;1.200\n#velho;0.5",
    ] {
        assert!(fault("t.csv", text).0.message().contains("could be thousands or a decimal"), "{text}");
    }
    for text in [
        "id;health\nogro;1,125\nrato;0,5",
        "id;health\nogro;1,1250\nrato;0,5",
        "id,health\nogro,1.125\nrato,0.5",
    ] {
        let units =
            r#""units": {"ogro": {"resources": {"health": 1.125}}, "rato": {"resources": {"health": 0.5}}}"#;
        assert_means(&with_table("t.csv", text, ""), &format!("{{{SHARED}, {units}}}"));
    }
}

#[test]
fn the_capitals_of_a_heading_do_not_go_into_a_resources_name() {
    for (cost, unit, name) in [
        ("COST.MANA", "MANA", "mana"),
        ("Cost.Mana", "Resources.Mana", "mana"),
        ("cost.MANA", "resources.mana", "mana"),
        ("cost.MP", "mp", "MP"),
    ] {
        let sources = file(r#"{"include": ["a.csv", "u.csv"]}"#)
            .file("a.csv", format!("ability,{cost}\nzap,3"))
            .file("u.csv", format!("unit,health,{unit}\nmago,1,9"));
        let ability = format!(r#""abilities": {{"zap": {{"cost": {{"{name}": 3}}}}}}"#);
        let mage = format!(r#""units": {{"mago": {{"resources": {{"health": 1, "{name}": 9}}}}}}"#);
        assert_means(&sources, &format!("{{{ability}, {mage}}}"));
    }
}

#[test]
fn a_table_of_results_in_an_included_folder_is_told_why_it_was_read() {
    let results = "heroes_win_rate,runs\n0.5,2000";
    let in_folder = file(r#"{"include": ["."]}"#);
    let error = Content::from_sources(&in_folder.clone().file("wins.csv", results)).unwrap_err();
    assert!(error.diagnostics()[0].help().unwrap().contains("move it out or start its name with `.`"));
    Content::from_sources(&in_folder.file(".wins.csv", results)).unwrap();
    assert_eq!(fault("wins.csv", results).0.help(), None);
}

#[test]
fn a_spreadsheet_in_another_format_is_told_how_to_be_saved() {
    for name in ["t.ods", "t.XLS"] {
        assert!(fault(name, b"PK\x03\x04\xff").0.message().contains("must be saved as .xlsx or .csv"));
    }
}

#[test]
fn a_row_that_extends_changes_the_inherited_effects_unless_it_gives_their_type() {
    let shot = |amount| {
        format!(
            r#""effects": [{{"type": "delay", "seconds": 1, "effects": [{{"type": "heal", "amount": {amount}}}]}}]"#
        )
    };
    let table = "id;extends;cooldown;effects.0.effects.0.amount;damage\nb;a;2 rounds;7,5;\nc;a;;;1d6";
    let own = r#""c": {"effects": [{"type": "damage", "amount": "1d6"}]}"#;
    assert_means(
        &with_table("t.csv", table, &format!(r#""abilities": {{"a": {{{}}}}}"#, shot("1"))),
        &format!(
            r#"{{{SHARED}, "abilities": {{"a": {{{}}}, "b": {{"cooldown": 12, {}}}, {own}}}}}"#,
            shot("1"),
            shot("7.5")
        ),
    );
}

#[test]
fn a_fault_names_its_row_and_column() {
    let (found, report) =
        fault("t.csv", "título\r\n\r\nid;description;health\r\na;\"two\r\nlines\";1\r\n\r\nb;;1 +");
    assert_eq!((found.line(), found.column()), (6, 3));
    assert!(report.contains("t.csv, row 6, column C"), "{report}");
    assert_eq!(fault("t.csv", "id,helth\na,1\nb,2").0.suggestion(), Some("health"));
    assert!(fault("t.csv", "id,health\na,1,5").0.message().contains("under no heading"));
    assert!(fault("t.csv", "id,health\n,1").0.message().contains("no id"));
    assert!(fault("t.csv", "id,health\na,1\na,2").1.contains("it is first at t.csv, row 2, column A"));
    assert!(fault("t.csv", "id,health,Health\na,1,2").0.message().contains("another column"));
    assert!(fault("t.csv", "vida,força\n1,2").0.message().contains("no row of headings"));
}

#[test]
fn an_unknown_column_is_one_fault_whatever_its_rows_extend() {
    let sources = with_table("t.csv", "id,extends,helth\na,base,1", r#""units": {"base": {}}"#);
    assert_eq!(Content::from_sources(&sources).unwrap_err().diagnostics().len(), 1);
}

#[test]
fn a_workbook_gives_what_its_cells_show() {
    let headings = [
        ("B3", "id"),
        ("C3", "health"),
        ("D3", "força"),
        ("E3", "damage_reduction"),
        ("F3", "tags"),
        ("G3", "vital"),
    ];
    let row = [
        ("B5", "ogro"),
        ("C5", "<f>2*600</f><v>1200</v>"),
        ("D5", "10,5"),
        ("E5", "<v>0.34999999999999992</v>"),
        ("F5", "big; slow"),
        ("G5", "sim"),
    ];
    assert_is_the_ogre("t.xlsx", workbook(&[&[("A1", "Monstros")], &headings[..], &row].concat()));
    let (found, report) =
        fault("t.xlsx", workbook(&[("A1", "id"), ("AB1", "health"), ("A4", "a"), ("AB4", "<f>1+1</f>")]));
    assert_eq!((found.sheet(), found.line(), found.column()), (Some("Monstros"), 4, 28));
    assert!(
        report.contains("no saved result") && report.contains("t.xlsx, sheet `Monstros`, row 4, column AB"),
        "{report}"
    );
}

#[test]
fn a_workbook_that_is_damaged_or_unpacks_past_the_limit_is_refused() {
    assert!(fault("t.xlsx", "id,health").0.message().contains("not an .xlsx workbook"));
    assert!(
        fault("t.xlsx", Workbook { after_cells: &" ".repeat(65 << 20), ..Workbook::USUAL }.with(&[]))
            .0
            .message()
            .contains("64 MiB")
    );
}

#[test]
fn a_workbook_cannot_have_one_part_unpacked_for_many_sheets() {
    let names = r#"<sheet name="1" r:id="b"/><sheet name="2" r:id="a"/><sheet name="3" r:id="b"/>"#;
    assert!(
        fault("t.xlsx", Workbook { sheets: names, ..Workbook::USUAL }.with(&[]))
            .0
            .message()
            .contains("the same part")
    );
}

#[test]
fn blank_cells_have_limits_too() {
    let table = format!("id,health\n{}", " ,".repeat(1_000_000));
    assert!(fault("t.csv", table).0.message().contains("1,000,000 cells"));
    assert!(fault("t.csv", ",".repeat(10_000_001)).0.message().contains("10,000,000 separators"));
}

#[test]
fn a_workbook_saved_by_libreoffice_gives_its_formulas_results_and_its_percentages() {
    let around = r#""units": {"monster": {"resources": {"mana": 1}}}, "abilities": {"club": {}, "crush": {}, "frost_dart": {}}"#;
    let sources = with_table("t.xlsx", include_bytes!("../../../tests/fixtures/libreoffice.xlsx"), around);
    let content = Content::from_sources(&sources).unwrap();
    assert_eq!(
        stats_of(&content, "ogro"),
        ["damage_reduction 0.15", "agility 5", "max_health 1240", "max_mana 1", "força 19"]
    );
}

fn stats_of(content: &Content, unit: &str) -> Vec<String> {
    let all = content.compiled();
    let stats = &all.kinds[all.kinds.id(unit).unwrap()].stats;
    stats.iter().map(|(stat, value)| format!("{} {value}", all.stats.name(*stat))).collect()
}

#[test]
fn the_example_tables_load() {
    let content =
        Content::load(concat!(env!("CARGO_MANIFEST_DIR"), "/../../examples/spreadsheet/ambush.json"))
            .unwrap();
    assert_eq!(stats_of(&content, "xamã"), ["agility 10.5", "max_health 55", "max_mana 30", "força 9"]);
}
