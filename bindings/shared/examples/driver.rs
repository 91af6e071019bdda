//! The reference driver of `bindings/check`. It uses the engine alone, so that the shared layer is checked too.

use std::error::Error;
use std::fs;

use peleja::{Battle, Content, EventKind, Sources};

const STEP_LIMIT: u64 = 10_000;

/// Steps until the battle is over or has played `steps` in all, and counts the hits.
fn play_until(battle: &mut Battle, steps: u64) -> Result<usize, peleja::Error> {
    let mut hits = 0;
    while battle.outcome().is_none() && battle.steps() < steps {
        battle.step()?;
        hits += battle.events().filter(|event| matches!(event.kind, EventKind::Damage { .. })).count();
    }
    Ok(hits)
}

fn finish(mut battle: Battle, earlier_hits: usize) -> Result<(), peleja::Error> {
    let hits = earlier_hits + play_until(&mut battle, STEP_LIMIT)?;
    println!("{:016x} {} {hits}", battle.checksum(), battle.steps());
    Ok(())
}

fn main() -> Result<(), Box<dyn Error>> {
    let mut files = Vec::new();
    for line in std::io::stdin().lines() {
        match line?.split('\t').collect::<Vec<_>>()[..] {
            ["file", name, path] => files.push((name.to_owned(), fs::read(path)?)),
            ["play", entry, steps, path] => {
                let add = |sources: Sources, (name, bytes): &(String, Vec<u8>)| sources.file(name, bytes);
                let content = Content::from_sources(&files.iter().fold(Sources::memory(entry, ""), add))?;
                let mut battle = Battle::new(&content, content.seed())?;
                let hits = play_until(&mut battle, steps.parse()?)?;
                fs::write(path, battle.save())?;
                finish(battle, hits)?;
            }
            ["hand", path, team, control] => {
                let mut battle = Battle::load(&fs::read(path)?)?;
                battle.set_team_control(team, control.parse()?)?;
                fs::write(path, battle.save())?;
            }
            ["finish", path] => finish(Battle::load(&fs::read(path)?)?, 0)?,
            ref other => return Err(format!("unknown request {other:?}").into()),
        }
    }
    Ok(())
}
