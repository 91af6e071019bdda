//! Rollback: the rival's input arrives late, so the game guesses it, and goes back whenever it guessed wrong.
//!
//! `cargo run -p peleja --example rollback`

use peleja::{Battle, Command, Content, Error, Snapshot};

const CONTENT: &str = r#"{
  "mode": "realtime", "ends": "never",
  "abilities": {"bolt": {"cooldown": 0.5, "effects": [
    {"type": "projectile", "speed": 12, "effects": [{"type": "damage", "amount": "3d6", "damage_type": "shock"}]}
  ]}},
  "units": {"mage": {"resources": {"health": 300}, "abilities": ["bolt"], "tactics": []}},
  "teams": {"left": [{"unit": "mage", "id": "you"}], "right": [{"unit": "mage", "id": "rival", "at": [8, 0]}]}
}"#;

const FRAMES: usize = 200;
/// How many frames late the rival's input arrives.
const LAG: usize = 4;

fn main() -> Result<(), Error> {
    let content = Content::from_json(CONTENT)?;
    let yours: Vec<bool> = (0..FRAMES).map(|frame| frame % 17 < 9).collect();
    let theirs: Vec<bool> = (0..FRAMES).map(|frame| frame % 23 < 6).collect();

    let mut battle = Battle::new(&content, 7)?;
    // One snapshot for each frame that may be played again. Reusing them allocates nothing.
    let mut snapshots = vec![Snapshot::default(); LAG];
    let mut guesses = [false; FRAMES];
    let (mut next, mut rollbacks) = (0, 0);

    for now in 0..FRAMES + LAG {
        if let Some(arrived) = now.checked_sub(LAG)
            && guesses[arrived] != theirs[arrived]
        {
            // From that frame on, guess that the button stays as it now is known to be.
            guesses[arrived..].fill(theirs[arrived]);
            battle.restore(&snapshots[arrived % LAG])?;
            (next, rollbacks) = (arrived, rollbacks + 1);
        }
        while next <= now && next < FRAMES {
            battle.snapshot_into(&mut snapshots[next % LAG]);
            play_frame(&mut battle, [yours[next], guesses[next]])?;
            next += 1;
        }
    }

    let mut without_lag = Battle::new(&content, 7)?;
    for (&yours, &theirs) in yours.iter().zip(&theirs) {
        play_frame(&mut without_lag, [yours, theirs])?;
    }
    println!("After {rollbacks} rollbacks: {:016x}", battle.checksum());
    println!("With no lag at all: {:016x}", without_lag.checksum());
    if let Some(difference) = battle.difference(&without_lag) {
        panic!("desync: {difference}");
    }
    Ok(())
}

/// It depends only on the battle and the inputs, so playing it again gives the same result.
fn play_frame(battle: &mut Battle, firing: [bool; 2]) -> Result<(), Error> {
    let mages = [battle.unit_numbered(0)?.id(), battle.unit_numbered(1)?.id()];
    for player in (0..2).filter(|&player| firing[player]) {
        battle.queue(&Command::new(mages[player], "bolt", mages[1 - player]))?;
    }
    battle.step().map(drop)
}
