/** The map's cells. They are painted once into tiles, so a frame costs the same on a map of any size. */

import type { Paper } from "../map/paper";
import { looksOf, paintCells, type TerrainLook } from "../map/terrain";
import type { Scene } from "../parts";
import { Cells } from "../recording/cells";
import type { MapOutline } from "../recording/format";
import type { Point } from "../recording/unit";
import type { Camera } from "./camera";

/** In pixels. */
const TILE = 256;
/** Enough for a screen of 4K, where tiles are drawn at their smallest. */
const MOST_TILES = 320;

export class TerrainLayer {
  readonly looks: TerrainLook[];
  private readonly cells: Cells;
  /** By column and row, the least lately drawn first. */
  private readonly tiles = new Map<string, HTMLCanvasElement>();
  /** Pixels to a cell, in the tiles. */
  private level = 0;

  constructor(
    private readonly scene: Scene,
    map: MapOutline,
    private readonly paper: Paper,
  ) {
    this.looks = looksOf(map.terrains, map.terrains.map(({ term }) => scene.looks.given(term)));
    this.cells = new Cells(scene.battle.recording, map.width * map.height);
  }

  /** The place among the map's terrains of a cell, as last drawn. */
  at({ x, y }: Point): number {
    return this.cells.terrains[y * this.paper.width + x] ?? 0;
  }

  draw(context: CanvasRenderingContext2D, camera: Camera): void {
    const pixels = camera.scale * devicePixelRatio;
    // A camera that follows the fight zooms a little on every frame, which must not paint the tiles again.
    if (pixels > this.level || pixels < this.level / 1.6) {
      this.level = pixels * (this.level === 0 ? 1 : 1.25);
      this.tiles.clear();
    }
    this.cells.seek(this.scene.player.frame, (cell) => this.forget(cell));
    const span = TILE / this.level;
    const [view, [left, top, right, bottom]] = [camera.view, this.paper.bounds];
    // Whole pixels leave no seams between tiles.
    const snapped = (column: number, row: number) => {
      const { x, y } = camera.toScreen({ x: column * span, y: row * span });
      return { x: Math.round(x * devicePixelRatio) / devicePixelRatio, y: Math.round(y * devicePixelRatio) / devicePixelRatio };
    };
    context.globalAlpha = 1;
    for (let row = Math.floor(Math.max(top, view[1]) / span); row * span < Math.min(bottom, view[3]); row++) {
      for (let column = Math.floor(Math.max(left, view[0]) / span); column * span < Math.min(right, view[2]); column++) {
        const [from, to] = [snapped(column, row), snapped(column + 1, row + 1)];
        context.drawImage(this.tile(column, row), from.x, from.y, to.x - from.x, to.y - from.y);
      }
    }
  }

  private forget(cell: number): void {
    if (this.tiles.size === 0) return;
    const { x, y } = this.paper.place({ x: cell % this.paper.width, y: Math.floor(cell / this.paper.width) });
    const tileOf = (along: number) => Math.floor((along * this.level) / TILE);
    for (let row = tileOf(y - 1); row <= tileOf(y + 1); row++) {
      for (let column = tileOf(x - 1); column <= tileOf(x + 1); column++) this.tiles.delete(`${column} ${row}`);
    }
  }

  private tile(column: number, row: number): HTMLCanvasElement {
    const key = `${column} ${row}`;
    const tile = this.tiles.get(key) ?? this.paint(column, row);
    this.tiles.delete(key);
    this.tiles.set(key, tile);
    if (this.tiles.size > MOST_TILES) this.tiles.delete(this.tiles.keys().next().value ?? key);
    return tile;
  }

  private paint(column: number, row: number): HTMLCanvasElement {
    const canvas = Object.assign(document.createElement("canvas"), { width: TILE, height: TILE });
    const [context, span] = [canvas.getContext("2d"), TILE / this.level];
    if (!context) return canvas;
    context.setTransform(this.level, 0, 0, this.level, -column * TILE, -row * TILE);
    const [{ terrains }, { width }] = [this.cells, this.paper];
    const lookAt = (x: number, y: number) => this.looks[terrains[y * width + x] ?? 0];
    paintCells(context, this.paper, [column * span, row * span, (column + 1) * span, (row + 1) * span], this.level, lookAt);
    return canvas;
  }
}
