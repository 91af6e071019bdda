//! Mazes like those of the Moving AI benchmarks: corridors of one width, walls one cell thick, and no loops.

pub type Cell = (i32, i32);

pub struct Maze {
    pub side: i32,
    is_floor: Vec<bool>,
}

impl Maze {
    /// Carved by a depth-first walk over square rooms.
    pub fn new(side: i32, corridor: i32) -> Self {
        let mut maze = Self { side, is_floor: vec![false; (side * side) as usize] };
        let mut dice = fastrand::Rng::with_seed(1);
        let pitch = corridor + 1;
        let mut trail = vec![(0, 0)];
        maze.carve((0, 0), (0, 0), corridor);
        while let Some(&(x, y)) = trail.last() {
            let rooms = [(x + pitch, y), (x, y + pitch), (x - pitch, y), (x, y - pitch)];
            let is_new = |&room: &Cell| maze.holds(room) && !maze.is_floor(room);
            match dice.choice(rooms.into_iter().filter(is_new).collect::<Vec<_>>()) {
                Some(room) => {
                    maze.carve((x, y), room, corridor);
                    trail.push(room);
                }
                None => drop(trail.pop()),
            }
        }
        maze
    }

    fn carve(&mut self, from: Cell, to: Cell, corridor: i32) {
        let span = |from: i32, to: i32| from.min(to)..(from.max(to) + corridor).min(self.side);
        for y in span(from.1, to.1) {
            span(from.0, to.0).for_each(|x| self.is_floor[(y * self.side + x) as usize] = true);
        }
    }

    fn holds(&self, (x, y): Cell) -> bool {
        (0..self.side).contains(&x) && (0..self.side).contains(&y)
    }

    pub fn is_floor(&self, cell: Cell) -> bool {
        self.holds(cell) && self.is_floor[(cell.1 * self.side + cell.0) as usize]
    }

    /// A floor cell whose column and row are both in `within`.
    pub fn draw(&self, dice: &mut fastrand::Rng, within: std::ops::Range<i32>) -> Cell {
        loop {
            let cell = (dice.i32(within.clone()), dice.i32(within.clone()));
            if self.is_floor(cell) {
                return cell;
            }
        }
    }

    pub fn rows(&self) -> Vec<String> {
        let row = |cells: &[bool]| cells.iter().map(|&is_floor| if is_floor { '.' } else { '#' }).collect();
        self.is_floor.chunks(self.side as usize).map(row).collect()
    }
}
