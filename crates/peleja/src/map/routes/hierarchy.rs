//! The corners in an order, in which each is passed by: its neighbours are linked straight to each other instead.
//!
//! A shortest route then climbs the order from both of its ends, so only a few corners are looked at. A corner is passed
//! by only if that adds no links, which takes corridors and dead ends away whole. The corners of open ground are left
//! as the core, which has to be searched. This is a contraction hierarchy, stopped before it gets dear.

use super::corners::Link;

/// Checking a corner takes the cube of this.
const MOST_NEIGHBOURS: usize = 8;
/// No two neighbours go in one round, so a climb takes no more steps than there were rounds.
const MOST_ROUNDS: u32 = 96;

#[derive(Debug, Default)]
pub(super) struct Hierarchy {
    /// Each corner's place in the order, and the corner at each place. The core is last.
    pub places: Vec<u32>,
    pub corners: Vec<u32>,
    pub first_of_core: usize,
    first_link: Vec<u32>,
    /// They lead to places: later ones, or any of the core's from the core.
    links: Vec<Link>,
}

impl Hierarchy {
    /// `links` has those of each corner.
    pub fn new(mut links: Vec<Vec<Link>>) -> Self {
        let mut corners = Vec::with_capacity(links.len());
        // The round in which each last lost a neighbour, which earns it another look in the next.
        let mut touched = vec![0; links.len()];
        let mut waiting: Vec<usize> = (0..links.len()).collect();
        for round in 1..=MOST_ROUNDS {
            for corner in std::mem::take(&mut waiting) {
                if touched[corner] == round || !is_worth_passing(&links, corner) {
                    continue;
                }
                pass_by(&mut links, corner);
                corners.push(corner as u32);
                for link in &links[corner] {
                    if std::mem::replace(&mut touched[link.corner], round) != round {
                        waiting.push(link.corner);
                    }
                }
            }
        }
        let first_of_core = corners.len();
        let mut places = vec![u32::MAX; links.len()];
        (0..).zip(&corners).for_each(|(place, &corner)| places[corner as usize] = place);
        for (corner, place) in (0..).zip(&mut places).filter(|(_, place)| **place == u32::MAX) {
            *place = corners.len() as u32;
            corners.push(corner);
        }
        let (mut first_link, mut placed) = (vec![0], Vec::new());
        for own in corners.iter().map(|&corner| &links[corner as usize]) {
            placed.extend(own.iter().map(|&link| Link { corner: places[link.corner] as usize, ..link }));
            first_link.push(placed.len() as u32);
        }
        placed.shrink_to_fit();
        Self { places, corners, first_of_core, first_link, links: placed }
    }

    #[cfg_attr(for_speed, inline(always))]
    pub fn links_of(&self, place: usize) -> &[Link] {
        &self.links[self.first_link[place] as usize..self.first_link[place + 1] as usize]
    }
}

/// Whether it would add no more links than it takes away.
fn is_worth_passing(links: &[Vec<Link>], corner: usize) -> bool {
    let own = &links[corner];
    let pairs = (0..own.len()).flat_map(|one| (0..one).map(move |other| (one, other)));
    let mut unlinked = pairs
        .filter(|&(one, other)| links[own[one].corner].iter().all(|link| link.corner != own[other].corner));
    own.len() <= 3 || (own.len() <= MOST_NEIGHBOURS && unlinked.nth(own.len()).is_none())
}

/// The corner keeps its own links.
fn pass_by(links: &mut [Vec<Link>], corner: usize) {
    let own = std::mem::take(&mut links[corner]);
    for from in &own {
        let theirs = &mut links[from.corner];
        theirs.retain(|link| link.corner != corner);
        for to in own.iter().filter(|to| to.corner != from.corner) {
            let effort = from.effort + to.effort;
            match theirs.iter_mut().find(|link| link.corner == to.corner) {
                Some(link) => link.effort = link.effort.min(effort),
                None => theirs.push(Link { effort, ..*to }),
            }
        }
    }
    links[corner] = own;
}

#[cfg(test)]
mod tests {
    use super::*;

    fn graph(corners: usize, edges: impl Iterator<Item = (usize, usize)>) -> Hierarchy {
        let mut links = vec![Vec::new(); corners];
        for (one, other) in edges {
            links[one].push(Link { corner: other, effort: 1 });
            links[other].push(Link { corner: one, effort: 1 });
        }
        Hierarchy::new(links)
    }

    #[test]
    fn a_maze_with_no_loops_leaves_no_core_and_short_climbs() {
        let mut luck = fastrand::Rng::with_seed(1);
        let maze = graph(5000, (1..5000).map(|corner| (corner, corner - luck.usize(1..=corner.min(3)))));
        assert_eq!(maze.first_of_core, 5000);
        let mut climbs = vec![0; 5000];
        for place in (0..5000).rev() {
            assert!(maze.links_of(place).iter().all(|link| link.corner > place));
            climbs[place] =
                maze.links_of(place).iter().map(|link| climbs[link.corner] + 1).max().unwrap_or(0);
        }
        assert!(climbs.into_iter().max() < Some(MOST_ROUNDS));
    }

    #[test]
    fn open_ground_is_left_as_the_core() {
        let all_pairs = (0..20).flat_map(|one| (0..one).map(move |other| (one, other)));
        assert_eq!(graph(20, all_pairs).first_of_core, 0);
    }
}
