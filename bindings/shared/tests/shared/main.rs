//! The shared layer's own work: rows, names, handles and errors. The C tests cover its calls one by one.

mod campaigns;
mod errors;
mod events;
mod gear;
mod inputs;
mod maps;
mod replays;
mod sides;

use peleja_shared::{Battle, Content, sources};

fn duel() -> Battle {
    let files: [(&str, &[u8]); 2] = [
        ("duel.json", include_bytes!("../../../fixtures/duel.json")),
        ("content.json", include_bytes!("../../../fixtures/content.json")),
    ];
    Battle::new(&Content::load(&sources("duel.json", false, &files).unwrap()).unwrap(), 7).unwrap()
}
