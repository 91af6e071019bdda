/** From the field to the screen. It follows the living units, or shows all of a small map, until the user drags or zooms. */

import { clamp } from "../dom";
import type { Box } from "../map/paper";
import type { Battle } from "../recording/battle";
import { Life } from "../recording/format";
import { THOUSAND } from "../recording/packing";
import type { Point } from "../recording/unit";

const SAMPLES = 120;
/** The camera takes in this many seconds either way, so that it moves before the units do. */
const EASING_SECONDS = 1.5;
const MARGIN = 52;
/** The closest that it comes, as a share of all the ground that the battle covers. */
const CLOSEST = 0.4;
/** Room for the names of a map's columns and rows. */
const MAP_MARGIN = 26;
/** A map whose cells get this many pixels is shown whole. */
const READABLE_CELL = 11;
const LARGEST_CELL = 72;
/** On a larger map, the fewest cells across that are shown. */
const FEWEST_CELLS = 20;

function around(boxes: Box[]): Box | undefined {
  const edge = (side: 0 | 1 | 2 | 3, pick: typeof Math.min) => pick(...boxes.map((box) => box[side]));
  return boxes.length > 0 ? [edge(0, Math.min), edge(1, Math.min), edge(2, Math.max), edge(3, Math.max)] : undefined;
}

function livingAt(battle: Battle, frame: number): Box | undefined {
  const living = battle.units.filter((unit) => unit.life(frame) === Life.Alive && battle.isOnTheField(unit));
  const placeOf = battle.places(frame);
  return around(
    living.map((unit) => {
      const [{ x, y }, radius] = [placeOf(unit), unit.radius(frame)];
      return [x - radius, y - radius, x + radius, y + radius];
    }),
  );
}

export class Camera {
  centre: Point = { x: 0, y: 0 };
  /** Pixels to a unit of length. */
  scale = 1;
  width = 1;
  height = 1;
  isFollowing = true;
  /** 1 if y runs down the screen, as it does on a map, and -1 if it runs up. */
  private readonly down: number;
  private readonly boxes: Box[];
  private readonly reach: number;
  private readonly smallestSpan: number;

  constructor(private readonly battle: Battle) {
    this.down = battle.paper ? 1 : -1;
    const sampled = Array.from({ length: SAMPLES + 1 }, (_, sample) =>
      livingAt(battle, battle.frameAt((battle.length * sample) / SAMPLES)),
    );
    const whole = around(sampled.filter((box) => box !== undefined)) ?? [0, 0, 0, 0];
    this.reach = clamp(Math.ceil((EASING_SECONDS * SAMPLES) / Math.max(battle.length, 1)), 1, SAMPLES);
    this.boxes = sampled.map((_, sample) => around(this.near(sampled, sample).filter((box) => box !== undefined)) ?? whole);
    this.smallestSpan = Math.max(battle.paper ? FEWEST_CELLS : 6, CLOSEST * (whole[2] - whole[0]), CLOSEST * (whole[3] - whole[1]));
  }

  private near<Item>(items: Item[], sample: number): Item[] {
    return items.slice(Math.max(0, sample - this.reach), sample + this.reach + 1);
  }

  private get scaleOfTheMap(): number {
    if (!this.battle.paper) return 0;
    const [left, top, right, bottom] = this.battle.paper.bounds;
    const room = (size: number) => Math.max(size - 2 * MAP_MARGIN, 1);
    return Math.min(LARGEST_CELL, room(this.width) / (right - left), room(this.height) / (bottom - top));
  }

  get fitsTheMap(): boolean {
    return this.scaleOfTheMap >= READABLE_CELL;
  }

  showTheMap(): void {
    const [left, top, right, bottom] = this.battle.paper?.bounds ?? this.view;
    [this.centre, this.scale] = [{ x: (left + right) / 2, y: (top + bottom) / 2 }, this.scaleOfTheMap];
  }

  /** The part of the field that is on the screen. */
  get view(): Box {
    const [across, down] = [this.width / 2 / this.scale, this.height / 2 / this.scale];
    return [this.centre.x - across, this.centre.y - down, this.centre.x + across, this.centre.y + down];
  }

  shows({ x, y }: Point): boolean {
    return x >= 0 && y >= 0 && x <= this.width && y <= this.height;
  }

  pathOnScreen(path: Path2D): Path2D {
    const [moved, origin] = [new Path2D(), this.toScreen({ x: 0, y: 0 })];
    moved.addPath(path, { a: this.scale, d: this.down * this.scale, e: origin.x, f: origin.y });
    return moved;
  }

  follow(clock: number): void {
    if (!this.isFollowing) return;
    if (this.fitsTheMap) return this.showTheMap();
    const place = this.battle.length > 0 ? (SAMPLES * clock) / this.battle.length : 0;
    const [sample, share] = [Math.floor(place), place % 1];
    const mean = (side: 0 | 1 | 2 | 3, at: number) => {
      const boxes = this.near(this.boxes, at);
      return boxes.reduce((sum, box) => sum + box[side], 0) / boxes.length;
    };
    const edge = (side: 0 | 1 | 2 | 3) => mean(side, sample) * (1 - share) + mean(side, sample + 1) * share;
    const [left, bottom, right, top] = [edge(0), edge(1), edge(2), edge(3)];
    const room = (size: number) => Math.max(size - 2 * MARGIN, size / 2, 1);
    this.centre = { x: (left + right) / 2, y: (bottom + top) / 2 };
    this.scale = Math.min(room(this.width) / Math.max(right - left, this.smallestSpan), room(this.height) / (top - bottom));
  }

  /** Of a point as it was recorded. */
  onScreen(x: number, y: number): Point {
    const point = { x: x / THOUSAND, y: y / THOUSAND };
    return this.toScreen(this.battle.paper?.place(point) ?? point);
  }

  toScreen({ x, y }: Point): Point {
    return { x: this.width / 2 + (x - this.centre.x) * this.scale, y: this.height / 2 + this.down * (y - this.centre.y) * this.scale };
  }

  toField({ x, y }: Point): Point {
    return { x: this.centre.x + (x - this.width / 2) / this.scale, y: this.centre.y + (this.down * (y - this.height / 2)) / this.scale };
  }

  drag(pixels: Point): void {
    this.isFollowing = false;
    this.centre = { x: this.centre.x - pixels.x / this.scale, y: this.centre.y - (this.down * pixels.y) / this.scale };
  }

  zoom(factor: number, pointer: Point): void {
    const anchor = this.toField(pointer);
    this.scale = clamp(this.scale * factor, 1e-4, this.battle.paper ? 4 * LARGEST_CELL : 1e4);
    const moved = this.toScreen(anchor);
    this.drag({ x: pointer.x - moved.x, y: pointer.y - moved.y });
  }
}
