//! The driver of `bindings/check`. An app plays each step, and a system counts the hits by their messages.

use std::error::Error;
use std::fs;

use bevy_app::{App, Update};
use bevy_ecs::prelude::*;
use peleja::{Battle, Content, Sources};
use peleja_bevy::{Combat, Hit, headless};

const STEP_LIMIT: u64 = 10_000;

#[derive(Resource, Default)]
struct Hits(usize);

struct Game(App);

impl Game {
    fn new(battle: Battle) -> Self {
        let count = |mut heard: MessageReader<Hit>, mut hits: ResMut<Hits>| hits.0 += heard.read().count();
        let mut app = headless(battle);
        app.init_resource::<Hits>().add_systems(Update, count);
        Self(app)
    }

    fn battle(&self) -> &Battle {
        &self.0.world().resource::<Combat>().battle
    }

    fn play_until(&mut self, steps: u64) -> &Battle {
        while self.battle().outcome().is_none() && self.battle().steps() < steps {
            self.0.update();
        }
        self.battle()
    }

    fn finish(mut self) {
        self.play_until(STEP_LIMIT);
        let (battle, Hits(hits)) = (self.battle(), self.0.world().resource());
        println!("{:016x} {} {hits}", battle.checksum(), battle.steps());
    }
}

fn main() -> Result<(), Box<dyn Error>> {
    let mut sources = Vec::new();
    for request in std::io::stdin().lines() {
        match request?.split('\t').collect::<Vec<_>>()[..] {
            ["file", name, path] => sources.push((name.to_owned(), fs::read(path)?)),
            ["play", entry, steps, path] => {
                let start = Sources::memory(entry, "");
                let all = sources.iter().fold(start, |all, (name, bytes)| all.file(name, bytes));
                let content = Content::from_sources(&all)?;
                let mut game = Game::new(Battle::new(&content, content.seed())?);
                fs::write(path, game.play_until(steps.parse()?).save())?;
                game.finish();
            }
            ["finish", path] => Game::new(Battle::load(&fs::read(path)?)?).finish(),
            ref other => return Err(format!("unknown request {other:?}").into()),
        }
    }
    Ok(())
}
