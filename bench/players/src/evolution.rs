//! The peer: online evolution of whole turns, on forks through the public API.
//!
//! A genome is a list of choices for the rest of the team's round. Its playouts go on at random from there, and are scored
//! as the searching player's are.

use fastrand::Rng;
use peleja::{Battle, Choice, Error, Outcome, Progress};

const POPULATION: usize = 20;
const GENES: usize = 8;
/// For each genome in each generation, all on the same luck.
const PLAYOUTS_EACH: u32 = 10;
const FOR_DAMAGE: f64 = 0.1;

#[derive(Clone)]
struct Genome {
    /// Each picks among the legal choices, as a share of their number.
    genes: [f64; GENES],
    total: f64,
    playouts: u32,
}

impl Genome {
    fn new(genes: [f64; GENES]) -> Self {
        Self { genes, total: 0.0, playouts: 0 }
    }

    fn fitness(&self) -> f64 {
        self.total / f64::from(self.playouts.max(1))
    }

    fn pick<'a>(&self, place: usize, choices: &'a [Choice]) -> &'a Choice {
        &choices[(self.genes[place] * choices.len() as f64) as usize]
    }
}

fn enemies_health(battle: &Battle) -> f64 {
    battle.units().filter(|unit| unit.team().index() != 0).map(|unit| unit.health().to_f64()).sum()
}

fn play_out(
    fork: &mut Battle,
    genome: &Genome,
    dice: &mut Rng,
    choices: &mut Vec<Choice>,
) -> Result<f64, Error> {
    let round = fork.round();
    let at_first = enemies_health(fork);
    let mut place = 0;
    while let Progress::Waiting(unit) = fork.run_to_decision()? {
        fork.choices(unit, choices)?;
        let is_planned = fork.round() == round && place < GENES;
        let actions = (choices.len() - 1).max(1);
        fork.choose(if is_planned { genome.pick(place, choices) } else { &choices[dice.usize(..actions)] })?;
        place += 1;
    }
    let won = fork.outcome() == Some(Outcome::Win(0));
    Ok(if won { 1.0 } else { FOR_DAMAGE * (1.0 - enemies_health(fork) / at_first) })
}

/// The first choice of the best turn that it finds for the first team.
pub fn decide(battle: &Battle, legal: &[Choice], playouts: u32) -> Result<Choice, Error> {
    let mut dice = Rng::with_seed(battle.steps());
    let mut population: Vec<_> =
        (0..POPULATION).map(|_| Genome::new([(); GENES].map(|()| dice.f64()))).collect();
    let mut fork = battle.fork(0);
    let mut choices = Vec::new();
    let generations = (playouts / PLAYOUTS_EACH / POPULATION as u32).max(1);
    for generation in 0..generations {
        for genome in &mut population {
            for salt in (generation * PLAYOUTS_EACH..).take(PLAYOUTS_EACH as usize).map(u64::from) {
                battle.fork_into(&mut fork, salt);
                genome.total += play_out(&mut fork, genome, &mut Rng::with_seed(salt), &mut choices)?;
                genome.playouts += 1;
            }
        }
        // One lucky generation is not enough to lead.
        let assured = |genome: &Genome| genome.fitness() * (1.0 - f64::from(genome.playouts).sqrt().recip());
        population.sort_by(|one, other| assured(other).total_cmp(&assured(one)));
        for place in POPULATION / 2..POPULATION {
            let parents = [(); 2].map(|()| population[dice.usize(..POPULATION / 2)].genes);
            let gene =
                |at: usize| if dice.usize(..4) == 0 { dice.f64() } else { parents[dice.usize(..2)][at] };
            population[place] = Genome::new(std::array::from_fn(gene));
        }
    }
    Ok(population[0].pick(0, legal).clone())
}
