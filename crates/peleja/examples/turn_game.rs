//! A turn game in the terminal: you play the knight, and the goblins follow their tactics.
//!
//! `cargo run -p peleja --example turn_game`, or with moves piped in: `yes 1 | cargo run …`

use peleja::{Battle, Command, Content, Control, Error, Language, Progress, UnitId};

const CONTENT: &str = r#"{
  "mode": "turns",
  "abilities": {
    "slash":  {"effects": [{"type": "damage", "amount": "2d6 + 4"}]},
    "cleave": {"cooldown": "2 rounds", "effects": [{"type": "damage", "amount": "1d8 + 2", "target": "all_enemies"}]},
    "potion": {"slot": "utility", "target": "self", "charges": 1, "effects": [{"type": "heal", "amount": 15}]},
    "stab":   {"effects": [{"type": "damage", "amount": "1d6"}]}
  },
  "units": {
    "knight": {"resources": {"health": 40}, "abilities": ["slash", "cleave", "potion"]},
    "goblin": {"resources": {"health": 18}, "abilities": ["stab"]}
  },
  "teams": {"heroes": [{"unit": "knight"}], "goblins": [{"unit": "goblin", "count": 2}]}
}"#;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let content = Content::from_json(CONTENT)?;
    let mut battle = Battle::new(&content, 7)?;
    battle.set_control(battle.unit_named("knight")?.id(), Control::Host)?;

    while battle.outcome().is_none() {
        if let Progress::Waiting(unit) = battle.step()? {
            let choices = offer(&battle, unit)?;
            let Some(number) = ask(choices.len())? else { break };
            match number.checked_sub(1).map(|place| &choices[place]) {
                Some((ability, target)) => battle.submit(&Command::new(unit, ability, *target))?,
                None => battle.end_turn()?,
            }
        }
        // Each call's events replace those of the call before, so they are read after each.
        for line in battle.events().filter_map(|event| event.text(Language::English)) {
            println!("{line}");
        }
    }
    Ok(())
}

/// Prints what the unit can do, with a preview of each, and why it cannot do the rest.
fn offer(battle: &Battle, unit: UnitId) -> Result<Vec<(String, UnitId)>, Error> {
    let mut choices = Vec::new();
    for action in battle.actions(unit)? {
        let name = action.ability.name(Language::English);
        if let Some(refusal) = &action.refusal {
            println!("     {name}: {}", refusal.text(Language::English));
        }
        for (target, _) in action.targets.into_iter().filter(|(_, refusal)| refusal.is_none()) {
            choices.push((action.ability.id().to_owned(), target));
            let aimed = battle.unit(target)?;
            print!("  {}) {name} on {} ({} health)", choices.len(), aimed.label(), aimed.health());
            let preview = battle.preview(&Command::new(unit, action.ability.id(), target))?;
            match preview.units.iter().find(|forecast| forecast.unit == target && target != unit) {
                Some(forecast) => println!(": {} to {} damage", forecast.damage.least, forecast.damage.most),
                None => println!(),
            }
        }
    }
    Ok(choices)
}

/// A number up to `most`, or `None` when the input ends. With nothing to choose from, it is 0.
fn ask(most: usize) -> std::io::Result<Option<usize>> {
    if most == 0 {
        return Ok(Some(0));
    }
    println!("  0) End the turn");
    for line in std::io::stdin().lines() {
        match line?.trim().parse() {
            Ok(number) if number <= most => return Ok(Some(number)),
            _ => println!("Type a number from 0 to {most}."),
        }
    }
    Ok(None)
}
