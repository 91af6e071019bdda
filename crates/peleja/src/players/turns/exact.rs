//! The exact optimum of a small fight, by trying every move and every way that luck can fall.

use std::collections::HashMap;

use super::position::position;
use crate::battle::{Battle, Detail, Progress};
use crate::content::Content;
use crate::content::model::Control;
use crate::rules::{CERTAIN, Move};
use crate::state::{Ending, Phase, Who};

/// The first team plays its best, and the others follow their tactics.
#[derive(Default)]
struct Solver {
    known: HashMap<u64, f64>,
}

impl Solver {
    /// The first team's chance of winning.
    fn value(&mut self, battle: &Battle) -> f64 {
        let view = battle.view();
        let globals = &view.state.globals;
        if let Some(ending) = globals.ending {
            return f64::from(ending == Ending::Win(0));
        }
        let chooser = battle.chooser().filter(|&unit| view.state.units[unit].team == 0);
        let key = (chooser.is_some() || globals.turn.phase == Phase::NextTurn).then(|| position(&view));
        if let Some(&value) = key.and_then(|key| self.known.get(&key)) {
            return value;
        }
        let value = match chooser {
            Some(actor) => self.values_of_moves(battle, actor).into_iter().fold(0.0, f64::max),
            None => self.value_after(battle, None),
        };
        self.known.extend(key.map(|key| (key, value)));
        value
    }

    /// In the order of the unit's choices.
    fn values_of_moves(&mut self, battle: &Battle, actor: Who) -> Vec<f64> {
        let moves = battle.moves_of(actor).unwrap();
        moves.into_iter().map(|chosen| self.value_after(battle, Some((actor, chosen)))).collect()
    }

    fn value_after(&mut self, battle: &Battle, chosen: Option<(Who, Move)>) -> f64 {
        let weighed = |(chance, next): &(u128, Battle)| *chance as f64 / CERTAIN as f64 * self.value(next);
        battle.each_way_a_step_can_go(chosen).iter().map(weighed).sum()
    }
}

/// One of `examples/solved`, with the optimum that it states.
fn solved(name: &str) -> (Content, f64) {
    let text =
        std::fs::read_to_string(format!("{}/../../examples/solved/{name}.json", env!("CARGO_MANIFEST_DIR")))
            .unwrap();
    let stated = text.split_once("the heroes win ").unwrap().1.split_once('%').unwrap().0;
    (Content::from_json(&text).unwrap(), stated.parse::<f64>().unwrap() / 100.0)
}

/// What the search gives away in an average battle. Adding up the exact loss of each choice needs far fewer battles than
/// counting wins would.
fn shortfall(name: &str, battles: u64) -> f64 {
    let (content, optimum) = solved(name);
    let mut solver = Solver::default();
    let mut battle = Battle::new(&content, 0).unwrap();
    battle.set_detail(Detail::Off);
    let exact = solver.value(&battle);
    assert!((exact - optimum).abs() < 0.00005, "{name}: the optimum is {exact}");
    let mut lost = 0.0;
    for seed in 0..battles {
        battle.reset(seed).unwrap();
        battle.set_team_control("heroes", Control::Host).unwrap();
        while let Progress::Waiting(unit) = battle.run_to_decision().unwrap() {
            let actor = battle.resolve(unit).unwrap();
            let moves = battle.moves_of(actor).unwrap();
            let values = solver.values_of_moves(&battle, actor);
            let chosen = if moves.len() > 1 {
                super::rank(&battle, actor, &moves, Control::DEFAULT_PLAYOUTS, 0)[0].option
            } else {
                0
            };
            lost += values.iter().copied().fold(0.0, f64::max) - values[chosen];
            battle.choose(&battle.choice_of(actor, moves[chosen])).unwrap();
        }
    }
    lost / battles as f64
}

fn assert_near_the_optimum(names: &[&str], battles: u64) {
    let shortfalls: Vec<_> = names.iter().map(|name| shortfall(name, battles)).collect();
    println!("{names:?} fall short by {shortfalls:.3?}");
    assert!(shortfalls.iter().sum::<f64>() / (names.len() as f64) < 0.06);
}

#[test]
fn the_search_is_near_the_optimum_of_small_fights() {
    assert_near_the_optimum(&["long_odds", "third_wheel", "troll_bridge"], 6);
}

#[test]
#[ignore = "it takes minutes"]
fn the_search_is_near_the_optimum_of_every_solved_fight() {
    assert_near_the_optimum(&["long_odds", "powder_keg", "third_wheel", "three_beats", "troll_bridge"], 100);
}
