//! What all the episodes of one environment have in common.

use peleja::{Battle, Content, Control, Detail};
use peleja_shared::{Error, Result};

use super::actions::Actions;
use super::cast::Cast;
use super::columns::Columns;
use super::slots::Slots;
use crate::lab::player_named;

const USUAL_NEWCOMERS: usize = 16;
const MOST_NEWCOMERS: usize = 10_000;
/// Of actions, and of columns.
const MOST_IN_A_SPACE: usize = 10_000_000;

/// The keywords of `peleja.env`, as its `Options` has them.
#[derive(pyo3::FromPyObject)]
pub struct Options {
    newcomers: Option<usize>,
    pub every_cell: bool,
    decision_seconds: f64,
    pub max_steps: u64,
}

pub struct Game {
    /// As it is set up.
    pub battle: Battle,
    /// The team of each agent.
    pub agents: Vec<usize>,
    pub controls: Vec<(String, Control)>,
    pub options: Options,
    pub ticks_between_decisions: u64,
    pub cast: Cast,
    pub slots: Slots,
    pub actions: Actions,
    pub columns: Columns,
}

impl Game {
    /// The team of a player is `None` if it is for all that are no agent's.
    pub fn new(
        content: &Content,
        agents: Option<Vec<String>>,
        players: &[(Option<String>, String)],
        options: Options,
    ) -> Result<Self> {
        let mut battle = Battle::new(content, content.seed())?;
        let cast = Cast::of(&battle)?;
        let agents = places_of(&battle, agents.as_ref().unwrap_or(&cast.teams))?;
        let controls = controls(&battle, &cast, &agents, players)?;
        if !(options.decision_seconds.is_finite() && options.decision_seconds > 0.0) {
            return Err(Error::invalid("decision_seconds must be more than 0"));
        } else if options.max_steps == 0 {
            return Err(Error::invalid("max_steps must be at least 1"));
        } else if options.newcomers > Some(MOST_NEWCOMERS) {
            return Err(Error::invalid(format!("newcomers must be at most {MOST_NEWCOMERS}")));
        }
        let ticks = (options.decision_seconds * f64::from(content.tick_rate())).round().max(1.0);
        let usual_newcomers = if cast.has_summons { USUAL_NEWCOMERS } else { 0 };
        let slots = Slots::new(&cast, options.newcomers.unwrap_or(usual_newcomers));
        let (actions, columns) = (Actions::new(&battle, &cast, &slots), Columns::new(&cast, &slots));
        if actions.len.max(columns.len) > MOST_IN_A_SPACE {
            return Err(Error::invalid(format!(
                "this scenario needs {} actions and {} columns, and the most of either is {MOST_IN_A_SPACE}",
                actions.len, columns.len
            )));
        }
        battle.set_detail(Detail::Off);
        battle.expect_many_resets();
        let ticks_between_decisions = ticks as u64;
        Ok(Self { battle, agents, controls, options, ticks_between_decisions, cast, slots, actions, columns })
    }
}

fn places_of(battle: &Battle, teams: &[String]) -> Result<Vec<usize>> {
    let mut places = Vec::new();
    for team in teams {
        let place: usize = battle.place_of_team(team)?.into();
        if places.contains(&place) {
            return Err(Error::invalid(format!("teams names {team:?} twice")));
        }
        places.push(place);
    }
    if places.is_empty() { Err(Error::invalid("teams must name at least one team")) } else { Ok(places) }
}

fn controls(
    battle: &Battle,
    cast: &Cast,
    agents: &[usize],
    players: &[(Option<String>, String)],
) -> Result<Vec<(String, Control)>> {
    let mut controls = vec![Control::Tactics; cast.teams.len()];
    for (team, player) in players {
        let player = player_named(player)?;
        let Some(team) = team else {
            controls.fill(player);
            continue;
        };
        let place: usize = battle.place_of_team(team)?.into();
        if agents.contains(&place) {
            return Err(Error::invalid(format!(
                "the team {team:?} is an agent's, so it cannot have a player"
            )));
        }
        controls[place] = player;
    }
    agents.iter().for_each(|&team| controls[team] = Control::Host);
    Ok(cast.teams.iter().cloned().zip(controls).filter(|it| it.1 != Control::Tactics).collect())
}
