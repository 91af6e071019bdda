//! The least effort from any corner to one goal, by way of the hierarchy.

use super::corners::{Effort, Graph, Link};
use super::fields::{Fields, UNREACHED};
use super::lattice::Node;

/// What is known of a place in the hierarchy.
#[derive(Clone, Copy, Debug, Default)]
struct Note {
    /// The goal that it is for, or one more once the effort is the least. Until then it is that of going only down.
    edition: u64,
    effort: Effort,
}

#[derive(Debug, Default)]
pub(super) struct Efforts {
    /// Goes up by two with each goal, so that no note has to be wiped.
    edition: u64,
    notes: Vec<Note>,
    climbing: Vec<usize>,
    /// Where the climb from the goal reaches the core.
    gates: Vec<Link>,
    fields: Fields,
}

impl Efforts {
    pub fn clear(&mut self) {
        self.fields.clear();
    }

    /// Makes the nearest of some nodes the goal. `links` are theirs.
    pub fn aim(&mut self, graph: &Graph, goal: &[Node], links: &[Link], asker: Node) {
        let hierarchy = &graph.hierarchy;
        self.edition += 2;
        self.notes.resize(graph.corners.len(), Note::default());
        self.gates.clear();
        links.iter().for_each(|link| self.offer(graph, hierarchy.places[link.corner] as usize, link.effort));
        while let Some(lowest) = (0..self.climbing.len()).min_by_key(|&at| self.climbing[at]) {
            let place = self.climbing.swap_remove(lowest);
            let effort = self.notes[place].effort;
            hierarchy
                .links_of(place)
                .iter()
                .for_each(|link| self.offer(graph, link.corner, effort + link.effort));
        }
        self.gates.iter_mut().for_each(|gate| gate.effort = self.notes[gate.corner].effort);
        self.fields.aim(graph, goal, &self.gates, asker);
    }

    #[cfg_attr(for_speed, inline(always))]
    fn offer(&mut self, graph: &Graph, place: usize, effort: Effort) {
        let note = &mut self.notes[place];
        if note.edition == self.edition {
            return note.effort = note.effort.min(effort);
        }
        *note = Note { edition: self.edition, effort };
        if place < graph.hierarchy.first_of_core {
            self.climbing.push(place);
        } else {
            self.gates.push(Link { corner: place, effort });
        }
    }

    /// The least effort from a corner to the goal, unless that is more than `most`.
    #[inline]
    pub fn effort_from(&mut self, graph: &Graph, corner: usize, most: Option<Effort>) -> Option<Effort> {
        let place = graph.hierarchy.places[corner] as usize;
        if place >= graph.hierarchy.first_of_core {
            return self.fields.effort_from(graph, place, most);
        }
        Some(self.least(graph, place)).filter(|&effort| effort <= most.unwrap_or(UNREACHED - 1))
    }

    #[cfg_attr(for_speed, inline(always))]
    fn least(&mut self, graph: &Graph, place: usize) -> Effort {
        let note = self.notes[place];
        if note.edition > self.edition { note.effort } else { self.work_out(graph, place) }
    }

    fn work_out(&mut self, graph: &Graph, place: usize) -> Effort {
        let note = self.notes[place];
        let mut effort = if note.edition == self.edition { note.effort } else { UNREACHED };
        if place >= graph.hierarchy.first_of_core {
            effort = self.fields.effort_from(graph, place, None).unwrap_or(UNREACHED);
        } else {
            for link in graph.hierarchy.links_of(place) {
                effort = effort.min(link.effort + self.least(graph, link.corner));
            }
        }
        self.notes[place] = Note { edition: self.edition + 1, effort };
        effort
    }
}
