//! Who wins.

use peleja_lab::{Simulation, TeamResult};

use super::headline::{Headline, Headlined, listed};
use super::players::whose_play;
use super::undecided::Undecided;
use crate::lab::figures::{counted, percent};
use crate::language::say;

impl Headlined for Simulation {
    fn headline(&self) -> Headline {
        if let Some(party) = self.teams.first().filter(|_| !self.battles.is_empty() && self.runs > 0) {
            return of_a_campaign(self, party);
        }
        let battles = counted(self.runs, "battle");
        let leaders: Vec<_> = self.leaders.iter().filter_map(|name| self.team(name)).collect();
        let alliance_of = |team: &str| self.alliances.iter().find(|alliance| alliance[0] == team);
        let side = |team: &str| alliance_of(team).map_or(team.to_owned(), |alliance| alliance.join(" + "));
        let found = match leaders[..] {
            _ if self.runs == 0 => Headline::plain(say!("none-played")),
            [] => Headline::plain(say!("sim-nobody", battles)),
            [team] => {
                Headline::stressing(percent(team.rate.win_rate), |rate| match alliance_of(&team.name) {
                    Some(alliance) => say!("sim-allies", rate, battles, teams = listed(alliance)),
                    None => say!("sim-winner", rate, battles, team = team.name),
                })
            }
            [first, .., last] if first.rate.wins == last.rate.wins => {
                let teams = listed(&leaders.iter().map(|team| side(&team.name)).collect::<Vec<_>>());
                Headline::stressing(percent(first.rate.win_rate), |rate| {
                    say!("sim-tied", teams, rate, battles)
                })
            }
            _ => {
                let rates: Vec<_> = leaders
                    .iter()
                    .map(|team| format!("{} ({})", side(&team.name), percent(team.rate.win_rate)))
                    .collect();
                Headline::stressing(say!("sim-within-noise"), |tied| {
                    say!("sim-nearly-tied", tied, battles, teams = listed(&rates))
                })
            }
        };
        Undecided::of([self]).qualify(&say!("of-battles"), found).notes(whose_play(&self.players))
    }
}

fn of_a_campaign(simulation: &Simulation, party: &TeamResult) -> Headline {
    let found = Headline::stressing(percent(party.rate.win_rate), |rate| {
        say!("sim-campaign", rate, team = party.name, campaigns = counted(simulation.runs, "campaign"))
    });
    let deadliest = simulation.deadliest_battle().map(|battle| {
        let share = percent(battle.falls as f64 / simulation.runs as f64);
        say!("sim-deadliest", share, battle = battle.display_name)
    });
    Undecided::of([simulation])
        .qualify(&say!("of-campaigns"), found.notes(deadliest))
        .notes(whose_play(&simulation.players))
}
