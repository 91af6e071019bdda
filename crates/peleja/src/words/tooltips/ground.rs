//! Places, terrains, and formulas about where units stand.

use super::{Writer, phrase, spaced};
use crate::content::model::{Landmark, Place, TerrainDef};
use crate::formula::{Formula, Reading};
use crate::number::Number;

impl Writer<'_> {
    pub fn place(&self, place: &Place) -> String {
        if let Some(name) = place.anywhere_in {
            return phrase!(self, "anywhere-in", region = self.tag(name));
        }
        let mut text = self.landmark(&place.from);
        if let Some((toward, distance)) = &place.toward {
            let (distance, toward) = (self.operand(distance), self.landmark(toward));
            text = phrase!(self, "point-toward", from = text, distance, toward);
        }
        if let Some(offset) = &place.offset {
            text = phrase!(self, "point-offset", from = text, offset = self.pair(offset));
        }
        match &place.scatter {
            Some(radius) => phrase!(self, "point-scattered", from = text, radius = self.operand(radius)),
            None => text,
        }
    }

    fn landmark(&self, landmark: &Landmark) -> String {
        match landmark {
            Landmark::Unit(role) => self.who(*role),
            Landmark::Center => phrase!(self, "the-center"),
            Landmark::Named(name, _) => self.tag(*name),
            Landmark::Coordinates(pair) => self.pair(pair),
        }
    }

    fn pair(&self, [x, y]: &[Formula; 2]) -> String {
        phrase!(self, "coordinates", x = self.value(x), y = self.value(y))
    }

    /// A truth is told as holding or not.
    pub fn reading(&self, reading: Reading, holds: bool) -> String {
        let [who, other] = reading.roles().map(|role| self.who(role));
        match reading {
            Reading::X(_) => phrase!(self, "x-of", who),
            Reading::Y(_) => phrase!(self, "y-of", who),
            Reading::Walked(_) => phrase!(self, "walked-by", who),
            Reading::Cover(..) => phrase!(self, "cover-of", who, other),
            Reading::StandsIn(_, name) => phrase!(self, "stands-in", holds, who, region = self.tag(name)),
            Reading::Sees(..) => phrase!(self, "sees", holds, who, other),
            Reading::Flanks(..) => phrase!(self, "flanks", holds, who, other),
        }
    }

    pub fn terrain(&self, terrain: &TerrainDef) -> Vec<String> {
        let blocked = [
            (terrain.blocks_walking, "blocked-walking"),
            (terrain.blocks_flying, "blocked-flying"),
            (terrain.blocks_sight, "blocked-sight"),
        ];
        let blocked = self.all_of(blocked.into_iter().filter(|it| it.0).map(|it| phrase!(self, it.1)));
        let number = |value: Number| value.text(self.language);
        let clauses = [
            (!blocked.is_empty()).then(|| phrase!(self, "terrain-blocks", blocked)),
            (terrain.cost != Number::ONE).then(|| phrase!(self, "terrain-cost", cost = number(terrain.cost))),
            (terrain.cover > Number::ZERO)
                .then(|| phrase!(self, "terrain-cover", cover = number(terrain.cover))),
            terrain.is_held.then(|| {
                phrase!(self, "terrain-held")
                    + &spaced((!terrain.affects_fliers).then(|| phrase!(self, "unless-flying")))
            }),
        ];
        clauses.into_iter().flatten().collect()
    }
}
