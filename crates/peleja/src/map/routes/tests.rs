use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::*;

/// A grid of costs, in which nothing stops sight.
#[derive(Clone)]
struct Grid {
    width: usize,
    costs: Vec<Cost>,
}

impl Land for Grid {
    fn sees(&self, _: Point, _: Point) -> bool {
        true
    }

    fn lets_through(&self, _: Point, _: Point) -> bool {
        true
    }
}

impl Grid {
    fn of(rows: &[&str]) -> Self {
        let costs = rows.iter().flat_map(|row| row.chars()).map(|cell| if cell == '#' { 0 } else { 100 });
        Self { width: rows[0].len(), costs: costs.collect() }
    }

    /// Walls and, for odd seeds, patches of other costs.
    fn drawn(seed: u64) -> Self {
        let mut dice = fastrand::Rng::with_seed(seed);
        let (width, height) = (dice.usize(4..28), dice.usize(4..28));
        let mut costs = vec![100; width * height];
        let longest = dice.usize(1..7);
        for _ in 0..dice.usize(..width * height / (2 * longest + 1)) {
            let cost = if seed.is_multiple_of(2) { 0 } else { [0, 0, 50, 300][dice.usize(..4)] };
            let (left, top) = (dice.usize(..width), dice.usize(..height));
            for y in top..(top + dice.usize(1..=longest)).min(height) {
                costs[y * width..][left..(left + dice.usize(1..=longest)).min(width)].fill(cost);
            }
        }
        Self { width, costs }
    }

    fn router(&self, radius: Number, buildings: &[Building]) -> Router {
        let extent = [self.width, self.costs.len() / self.width];
        Router::new(extent, Router::size_of(radius), |x, y| self.costs[y * self.width + x], buildings)
    }

    fn cost(&self, x: i64, y: i64) -> u64 {
        let is_inside = (0..self.width as i64).contains(&x) && y >= 0;
        is_inside
            .then(|| self.costs.get(y as usize * self.width + x as usize))
            .flatten()
            .map_or(0, |&cost| cost.into())
    }

    fn floor(&self) -> Vec<[i64; 2]> {
        let open = (0..self.costs.len()).filter(|&cell| self.costs[cell] > 0);
        open.map(|cell| [(cell % self.width) as i64, (cell / self.width) as i64]).collect()
    }

    /// By Dijkstra's search over every cell.
    fn least_effort(&self, from: [i64; 2], to: [i64; 2]) -> Option<Effort> {
        let mut seen = std::collections::BTreeSet::new();
        let mut frontier = BinaryHeap::from([Reverse((0, from))]);
        while let Some(Reverse((effort, [x, y]))) = frontier.pop() {
            if [x, y] == to {
                return Some(effort);
            } else if !seen.insert([x, y]) {
                continue;
            }
            for next in (0..9).map(|way| [x + way % 3 - 1, y + way / 3 - 1]) {
                if self.cost(next[0], next[1]) * self.cost(x, next[1]) * self.cost(next[0], y) > 0 {
                    let step = grid_length([x, y], next) * (self.cost(x, y) + self.cost(next[0], next[1]));
                    frontier.push(Reverse((effort + step, next)));
                }
            }
        }
        None
    }

    /// The points of the whole route.
    fn walk(&self, router: &mut Router, trip: Trip) -> Option<Vec<Point>> {
        Some([vec![trip.from], router.route(&trip, self)?].concat())
    }

    /// The effort of a route, from a thousand samples of each leg, at none of which the body is in a wall.
    fn effort_along(&self, points: &[Point], radius: Number) -> u64 {
        let cell = |at: i64| (at + HALF).div_euclid(SCALE);
        let reach = (radius.0 - 10).max(0);
        let mut effort = 0;
        for leg in points.windows(2) {
            let mut costs = 0;
            for sample in 0..1_000 {
                let at = leg[0].toward(leg[1], Number(2 * sample + 1), Number(2_000));
                for y in cell(at.y.0 - reach)..=cell(at.y.0 + reach) {
                    for x in cell(at.x.0 - reach)..=cell(at.x.0 + reach) {
                        assert!(self.cost(x, y) > 0, "{leg:?} touches the wall at {x}, {y}");
                    }
                }
                costs += self.cost(cell(at.x.0), cell(at.y.0));
            }
            effort += effort_of(leg[0], leg[1], 1) * costs / 1_000;
        }
        effort
    }
}

fn point([x, y]: [i64; 2]) -> Point {
    Point { x: Number(x * SCALE), y: Number(y * SCALE) }
}

fn trip(from: Point, goal: Point, radius: Number) -> Trip {
    Trip { from, radius, goal, reach: Number::ZERO, building: None, luck: 1 }
}

/// Pairs of floor cells on drawn grids.
fn for_drawn_trips(grids: u64, mut check: impl FnMut(&Grid, &mut Router, [i64; 2], [i64; 2])) {
    for seed in 0..grids {
        let grid = Grid::drawn(seed);
        let mut router = grid.router(Number::ZERO, &[]);
        let floor = grid.floor();
        let mut dice = fastrand::Rng::with_seed(seed);
        for _ in 0..floor.len().min(8) {
            check(&grid, &mut router, floor[dice.usize(..floor.len())], floor[dice.usize(..floor.len())]);
        }
    }
}

#[test]
fn the_least_effort_is_that_of_a_search_over_every_cell() {
    for_drawn_trips(150, |grid, router, from, to| {
        let trip = trip(point(from), point(to), Number::ZERO);
        let expected = grid.least_effort(from, to);
        assert_eq!(router.has_route(&trip, grid), expected.is_some());
        if let Some(start) = router.find_ends(&trip, grid).filter(|_| from != to) {
            assert_eq!(router.first_turn(&trip, start).map(|found| found.0), expected, "{from:?} to {to:?}");
        }
    });
}

#[test]
fn a_route_touches_no_wall_and_takes_no_more_effort_than_the_best_on_the_grid() {
    for_drawn_trips(100, |grid, router, from, to| {
        let radius = Number(HALF * (from[0] % 3) / 2);
        let route = grid.walk(router, trip(point(from), point(to), radius));
        let least = grid.least_effort(from, to);
        assert_eq!(route.is_some(), least.is_some());
        if let Some((route, least)) = route.zip(least) {
            assert!(grid.effort_along(&route, radius) * 1_000 <= least * 1_005, "{route:?}");
        }
    });
}

#[test]
fn what_a_router_has_worked_out_before_changes_no_route() {
    for_drawn_trips(100, |grid, router, from, to| {
        let trip = trip(point(from).offset(123_456, -HALF / 2), point(to), Number(200_000));
        assert_eq!(grid.walk(router, trip), grid.walk(&mut router.clone(), trip));
    });
}

#[test]
fn on_a_mirrored_grid_the_routes_that_luck_can_give_are_mirrored() {
    for_drawn_trips(40, |grid, _, from, to| {
        let mut mirror = grid.clone();
        mirror.costs.chunks_mut(grid.width).for_each(<[Cost]>::reverse);
        let flip = |at: Point| Point { x: Number((grid.width as i64 - 1) * SCALE - at.x.0), ..at };
        let radius = Number(from[0] % 3 * 400_000);
        let first_legs = |grid: &Grid, turn: &dyn Fn(Point) -> Point| {
            let mut router = grid.router(radius, &[]);
            let trip = trip(turn(point(from)), turn(point(to)), radius);
            let legs = (0..64).filter_map(|luck| router.first_leg(&Trip { luck: mix(luck), ..trip }, grid));
            legs.map(|leg| turn(leg.to)).map(|to| (to.x, to.y)).collect::<std::collections::BTreeSet<_>>()
        };
        assert_eq!(first_legs(grid, &|at| at), first_legs(&mirror, &flip));
    });
}

#[test]
fn a_body_passes_the_nearest_gap_that_is_as_wide_as_it() {
    let grid = Grid::of(&[
        "...............",
        "...............",
        "...............",
        "#.###..###...##",
        "...............",
        "...............",
        "...............",
    ]);
    for (radius, gap) in
        [(500_000, Some(1..2)), (750_000, Some(5..7)), (1_000_000, Some(5..7)), (1_500_000, Some(10..13))]
    {
        let radius = Number(radius);
        let route = grid.walk(&mut grid.router(radius, &[]), trip(point([1, 1]), point([1, 5]), radius));
        let widest = route.as_ref().and_then(|route| route.iter().map(|at| at.x.0 / SCALE).max());
        assert!(gap.zip(widest).is_some_and(|(gap, widest)| gap.contains(&widest)), "{radius}: {route:?}");
        grid.effort_along(&route.unwrap_or_default(), radius);
    }
    let radius = Number(1_600_000);
    assert!(!grid.router(radius, &[]).has_route(&trip(point([1, 1]), point([1, 5]), radius), &grid));
}

#[test]
fn a_building_closes_a_gap_and_can_itself_be_reached() {
    let grid = Grid::of(&[".......", ".......", "###.###", ".......", "......."]);
    let tower = Building { at: point([3, 2]), radius: Number(HALF) };
    let radius = Number(300_000);
    let mut router = grid.router(radius, &[tower]);
    assert!(!router.has_route(&trip(point([0, 0]), point([0, 4]), radius), &grid));
    let assault =
        Trip { reach: Number(801_000), building: Some(tower), ..trip(point([0, 1]), tower.at, radius) };
    assert!(grid.walk(&mut router, assault).is_some());
}

#[test]
fn a_shoved_body_slides_along_a_wall() {
    let router = Grid::of(&["...", "###"]).router(Number::ZERO, &[]);
    assert_eq!(router.slide(point([0, 0]), point([1, 1]), Number(HALF)), point([1, 0]));
}

#[test]
fn a_body_of_any_size_that_has_a_route_arrives_from_anywhere() {
    for_drawn_trips(150, |grid, _, from, to| {
        let mut dice = fastrand::Rng::with_seed(mix((from[0] * 31 + to[1]) as u64 + grid.costs.len() as u64));
        let mut near =
            |cell| point(cell).offset(dice.i64(-5..=5) * SCALE / 10, dice.i64(-5..=5) * SCALE / 10);
        let (from, to, tower) = (near(from), near(to), near([4, 3]));
        let [radius, own, other, range] = [(); 4].map(|()| Number(dice.i64(0..14) * SCALE / 10));
        let building = dice.bool().then_some(Building { at: to, radius: own });
        let buildings: Vec<_> = building.into_iter().chain([Building { at: tower, radius: other }]).collect();
        let reach = Number(range.0 + building.map_or(0, |_| radius.0 + own.0));
        let trip = Trip { reach, building, ..trip(from, to, radius) };
        let mut router = grid.router(radius, &buildings);
        assert_eq!(router.has_route(&trip, grid), router.route(&trip, grid).is_some(), "{trip:?}");
    });
}

#[test]
fn corners_that_are_far_apart_are_linked() {
    for width in [257, 258, 259, 600] {
        let rows = [
            ".".repeat(width),
            format!(".{}.", "#".repeat(width - 2)),
            format!(".{}.", "#".repeat(width - 2)),
        ];
        let grid = Grid::of(&rows.each_ref().map(String::as_str));
        let last = width as i64 - 1;
        let route = grid
            .walk(&mut grid.router(Number::ZERO, &[]), trip(point([0, 2]), point([last, 2]), Number::ZERO));
        assert_eq!(route, Some([[0, 2], [0, 0], [last, 0], [last, 2]].map(point).into()));
    }
}
