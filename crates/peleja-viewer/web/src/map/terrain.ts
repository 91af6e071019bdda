/** How a terrain looks. Each thing that it does has a sign, so that colour is never the only cue. */

import type { Point } from "../recording/unit";
import type { Box, Paper } from "./paper";

/** As the engine's JSON has it. */
export interface Terrain {
  id: string;
  symbol: string | null;
  cost: number;
  blocks_walking: boolean;
  blocks_flying: boolean;
  blocks_sight: boolean;
  cover: number;
  avoid: boolean;
}

export type Trait = "blocksAll" | "blocksWalking" | "blocksFlying" | "blocksSight" | "hazard" | "gives" | "costs";

export interface TerrainLook {
  color: string;
  opacity: number;
  signs: Path2D[];
  /** Only where another terrain has the same signs. */
  letter?: string;
}

/** Signs are drawn on a cell of 100 by 100, around 0. */
const SIGNS = {
  blocksAll: ["#7d8aa3", "M-40-14H40M-40 14H40M0-40V-14M-20-14V14M20-14V14M0 14V40"],
  blocksWalking: ["#3f8fe0", "M-32-12q8-10 16 0t16 0 16 0 16 0M-32 14q8-10 16 0t16 0 16 0 16 0"],
  blocksFlying: ["#a98cf0", "M-26-26H26M-16 4 0-14 16 4M0-14V24"],
  blocksSight: ["#62b07a", "M-28 0Q0-28 28 0Q0 28-28 0M-22 22 22-22"],
  hazard: ["#f0703c", "M0-27 27 21H-27ZM0-8V5M0 13v1"],
  gives: ["#3fb8b0", "M-18-20H18V2Q18 18 0 26Q-18 18-18 2Z"],
  costs: ["#b08d57", "M-34 6 6-34M-26 26 26-26M-6 34 34-6"],
  road: ["#b5a58a", "M-20-14-6 0-20 14M6-14 20 0 6 14"],
  other: ["#d0a93c", "M0-20 20 0 0 20-20 0Z"],
} as const;
const FLOOR = "#8fa6c8";
/** In pixels to a cell. Below it there are no signs, and cells are drawn as runs of colour. */
const DETAILED = 7;

export function traitsOf(terrain: Terrain): Trait[] {
  const { blocks_walking: walking, blocks_flying: flying, blocks_sight: sight } = terrain;
  const isWall = walking && flying && sight;
  const blocks = [walking && "blocksWalking", flying && "blocksFlying", sight && "blocksSight"] as const;
  const others = [terrain.avoid && "hazard", terrain.cover !== 0 && "gives", terrain.cost !== 1 && !walking && "costs"] as const;
  return [...(isWall ? (["blocksAll"] as const) : blocks), ...others].filter((trait) => trait !== false);
}

/** `colors` are those that the content gives. */
export function looksOf(terrains: Terrain[], colors: (string | undefined)[] = []): TerrainLook[] {
  const signs = terrains.map((terrain): (keyof typeof SIGNS)[] => {
    const traits = traitsOf(terrain).map((trait) => (trait === "costs" && terrain.cost < 1 ? "road" : trait));
    return traits.length > 0 || terrain.id === "floor" ? traits : ["other"];
  });
  const keys = signs.map(String);
  return terrains.map((terrain, place) => {
    const [first] = signs[place] ?? [];
    const hasTwin = terrain.id !== "wall" && keys.some((key, other) => other !== place && key === keys[place]);
    return {
      color: colors[place] ?? (first ? SIGNS[first][0] : FLOOR),
      opacity: !first ? 0.07 : terrain.blocks_walking && terrain.blocks_flying ? 0.55 : 0.26,
      signs: (signs[place] ?? []).map((sign) => new Path2D(SIGNS[sign][1])),
      letter: hasTwin ? (terrain.symbol ?? [...terrain.id][0]) : undefined,
    };
  });
}

/** Paints the cells that show in a box, on a context whose unit is that of the paper, and `pixels` long. */
export function paintCells(context: CanvasRenderingContext2D, paper: Paper, box: Box, pixels: number, lookAt: (x: number, y: number) => TerrainLook | undefined): void {
  const [left, top, right, bottom] = paper.cellsIn(box);
  // Where several cells share a pixel, one speaks for them.
  const stride = Math.max(1, Math.floor(1 / pixels));
  for (let y = top; y <= bottom; y += stride) {
    for (let x = left; x <= right; ) {
      const [look, first] = [lookAt(x, y), x];
      do x += stride;
      while (pixels < DETAILED && x <= right && lookAt(x, y) === look);
      if (!look) continue;
      context.fillStyle = context.strokeStyle = look.color;
      context.globalAlpha = look.opacity;
      const { pitch } = paper;
      if (pixels < DETAILED) context.fillRect((first - 0.5) * pitch.x, (y - 0.5) * pitch.y, (x - first) * pitch.x, stride * pitch.y);
      else paintCell(context, paper, { x: first, y }, look, pixels);
    }
  }
  context.globalAlpha = 1;
}

function paintCell(context: CanvasRenderingContext2D, paper: Paper, cell: Point, { signs, letter }: TerrainLook, pixels: number): void {
  context.beginPath();
  paper.trace(context, cell);
  context.fill();
  Object.assign(context, { globalAlpha: 0.14, lineWidth: 1 / pixels });
  context.stroke();
  if (signs.length === 0) return;
  const { x, y } = paper.place(cell);
  // Several signs stand side by side, smaller.
  const size = signs.length === 1 ? 1 : 1.15 / signs.length;
  signs.forEach((sign, place) => {
    context.save();
    context.translate(x + (place - (signs.length - 1) / 2) * size * 0.72, y);
    context.scale(size / 100, size / 100);
    Object.assign(context, { globalAlpha: 0.85, lineWidth: Math.max(4, 90 / pixels) / size, lineCap: "round", lineJoin: "round" });
    context.stroke(sign);
    context.restore();
  });
  if (!letter) return;
  context.save();
  context.translate(x, y);
  context.scale(0.01, 0.01);
  Object.assign(context, { globalAlpha: 1, font: "700 30px sans-serif", textAlign: "center" });
  context.fillText(letter, 28, paper.isSquare ? 42 : 34);
  context.restore();
}

/** One cell, for a legend. */
export function swatch(paper: Paper, look: TerrainLook): HTMLCanvasElement {
  const pixels = 44;
  const canvas = Object.assign(document.createElement("canvas"), { width: pixels, height: pixels, className: "swatch", ariaHidden: "true" });
  const context = canvas.getContext("2d");
  if (context) {
    const scale = paper.isSquare ? pixels : pixels * 0.86;
    context.setTransform(scale, 0, 0, scale, pixels / 2, pixels / 2);
    paintCells(context, paper, [0, 0, 0, 0], pixels / 2, (x, y) => (x === 0 && y === 0 ? look : undefined));
  }
  return canvas;
}
