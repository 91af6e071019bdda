/** The roomiest way to lay the cards out in a box, so that none is hidden by scrolling. All lengths are in pixels. */

export interface Density {
  name: "full" | "compact" | "slim" | "tile";
  /** The least width of a card, and its height. */
  width: number;
  height: number;
  /** How many of each a card draws. */
  chips: number;
  amounts: number;
}

export interface Fit {
  density: Density;
  /** How many teams stand side by side. */
  across: number;
  /** Of one team's cards. */
  columns: number;
  /** The most cards that a team has room for. */
  most: number;
}

/** As `stage.css` has them. */
const [HEADING, CARD_GAP, SIDE_GAP] = [16, 5, 10];
const TILE: Density = { name: "tile", width: 38, height: 40, chips: 0, amounts: 1 };
const DENSITIES: Density[] = [
  { name: "full", width: 250, height: 68, chips: 3, amounts: 12 },
  { name: "compact", width: 150, height: 56, chips: 2, amounts: 4 },
  { name: "slim", width: 100, height: 34, chips: 5, amounts: 2 },
  TILE,
];
/** A team's name needs this much. */
const NARROWEST_SIDE = 90;

function columnsIn(width: number, across: number, density: Density): number {
  const side = (width + SIDE_GAP) / across - SIDE_GAP;
  return Math.floor((side + CARD_GAP) / (density.width + CARD_GAP));
}

function heightOf(sizes: number[], across: number, columns: number, density: Density): number {
  let height = -SIDE_GAP;
  for (let first = 0; first < sizes.length; first += across) {
    const rows = Math.ceil(Math.max(...sizes.slice(first, first + across)) / columns);
    height += SIDE_GAP + HEADING + rows * (CARD_GAP + density.height);
  }
  return height;
}

/** `sizes` has the number of units in each team. */
export function fit(sizes: number[], width: number, height: number): Fit {
  const widest = Math.max(1, Math.min(sizes.length, Math.floor((width + SIDE_GAP) / (NARROWEST_SIDE + SIDE_GAP))));
  for (const density of DENSITIES) {
    for (let across = widest; across >= 1; across--) {
      for (let columns = 1; columns <= columnsIn(width, across, density); columns++) {
        if (heightOf(sizes, across, columns, density) <= height) return { density, across, columns, most: Infinity };
      }
    }
  }
  const band = (height + SIDE_GAP) / Math.ceil(sizes.length / widest) - SIDE_GAP;
  const rows = Math.max(1, Math.floor((band - HEADING) / (CARD_GAP + TILE.height)));
  const columns = Math.max(1, columnsIn(width, widest, TILE));
  return { density: TILE, across: widest, columns, most: rows * columns };
}
