/** Where a map's cells lie on paper, on which neighbours are 1 apart and y runs down. */

import type { Point } from "../recording/unit";

export type Grid = "square" | "hex" | "hex_even_rows" | "hex_odd_columns" | "hex_even_columns";
/** The least x and y, and then the greatest. */
export type Box = [number, number, number, number];

/** From one line of hexes to the next. */
const HEX_LINE = Math.sqrt(3) / 2;
/** From the middle of a hex to a corner. */
const HEX_REACH = 1 / Math.sqrt(3);

export function columnName(x: number): string {
  return (x < 26 ? "" : columnName(Math.floor(x / 26) - 1)) + String.fromCharCode(97 + (x % 26));
}

export function cellName({ x, y }: Point): string {
  return `${columnName(x)}${y + 1}`;
}

export class Paper {
  readonly isSquare: boolean;
  /** From one column to the next, and from one row to the next. */
  readonly pitch: Point;
  /** Around the middle of a cell. */
  readonly corners: Point[];
  private readonly staggersColumns: boolean;
  /** How far the odd lines lie from the even ones. */
  private readonly stagger: number;

  constructor(
    grid: Grid,
    readonly width: number,
    readonly height: number,
  ) {
    this.isSquare = grid === "square";
    this.staggersColumns = grid.endsWith("columns");
    this.stagger = this.isSquare ? 0 : grid.includes("even") ? -0.5 : 0.5;
    this.pitch = this.isSquare ? { x: 1, y: 1 } : this.staggersColumns ? { x: HEX_LINE, y: 1 } : { x: 1, y: HEX_LINE };
    const [count, reach, start] = this.isSquare ? [4, Math.SQRT1_2, 0.5] : [6, HEX_REACH, this.staggersColumns ? 0 : 0.5];
    this.corners = Array.from({ length: count }, (_, corner) => {
      const angle = (2 * Math.PI * (corner + start)) / count;
      return { x: reach * Math.cos(angle), y: reach * Math.sin(angle) };
    });
  }

  /** Where a point of the battle is drawn. On hexes it is the middle of its cell. */
  place(point: Point): Point {
    if (this.isSquare) return point;
    const [x, y] = [Math.round(point.x), Math.round(point.y)];
    return this.staggersColumns ? { x: x * HEX_LINE, y: y + this.stagger * (x & 1) } : { x: x + this.stagger * (y & 1), y: y * HEX_LINE };
  }

  /** The cell under a point on paper, which may be off the map. A point on a border is in the cell before it. */
  cellAt(point: Point): Point {
    const guess = { x: Math.ceil(point.x / this.pitch.x - 0.5), y: Math.ceil(point.y / this.pitch.y - 0.5) };
    if (this.isSquare) return guess;
    const away = (cell: Point) => Math.hypot(this.place(cell).x - point.x, this.place(cell).y - point.y);
    const near = [-1, 0, 1].flatMap((x) => [-1, 0, 1].map((y) => ({ x: guess.x + x, y: guess.y + y })));
    return near.reduce((best, cell) => (away(cell) < away(best) ? cell : best));
  }

  has({ x, y }: Point): boolean {
    return x >= 0 && y >= 0 && x < this.width && y < this.height;
  }

  get bounds(): Box {
    const [reach, low, high] = [this.isSquare ? 0.5 : HEX_REACH, Math.min(0, this.stagger) - 0.5, Math.max(0, this.stagger) + 0.5];
    const [right, bottom] = [(this.width - 1) * this.pitch.x, (this.height - 1) * this.pitch.y];
    return this.staggersColumns ? [-reach, low, right + reach, bottom + high] : [low, -reach, right + high, bottom + reach];
  }

  /** The columns and rows of the cells that may show in a box on paper. */
  cellsIn([left, top, right, bottom]: Box): Box {
    return [
      Math.max(0, Math.floor(left / this.pitch.x) - 1),
      Math.max(0, Math.floor(top / this.pitch.y) - 1),
      Math.min(this.width - 1, Math.ceil(right / this.pitch.x) + 1),
      Math.min(this.height - 1, Math.ceil(bottom / this.pitch.y) + 1),
    ];
  }

  trace(path: CanvasPath, cell: Point): void {
    const { x, y } = this.place(cell);
    this.corners.forEach((corner, place) => (place === 0 ? path.moveTo(x + corner.x, y + corner.y) : path.lineTo(x + corner.x, y + corner.y)));
    path.closePath();
  }

  /** The sides of these cells that face a cell that is not `inside`. */
  border(cells: Point[], inside: (cell: Point) => boolean): Path2D {
    const path = new Path2D();
    for (const { x, y } of cells.map((cell) => this.place(cell))) {
      this.corners.forEach((from, place) => {
        const to = this.corners[(place + 1) % this.corners.length] ?? from;
        if (inside(this.cellAt({ x: x + from.x + to.x, y: y + from.y + to.y }))) return;
        path.moveTo(x + from.x, y + from.y);
        path.lineTo(x + to.x, y + to.y);
      });
    }
    return path;
  }
}
