//! The least effort from each corner of the core to a goal, worked out only as far as anyone has asked. Corners go by
//! their places in the hierarchy.
//!
//! An answer is the exact least effort, however it was come by. So which fields are kept never changes a route.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use foldhash::HashMap;

use super::corners::{Effort, Graph, Link, grid_length};
use super::lattice::Node;

pub(super) const UNREACHED: Effort = Effort::MAX / 2;
/// A goal with no more links than this is served by the fields of the corners that they lead to. Those also serve
/// every goal nearby, such as a crowd on the move.
const MOST_LINKS_SHARED: usize = 6;
/// Over all the fields that are kept. Past it they are dropped.
const MOST_EFFORTS: usize = 2 << 20;
/// What a field takes besides its efforts, in the same measure.
const OVERHEAD: usize = 64;

/// An A* search outward from the goal that can be taken up again.
#[derive(Debug)]
struct Field {
    /// From the first place of the core on.
    efforts: Vec<Effort>,
    frontier: BinaryHeap<Reverse<(Effort, u32)>>,
    /// Where the first to ask stood. The search leans that way.
    focus: [i64; 2],
}

impl Field {
    fn new(graph: &Graph, seeds: &[Link], asker: Node) -> Self {
        let mut field = Self {
            efforts: vec![UNREACHED; graph.size_of_core()],
            frontier: BinaryHeap::new(),
            focus: graph.lattice.column_and_row(asker),
        };
        seeds.iter().for_each(|seed| field.offer(graph, seed.corner, seed.effort));
        field
    }

    #[inline]
    fn least_to_focus(&self, graph: &Graph, corner: usize) -> Effort {
        let lattice = &graph.lattice;
        grid_length(lattice.column_and_row(graph.node_at_place(corner)), self.focus)
            * 2
            * u64::from(lattice.cheapest)
    }

    #[inline]
    fn offer(&mut self, graph: &Graph, corner: usize, effort: Effort) {
        let known = &mut self.efforts[corner - graph.hierarchy.first_of_core];
        if effort < *known {
            *known = effort;
            self.frontier.push(Reverse((effort + self.least_to_focus(graph, corner), corner as u32)));
        }
    }

    /// The effort from a corner if that is at most `most`, and else anything higher.
    #[inline]
    fn effort_from(&mut self, graph: &Graph, corner: usize, most: Effort) -> Effort {
        let rest = self.least_to_focus(graph, corner);
        let first = graph.hierarchy.first_of_core;
        while let Some(&Reverse((rank, next))) = self.frontier.peek()
            && rank < self.efforts[corner - first].min(most + 1) + rest
        {
            self.frontier.pop();
            let effort = self.efforts[next as usize - first];
            if rank == effort + self.least_to_focus(graph, next as usize) {
                for link in graph.hierarchy.links_of(next as usize) {
                    self.offer(graph, link.corner, effort + link.effort);
                }
            }
        }
        self.efforts[corner - first]
    }
}

#[derive(Debug, Default)]
pub(super) struct Fields {
    all: Vec<Field>,
    /// The place in `all` of the field of each set of nodes.
    places: HashMap<Box<[Node]>, usize>,
    first_goal: Vec<Node>,
    /// The fields that serve the present goal, each with the effort from its end to the goal.
    serving: Vec<(usize, Effort)>,
}

impl Fields {
    pub fn clear(&mut self) {
        self.all.clear();
        self.places.clear();
    }

    /// Makes the nearest of some nodes the goal. `links` lead from them to the core.
    pub fn aim(&mut self, graph: &Graph, goal: &[Node], links: &[Link], asker: Node) {
        self.serving.clear();
        if links.is_empty() {
            return;
        } else if self.all.len() * (graph.size_of_core() + OVERHEAD) > MOST_EFFORTS {
            self.clear();
        }
        if self.all.is_empty() {
            goal.clone_into(&mut self.first_goal);
        }
        // One search is enough for a goal that may turn out the only one.
        if links.len() > MOST_LINKS_SHARED || self.first_goal == goal {
            return self.serve(graph, goal, links, asker, 0);
        }
        for &link in links {
            self.serve(
                graph,
                &[graph.node_at_place(link.corner)],
                &[Link { effort: 0, ..link }],
                asker,
                link.effort,
            );
        }
    }

    fn serve(&mut self, graph: &Graph, nodes: &[Node], seeds: &[Link], asker: Node, rest: Effort) {
        let place = self.places.get(nodes).copied().unwrap_or_else(|| {
            self.places.insert(nodes.into(), self.all.len());
            self.all.push(Field::new(graph, seeds, asker));
            self.all.len() - 1
        });
        self.serving.push((place, rest));
    }

    /// The least effort from a corner to the goal, unless that is more than `most`.
    #[inline]
    pub fn effort_from(&mut self, graph: &Graph, corner: usize, most: Option<Effort>) -> Option<Effort> {
        let mut most = most.unwrap_or(UNREACHED - 1);
        let mut least = None;
        for &(place, rest) in &self.serving {
            let Some(allowed) = most.checked_sub(rest) else { continue };
            let effort = self.all[place].effort_from(graph, corner, allowed);
            if effort <= allowed {
                most = effort + rest;
                least = Some(most);
            }
        }
        least
    }
}
