// Where a team's units die: the map, with a disc on each cell whose area is its deaths. Size is the cue, and not colour.
import { cellName, columnName, Paper, type Grid } from "../map/paper";
import { looksOf, paintCells, swatch, type Terrain } from "../map/terrain";
import type { Drawing } from "./chart";
import type { Pointed } from "./tip";
import { language, words } from "./words";

/** What the page's `map` and `deaths` scripts hold: the engine's JSON of the map, and the report's `deaths_by_cell`. */
interface MapJson { width: number; height: number; grid: Grid; terrains: Terrain[]; cells: number[][] }
interface CellDeaths { team: string; at: [number, number]; deaths: number }

/** In pixels. */
const [MARGIN, LARGEST_CELL, TALLEST, NAME_ROOM, SMALLEST_BIN] = [24, 48, 620, 24, 9];

const read = (id: string): unknown => JSON.parse(document.getElementById(id)?.textContent ?? "null");
let data: [MapJson, CellDeaths[]] | undefined;

/** Where cells are too small to see a disc in, blocks of `side` by `side` are added up. */
function binned(cells: CellDeaths[], side: number): Map<string, CellDeaths> {
  const bins = new Map<string, CellDeaths>();
  for (const cell of cells) {
    const at: [number, number] = [cell.at[0] - (cell.at[0] % side), cell.at[1] - (cell.at[1] % side)];
    bins.set(String(at), { ...cell, at, deaths: cell.deaths + (bins.get(String(at))?.deaths ?? 0) });
  }
  return bins;
}

export const deaths: Drawing = ({ team }, _, room) => {
  const [map, all] = (data ??= [read("map") as MapJson, read("deaths") as CellDeaths[]]);
  const [paper, looks] = [new Paper(map.grid, map.width, map.height), looksOf(map.terrains)];
  const [left, top, right, bottom] = paper.bounds;
  const scale = Math.min(LARGEST_CELL, (room - MARGIN) / (right - left), TALLEST / (bottom - top));
  const [width, height] = [MARGIN + (right - left) * scale, MARGIN + (bottom - top) * scale];
  const origin = { x: MARGIN - left * scale, y: MARGIN - top * scale };
  const canvas = Object.assign(document.createElement("canvas"), { width: width * devicePixelRatio, height: height * devicePixelRatio });
  canvas.style.width = `${width}px`;
  const context = canvas.getContext("2d");
  if (!context) return canvas;
  context.scale(devicePixelRatio, devicePixelRatio);

  // These colours can be read on the light page and on the dark one.
  Object.assign(context, { fillStyle: "#7a869d", font: "11px system-ui, sans-serif", textAlign: "center", textBaseline: "middle" });
  const step = Math.ceil(NAME_ROOM / scale);
  for (let x = 0; x < map.width; x += step) context.fillText(columnName(x), origin.x + x * paper.pitch.x * scale, MARGIN / 2);
  for (let y = 0; y < map.height; y += step) context.fillText(`${y + 1}`, MARGIN / 2, origin.y + y * paper.pitch.y * scale);
  context.transform(scale, 0, 0, scale, origin.x, origin.y);
  paintCells(context, paper, paper.bounds, scale * devicePixelRatio, (x, y) => looks[map.cells[y]?.[x] ?? 0]);

  const side = Math.ceil(SMALLEST_BIN / scale);
  const bins = binned(all.filter((cell) => cell.team === team), side);
  const most = [...bins.values()].reduce((most, bin) => Math.max(most, bin.deaths), 1);
  for (const { at, deaths } of bins.values()) {
    const [first, share] = [paper.place({ x: at[0], y: at[1] }), deaths / most];
    context.beginPath();
    const [x, y] = [first.x + ((side - 1) / 2) * paper.pitch.x, first.y + ((side - 1) / 2) * paper.pitch.y];
    context.arc(x, y, Math.max(1.5 / scale, 0.48 * side * Math.sqrt(share)), 0, 2 * Math.PI);
    context.fillStyle = `hsl(${32 - 42 * share} 90% 52% / 0.9)`;
    context.fill();
  }
  const drawing: Pointed = document.createElement("div");
  const point = ({ offsetX, offsetY }: PointerEvent) => {
    const cell = paper.cellAt({ x: (offsetX - origin.x) / scale, y: (offsetY - origin.y) / scale });
    const first = { x: cell.x - (cell.x % side), y: cell.y - (cell.y % side) };
    const last = { x: Math.min(map.width, first.x + side) - 1, y: Math.min(map.height, first.y + side) - 1 };
    const name = side > 1 ? words.range(cellName(first), cellName(last)) : cellName(cell);
    const count = bins.get(`${first.x},${first.y}`)?.deaths ?? 0;
    drawing.value = paper.has(cell) ? { tip: `${name}: ${count.toLocaleString(language)}` } : null;
    drawing.dispatchEvent(new Event("input", { bubbles: true }));
  };
  canvas.addEventListener("pointerenter", point);
  canvas.addEventListener("pointermove", point);

  const entry = (...parts: (Node | string)[]) => {
    const item = document.createElement("li");
    item.append(...parts);
    return item;
  };
  const legend = Object.assign(document.createElement("ul"), { className: "terrains" });
  legend.append(
    ...looks.map((look, place) => entry(swatch(paper, look), map.terrains[place]?.id ?? "")),
    entry(words.largestDisc(most.toLocaleString(language), side)),
  );
  drawing.append(canvas, legend);
  return drawing;
};
