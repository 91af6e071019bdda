/** From the field to the screen. It follows the living units until the user drags or zooms. */

import { clamp } from "../dom";
import type { Battle } from "../recording/battle";
import { Life } from "../recording/format";
import type { Point } from "../recording/unit";

/** Left, bottom, right, top. */
type Box = [number, number, number, number];

const SAMPLES = 120;
/** The camera takes in this many seconds either way, so that it moves before the units do. */
const EASING_SECONDS = 1.5;
const MARGIN = 52;
/** The closest that it comes, as a share of all the ground that the battle covers. */
const CLOSEST = 0.4;

function around(boxes: Box[]): Box | undefined {
  const edge = (side: 0 | 1 | 2 | 3, pick: typeof Math.min) => pick(...boxes.map((box) => box[side]));
  return boxes.length > 0 ? [edge(0, Math.min), edge(1, Math.min), edge(2, Math.max), edge(3, Math.max)] : undefined;
}

function livingAt(battle: Battle, frame: number): Box | undefined {
  const living = battle.units.filter((unit) => unit.life(frame) === Life.Alive);
  return around(
    living.map((unit) => {
      const [{ x, y }, radius] = [unit.place(frame), unit.radius(frame)];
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
  private readonly boxes: Box[];
  private readonly reach: number;
  private readonly smallestSpan: number;

  constructor(private readonly battle: Battle) {
    const sampled = Array.from({ length: SAMPLES + 1 }, (_, sample) =>
      livingAt(battle, battle.frameAt((battle.length * sample) / SAMPLES)),
    );
    const whole = around(sampled.filter((box) => box !== undefined)) ?? [0, 0, 0, 0];
    this.reach = clamp(Math.ceil((EASING_SECONDS * SAMPLES) / Math.max(battle.length, 1)), 1, SAMPLES);
    this.boxes = sampled.map((_, sample) => around(this.near(sampled, sample).filter((box) => box !== undefined)) ?? whole);
    this.smallestSpan = Math.max(6, CLOSEST * (whole[2] - whole[0]), CLOSEST * (whole[3] - whole[1]));
  }

  private near<Item>(items: Item[], sample: number): Item[] {
    return items.slice(Math.max(0, sample - this.reach), sample + this.reach + 1);
  }

  follow(clock: number): void {
    if (!this.isFollowing) return;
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

  toScreen({ x, y }: Point): Point {
    return { x: this.width / 2 + (x - this.centre.x) * this.scale, y: this.height / 2 - (y - this.centre.y) * this.scale };
  }

  toField({ x, y }: Point): Point {
    return { x: this.centre.x + (x - this.width / 2) / this.scale, y: this.centre.y - (y - this.height / 2) / this.scale };
  }

  drag(pixels: Point): void {
    this.isFollowing = false;
    this.centre = { x: this.centre.x - pixels.x / this.scale, y: this.centre.y + pixels.y / this.scale };
  }

  zoom(factor: number, pointer: Point): void {
    const anchor = this.toField(pointer);
    this.scale = clamp(this.scale * factor, 1e-4, 1e4);
    const moved = this.toScreen(anchor);
    this.drag({ x: pointer.x - moved.x, y: pointer.y - moved.y });
  }
}
