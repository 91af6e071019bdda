//! Two armies that walk at each other from opposite corners of a maze.

use peleja::{Battle, Content, Detail};
use serde_json::{Value, json};

use crate::harness::{Contender, Fact, Goal, Meter, Role, Row, Work};
use crate::maze::Maze;

const SPEED: u32 = 4;
const TICK_RATE: u32 = 20;

#[derive(Clone, Copy)]
struct March {
    side: i32,
    corridor: i32,
    /// Of each army.
    units: u32,
    /// They have not met by then.
    ticks: u32,
    are_solid: bool,
    is_on_the_plane: bool,
}

impl March {
    const USUAL: Self = Self {
        side: 512,
        corridor: 16,
        units: 1_000,
        ticks: 3_000,
        are_solid: false,
        is_on_the_plane: false,
    };

    fn content(self) -> Content {
        let maze = Maze::new(self.side, self.corridor);
        let mut dice = fastrand::Rng::with_seed(3);
        // With no walls between them, they must start farther apart to walk as long.
        let farther = if self.is_on_the_plane { (2 * SPEED * self.ticks / TICK_RATE) as i32 } else { 0 };
        let mut army = |name: &str, corner: i32, shift: i32| -> Vec<Value> {
            let soldier = |number| {
                let (x, y) = maze.draw(&mut dice, corner..corner + 32);
                json!({"unit": "soldier", "id": format!("{name}{number}"), "at": [x + shift, y]})
            };
            (0..self.units).map(soldier).collect()
        };
        let mut scenario = json!({
            "mode": "realtime", "max_seconds": 10_000, "rules": {"tick_rate": TICK_RATE, "solid_units": self.are_solid},
            "abilities": {"strike": {"range": 1, "cooldown": 1, "effects": [{"type": "damage", "amount": 1}]}},
            "units": {"soldier": {
                "resources": {"health": 100}, "stats": {"move_speed": SPEED, "radius": 0.3}, "abilities": ["strike"],
            }},
            "teams": {"blue": army("b", 0, 0), "red": army("r", self.side - 32, farther)},
        });
        if !self.is_on_the_plane {
            scenario["map"] = json!({"rows": maze.rows()});
        }
        Content::from_json(&scenario.to_string()).expect("sound content")
    }

    /// Each round starts a new battle, so it pays for the graph and for every search.
    fn contender(self, name: &'static str, role: Role, count: u64) -> Contender {
        Contender::new(name, role, move || {
            let content = self.content();
            move || {
                let mut battle = Battle::new(&content, 0).expect("a battle");
                battle.set_detail(Detail::Off);
                for _ in 0..self.ticks {
                    battle.step().expect("a tick");
                }
                let idle = battle.units().filter(|unit| unit.approach().is_none()).count();
                Work { count, facts: vec![Fact::exact("units that are not walking", idle as u64)] }
            }
        })
    }
}

/// In corridors of three widths, and as a solid crowd.
pub fn marches() -> [Row; 4] {
    [
        ("1", March { corridor: 1, ticks: 8_000, ..March::USUAL }),
        ("4", March { corridor: 4, ticks: 8_000, ..March::USUAL }),
        ("16", March::USUAL),
        ("solid", March { are_solid: true, ticks: 300, ..March::USUAL }),
    ]
    .map(|(name, march)| against_the_plane(name, march))
}

fn against_the_plane(name: &str, march: March) -> Row {
    let count = u64::from(2 * march.units * march.ticks);
    Row {
        name: format!("march-{name}"),
        unit: "unit-tick",
        meter: Meter::CpuTime,
        goal: Goal::TimesCost { must: 3.0, aim: Some(1.5) },
        contenders: vec![
            march.contender("peleja", Role::Subject, count),
            March { is_on_the_plane: true, ..march }.contender("open-plane", Role::Baseline, count),
        ],
    }
}

/// Ten times the units and ten times the cells, each by time and by memory.
pub fn scales() -> Vec<Row> {
    let usual = March { ticks: 1_000, ..March::USUAL };
    // With few units, the map's own cost is what shows.
    let few = March { units: 10, ..usual };
    let pairs =
        [("units", March { units: 10_000, ..usual }, usual), ("cells", March { side: 1_619, ..few }, few)];
    let meters = [("time", Meter::CpuTime), ("memory", Meter::PeakHeap)];
    let rows = pairs.into_iter().flat_map(|(what, large, small)| {
        meters.map(|(measure, meter)| Row {
            name: format!("{what}-{measure}"),
            unit: "battle",
            meter,
            goal: Goal::TimesCost { must: 12.0, aim: None },
            contenders: vec![
                large.contender("peleja", Role::Subject, 1),
                small.contender("a-tenth", Role::Baseline, 1),
            ],
        })
    });
    rows.collect()
}
