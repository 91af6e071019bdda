//! Setting two contenders against each other.

use peleja::{Content, Mode, Number, Point, Section};
use serde_json::{Value, json};

use super::contenders::Contenders;
use super::seats::Seat;
use crate::axis::changed;
use crate::scale::ONE;
use crate::wording::wording;
use crate::{Error, Players, sides};

/// Between the two sides, where the file suggests nothing.
const USUAL_DISTANCE: i128 = 10 * ONE;
/// Between the units of a `count`, which stand abreast.
const SPACING: i128 = 2 * ONE;

/// The results grow with the square of this.
const MOST_CONTENDERS: usize = 300;

/// In millionths.
type Vector = [i128; 2];

/// A contender's team entries, as they stand around `[0, 0]` when facing east.
pub(super) struct Formation {
    pub name: String,
    pub display_name: String,
    /// Its own name, and then those of its allies.
    teams: Vec<String>,
    ranks: Vec<Rank>,
    is_commander: bool,
}

struct Rank {
    team: String,
    entry: Value,
    at: Vector,
    spacing: Vector,
}

/// Where the two sides of a match stand.
enum Layout<'a> {
    /// Facing each other across open ground, this far apart.
    Lines(i128),
    Seats([Seat<'a>; 2]),
    /// Two squads on a map were placed for each other.
    AsWritten,
}

pub(super) struct Field<'a> {
    content: &'a Content,
    pub formations: Vec<Formation>,
    pub of_squads: bool,
    pub count: u32,
    layout: Layout<'a>,
    mode: Option<Mode>,
}

impl<'a> Field<'a> {
    pub fn new(content: &'a Content, contenders: &Contenders) -> Result<Self, Error> {
        let of_squads =
            contenders.of_squads.unwrap_or(contenders.count.is_none() && content.team_names().count() > 2);
        let (mut formations, distance) = match (of_squads, contenders.count) {
            (true, Some(_)) => {
                return Err(Error::Invalid(wording!("count-of-squads")));
            }
            (true, None) => squads(content),
            (false, Some(0)) => return Err(Error::Invalid(wording!("count-of-zero"))),
            (false, count) => (units(content, count.unwrap_or(1)), USUAL_DISTANCE),
        };
        let seats = Seat::both(content);
        let is_led = seats.as_ref().is_some_and(|seats| seats.iter().all(|seat| seat.commander().is_some()));
        let commanders = formations.iter().filter(|formation| formation.is_commander).count();
        if is_led && commanders > 1 && contenders.names.is_empty() && contenders.count.is_none() {
            formations.retain(|formation| formation.is_commander);
        }
        let formations = chosen(formations, &contenders.names, if of_squads { "team" } else { "unit" })?;
        let are_commanders = is_led && formations.iter().all(|formation| formation.is_commander);
        let has_map = content.written_map_places().is_some();
        let layout = match seats.filter(|_| has_map || are_commanders) {
            Some(_) if contenders.distance.is_some() => {
                return Err(Error::Invalid(wording!("fixed-distance")));
            }
            Some(_) if of_squads && content.sides().len() == 2 => Layout::AsWritten,
            Some(seats) => {
                seats.iter().try_for_each(Seat::check)?;
                Layout::Seats(seats)
            }
            None if has_map => {
                return Err(Error::Invalid(wording!("two-sides")));
            }
            None => match contenders.distance.map_or(distance, |distance| distance.millionths().into()) {
                ..0 => return Err(Error::Invalid(wording!("negative-distance"))),
                distance => Layout::Lines(distance),
            },
        };
        let mut field = Self {
            content,
            formations,
            of_squads,
            count: contenders.count.unwrap_or(1),
            layout,
            mode: contenders.mode,
        };
        // A file with no teams may or may not have a mode, and only loading it with teams tells.
        if field.mode.or(content.mode()).is_none() && field.content_with(&field.overrides(0, 1)).is_err() {
            field.mode = Some(Mode::Turns);
        }
        Ok(field)
    }

    /// The players by contender. Where units contend, a team's player gets the units that the team fields.
    pub fn players(&self, given: &Players) -> Result<Players, Error> {
        let teams = self.formations.iter().flat_map(|formation| &formation.teams);
        let contenders: Vec<_> = teams.map(String::as_str).collect();
        let fielded: Vec<_> = self
            .content
            .team_entries()
            .map(|entry| (entry.team(), entry.definition().id()))
            .filter(|(team, unit)| !self.of_squads && contenders.contains(unit) && !contenders.contains(team))
            .collect();
        let mut names: Vec<_> = fielded.iter().map(|(team, _)| *team).collect();
        names.dedup();
        given.check_among(&[contenders, names].concat())?;
        let mut players = given.clone();
        for (team, unit) in fielded.into_iter().filter(|(_, unit)| !given.named().contains_key(*unit)) {
            let Some(&player) = given.named().get(team) else { continue };
            if players.named().get(unit).is_some_and(|&other| other != player) {
                return Err(Error::Invalid(wording!("mixed-players", unit = format!("{unit:?}"))));
            }
            players = players.team(unit, player);
        }
        Ok(players)
    }

    pub fn content_with(&self, overrides: &[(String, String)]) -> Result<Content, Error> {
        changed(self.content, overrides)
    }

    /// The entries of one of a contender's teams, on the first side or the second.
    fn team(&self, formation: &Formation, name: &str, side: usize) -> Value {
        let ranks = formation.ranks.iter().enumerate().filter(|(_, rank)| rank.team == name);
        match &self.layout {
            Layout::Lines(distance) => {
                ranks.map(|(_, rank)| rank.in_line(*distance, [1, -1][side])).collect()
            }
            Layout::AsWritten => ranks.map(|(_, rank)| rank.entry.clone()).collect(),
            Layout::Seats(seats) => {
                let seat = &seats[side];
                let led = formation.is_commander.then(|| seat.led_by(&formation.ranks[0].entry)).flatten();
                led.unwrap_or_else(|| {
                    ranks.map(|(place, rank)| seat.placed(rank.entry.clone(), place)).collect()
                })
            }
        }
    }

    /// Each team of a match, with the scenario's team whose spots and regions it has.
    fn heirs<'s>(&'s self, pair: [&'s Formation; 2]) -> Vec<(&'s str, &'s str)> {
        let mut heirs = Vec::new();
        for (side, formation) in pair.into_iter().enumerate() {
            heirs.extend(formation.teams.iter().enumerate().map(|(place, team)| match &self.layout {
                Layout::Seats(seats) => {
                    (&**team, *seats[side].teams.get(place).unwrap_or(&seats[side].teams[0]))
                }
                _ => (&**team, &**team),
            }));
        }
        heirs
    }

    /// What makes the content a battle of these two: the first in the west or the first seat, and first in unit order.
    pub fn overrides(&self, first: usize, second: usize) -> Vec<(String, String)> {
        let pair = [&self.formations[first], &self.formations[second]];
        let team = |formation, name: &String, side| (name.clone(), self.team(formation, name, side));
        // The results are read from the first two teams, so allies come after both.
        let sides = || pair.into_iter().zip(0..);
        let contenders = sides().map(|(own, side)| team(own, &own.name, side));
        let allies =
            sides().flat_map(|(own, side)| own.teams[1..].iter().map(move |ally| team(own, ally, side)));
        // A map that is set merges with the one that is there, so that one goes first.
        let mut overrides = vec![("teams", Value::Null), ("teams", contenders.chain(allies).collect())];
        overrides.extend(self.mode.map(|mode| ("mode", json!(mode))));
        overrides.extend(self.content.is_endless().then(|| ("ends", json!("last_team"))));
        let overrides = overrides.into_iter().map(|(path, value)| (path.to_owned(), value.to_string()));
        let overrides = overrides.chain(sides::handing_over_the_map(self.content, &self.heirs(pair)));
        sides::between(self.content, pair.map(|side| &side.teams[..]), overrides.collect())
    }
}

impl Rank {
    /// Its entry, in the west if `sign` is 1 and in the east if it is -1.
    fn in_line(&self, distance: i128, sign: i128) -> Value {
        let mut entry = self.entry.clone();
        entry["at"] = point([(self.at[0] - distance / 2) * sign, self.at[1] * sign]);
        if entry.get("count").is_some() {
            entry["spacing"] = point(self.spacing.map(|step| step * sign));
        }
        entry
    }
}

fn point(vector: Vector) -> Value {
    json!(vector.map(|part| Number::from_millionths(part.clamp(i64::MIN.into(), i64::MAX.into()) as i64)))
}

fn chosen(mut formations: Vec<Formation>, names: &[String], what: &str) -> Result<Vec<Formation>, Error> {
    let known = || formations.iter().map(|formation| &*formation.name);
    if let Some(name) = names.iter().find(|name| known().all(|known| known != *name)) {
        return Err(Error::unknown(what, name, known()));
    }
    formations.retain(|formation| names.is_empty() || names.contains(&formation.name));
    if formations.len() < 2 {
        return Err(Error::Invalid(wording!("too-few-contenders", what, contenders = formations.len())));
    } else if formations.len() > MOST_CONTENDERS {
        return Err(Error::Invalid(wording!(
            "too-many-contenders",
            what,
            contenders = formations.len(),
            limit = MOST_CONTENDERS
        )));
    }
    Ok(formations)
}

fn units(content: &Content, count: u32) -> Vec<Formation> {
    let formations = content.definitions(Section::Unit).map(|unit| {
        let entry =
            if count == 1 { json!({"unit": unit.id()}) } else { json!({"unit": unit.id(), "count": count}) };
        let rank = Rank {
            team: unit.id().to_owned(),
            entry,
            at: [0, -SPACING * i128::from(count - 1) / 2],
            spacing: [0, SPACING],
        };
        Formation {
            name: unit.id().to_owned(),
            display_name: unit.display_name().to_owned(),
            teams: vec![unit.id().to_owned()],
            ranks: vec![rank],
            is_commander: unit.is_commander(),
        }
    });
    formations.collect()
}

fn vector(point: Point) -> Vector {
    [point.x.millionths().into(), point.y.millionths().into()]
}

fn less(one: Vector, other: Vector) -> Vector {
    [one[0] - other[0], one[1] - other[1]]
}

fn middle(points: impl Iterator<Item = Vector>) -> Vector {
    let (sum, count) =
        points.fold(([0, 0], 0), |(sum, count), it| ([sum[0] + it[0], sum[1] + it[1]], count + 1));
    sum.map(|part| part / count.max(1))
}

/// `vector` after the quarter turns that bring `facing` nearest to east.
fn turned([x, y]: Vector, facing: Vector) -> Vector {
    match facing {
        [east, north] if east >= north.abs() => [x, y],
        [east, north] if -east >= north.abs() => [-x, -y],
        [_, north] if north > 0 => [y, -x],
        _ => [-y, x],
    }
}

/// An alliance is one squad. Each squad is taken to face the middle of them all. The distance is twice their average distance from there.
fn squads(content: &Content) -> (Vec<Formation>, i128) {
    let sides = content.sides();
    let entries = |side: &[&str]| -> Vec<_> {
        content
            .team_entries()
            .filter(|entry| side.contains(&entry.team()) && entry.units().len() > 0)
            .collect()
    };
    let middle_of = |side: &[&str]| {
        middle(entries(side).iter().flat_map(|entry| entry.units().map(|unit| vector(unit.1))))
    };
    let middles: Vec<_> = sides.iter().map(|side| middle_of(side)).collect();
    let centre = middle(middles.iter().copied());
    let mut formations = Vec::new();
    let mut distances = 0;
    for (side, &own) in sides.iter().zip(&middles) {
        let facing = less(centre, own);
        let [ahead, aside] = turned(facing, facing);
        distances += 2 * ahead;
        // Two squads were placed for each other, so they meet as written. More are brought into line.
        let offset = [0, if middles.len() == 2 { aside } else { 0 }];
        let ranks = entries(side).into_iter().map(|entry| {
            let mut positions = entry.units().map(|unit| turned(less(vector(unit.1), own), facing));
            let first = positions.next().unwrap_or_default();
            let spacing = less(positions.next().unwrap_or(first), first);
            Rank { team: entry.team().to_owned(), entry: entry.to_json(), at: less(first, offset), spacing }
        });
        formations.push(Formation {
            name: side[0].to_owned(),
            display_name: side.join(" + "),
            teams: side.iter().map(|&team| team.to_owned()).collect(),
            ranks: ranks.collect(),
            is_commander: false,
        });
    }
    (formations, if distances == 0 { USUAL_DISTANCE } else { distances / middles.len() as i128 })
}
