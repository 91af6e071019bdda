//! Plays a scenario in a Bevy app: `cargo run -p peleja-bevy -- ../examples/arena.json`.

use std::error::Error;
use std::process::ExitCode;

use bevy_app::{AppExit, Update};
use bevy_ecs::prelude::*;
use peleja::{Battle, Content};
use peleja_bevy::{Combat, Fighter, Hit, headless};

fn main() -> ExitCode {
    play().inspect_err(|error| eprintln!("{error}")).map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS)
}

fn play() -> Result<(), Box<dyn Error>> {
    let path = std::env::args_os().nth(1).ok_or("name a scenario, such as ../examples/arena.json")?;
    let content = Content::load(path)?;
    let mut app = headless(Battle::new(&content, content.seed())?);
    app.add_systems(Update, (show_hits, show_the_end).chain());
    while app.should_exit().is_none() {
        app.update();
    }
    Ok(())
}

fn show_hits(mut hits: MessageReader<Hit>, fighters: Query<(&Name, &Fighter)>) {
    for hit in hits.read() {
        match hit.target.and_then(|target| fighters.get(target).ok()) {
            Some((name, fighter)) => println!("{name} takes {} and has {} left", hit.amount, fighter.health),
            None => println!("A unit takes {} and is gone", hit.amount),
        }
    }
}

fn show_the_end(combat: Res<Combat>, mut exit: MessageWriter<AppExit>) {
    let battle = &combat.battle;
    if battle.outcome().is_some() {
        let winner = battle.winner().map_or("nobody", |team| team.name());
        println!(
            "Won by {winner} after {} steps, with the checksum {:016x}",
            battle.steps(),
            battle.checksum()
        );
        exit.write(AppExit::Success);
    }
}
