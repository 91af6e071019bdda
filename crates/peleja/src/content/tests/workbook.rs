//! Writes small `.xlsx` files.

use std::io::{Cursor, Write};

/// Pieces of its XML.
pub struct Workbook<'a> {
    pub sheets: &'a str,
    pub after_sheets: &'a str,
    pub after_cells: &'a str,
}

pub fn workbook(cells: &[(&str, &str)]) -> Vec<u8> {
    Workbook::USUAL.with(cells)
}

impl Workbook<'_> {
    pub const USUAL: Self = Self {
        sheets: r#"<sheet name="Notas" r:id="a"/><sheet name="Monstros" r:id="b"/>"#,
        after_sheets: "",
        after_cells: "",
    };

    /// A sheet of notes, and a sheet with these cells: each a place, and its text or its XML.
    pub fn with(&self, cells: &[(&str, &str)]) -> Vec<u8> {
        let cell = |(place, content): &(&str, &str)| match content.starts_with('<') {
            true => format!(r#"<c r="{place}">{content}</c>"#),
            false => format!(r#"<c r="{place}" t="inlineStr"><is><t>{content}</t></is></c>"#),
        };
        let sheet = |cells: &[(&str, &str)], after: &str| {
            format!(
                "<worksheet><sheetData><row>{}</row></sheetData>{after}</worksheet>",
                cells.iter().map(cell).collect::<String>()
            )
        };
        let link = |id, kind, target| {
            format!(
                r#"<Relationship Id="{id}" Type="http://schemas.openxmlformats.org/officeDocument/2006/relationships/{kind}" Target="{target}"/>"#
            )
        };
        let links = |links: &[String]| format!("<Relationships>{}</Relationships>", links.concat());
        let mut archive = zip::ZipWriter::new(Cursor::new(Vec::new()));
        for (name, text) in [
            ("_rels/.rels", links(&[link("w", "officeDocument", "xl/workbook.xml")])),
            (
                "xl/workbook.xml",
                format!("<workbook><sheets>{}</sheets>{}</workbook>", self.sheets, self.after_sheets),
            ),
            (
                "xl/_rels/workbook.xml.rels",
                links(&[
                    link("a", "worksheet", "worksheets/a.xml"),
                    link("b", "worksheet", "worksheets/b.xml"),
                ]),
            ),
            ("xl/worksheets/a.xml", sheet(&[("A1", "rever"), ("XFD1048576", "fim")], "")),
            ("xl/worksheets/b.xml", sheet(cells, self.after_cells)),
        ] {
            archive
                .start_file(name, zip::write::SimpleFileOptions::default().compression_level(Some(1)))
                .unwrap();
            archive.write_all(text.as_bytes()).unwrap();
        }
        archive.finish().unwrap().into_inner()
    }
}
