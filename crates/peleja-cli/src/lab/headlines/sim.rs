//! Who wins.

use peleja_lab::{Simulation, TeamResult};

use super::headline::{Headline, Headlined, listed};
use super::players::whose_play;
use super::undecided::Undecided;
use crate::lab::figures::{counted, percent};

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
            _ if self.runs == 0 => Headline::plain("No battle was played."),
            [] => Headline::plain(format!("No team wins any of {battles}.")),
            [team] => Headline::stressing(
                match alliance_of(&team.name) {
                    Some(alliance) => format!("The allied teams {} win ", listed(alliance, "and")),
                    None => format!("Team {} wins ", team.name),
                },
                percent(team.rate.win_rate),
                format!(" of {battles}."),
            ),
            [first, .., last] if first.rate.wins == last.rate.wins => Headline::stressing(
                format!(
                    "Teams {} are tied: each wins ",
                    listed(&leaders.iter().map(|team| side(&team.name)).collect::<Vec<_>>(), "and")
                ),
                percent(first.rate.win_rate),
                format!(" of {battles}."),
            ),
            _ => {
                let rates: Vec<_> = leaders
                    .iter()
                    .map(|team| format!("{} ({})", side(&team.name), percent(team.rate.win_rate)))
                    .collect();
                Headline::stressing(
                    format!("Teams {} are ", listed(&rates, "and")),
                    "tied within noise",
                    format!(", in {battles}."),
                )
            }
        };
        Undecided::of([self]).qualify("the battles", found).notes(whose_play(&self.players))
    }
}

fn of_a_campaign(simulation: &Simulation, party: &TeamResult) -> Headline {
    let found = Headline::stressing(
        format!("Team {} finishes ", party.name),
        percent(party.rate.win_rate),
        format!(" of {}.", counted(simulation.runs, "campaign")),
    );
    let deadliest = simulation.deadliest_battle().map(|battle| {
        let share = percent(battle.falls as f64 / simulation.runs as f64);
        format!("It falls most often at {}, in {share} of them.", battle.display_name)
    });
    Undecided::of([simulation])
        .qualify("the campaigns", found.notes(deadliest))
        .notes(whose_play(&simulation.players))
}
