/** The grid, zones, and the marks that areas, chains, pushes and impacts leave for a moment. */

import type { Scene } from "../parts";
import { Shape } from "../recording/format";
import { THOUSAND } from "../recording/packing";
import { listAt, type Point } from "../recording/unit";
import { number } from "../words";
import type { Brush } from "./brush";
import type { Camera } from "./camera";

const MARK_SECONDS = 0.55;
const GRID = "#8fa6c8";

/** The smallest of 1, 2, 5, 10, 20… that is at least `least`. */
export function roundStep(least: number): number {
  const power = 10 ** Math.floor(Math.log10(least));
  return power * ([1, 2, 5].find((factor) => factor * power >= least) ?? 10);
}

export function drawGrid(brush: Brush, camera: Camera): void {
  const { width, height } = camera;
  const step = roundStep(44 / camera.scale);
  const [pixels, origin] = [step * camera.scale, camera.toScreen({ x: 0, y: 0 })];
  for (let x = origin.x % pixels; x < width; x += pixels) brush.box({ x: Math.round(x), y: 0 }, 1, height, GRID, 0.06);
  for (let y = origin.y % pixels; y < height; y += pixels) brush.box({ x: 0, y: Math.round(y) }, width, 1, GRID, 0.06);
  const [left, right, y] = [16, 16 + pixels, height - 14];
  brush.line([{ x: left, y: y - 4 }, { x: left, y }, { x: right, y }, { x: right, y: y - 4 }], 1, GRID, 0.6);
  brush.text({ x: (left + right) / 2, y: y - 9 }, number(step), 10, GRID, 0.8);
}

export function drawZones(brush: Brush, camera: Camera, { battle, looks, player }: Scene): void {
  const { lists, zones } = battle.recording;
  for (const zone of lists.records(listAt(zones, player.frame), "actor", "cause", "radius", "x", "y")) {
    const [at, color] = [onScreen(camera, zone.x, zone.y), looks.effect(zone.cause, zone.actor)];
    const radius = (Math.max(0, zone.radius) / THOUSAND) * camera.scale;
    brush.disc(at, radius, color, 0.12);
    brush.dashed(() => brush.ring(at, radius, 1.5, color, 0.7));
  }
}

export function drawMarks(brush: Brush, camera: Camera, { battle, looks, player }: Scene): void {
  const { marks } = battle.recording;
  for (let row = marks.find("frame", player.frame); row >= 0; row--) {
    const mark = marks.row(row);
    const age = (player.clock - battle.clock(mark.frame)) / MARK_SECONDS;
    if (age >= 1) break;
    const [from, to] = [onScreen(camera, mark.fromX, mark.fromY), onScreen(camera, mark.toX, mark.toY)];
    const [color, strength] = [looks.effect(mark.cause, mark.actor), 1 - age];
    const shape: Shape = mark.shape;
    if (shape === Shape.Area) {
      const radius = (Math.max(0, mark.radius) / THOUSAND) * camera.scale;
      brush.disc(to, radius, color, 0.2 * strength);
      brush.ring(to, radius, 2, color, strength);
      brush.ring(to, radius * Math.sqrt(age), 1, color, 0.6 * strength);
    } else if (shape === Shape.Jump) {
      brush.line(zigzag(from, to), 6, color, 0.2 * strength);
      brush.line(zigzag(from, to), 1.8, color, strength);
    } else if (shape === Shape.Push) {
      brush.dashed(() => brush.line([from, to], 2.5, color, strength));
    } else if (shape === Shape.Impact) {
      brush.ring(to, 3 + 14 * age, 1.5, color, strength ** 3);
    } else {
      brush.cross(to, 3, color, 0.7 * strength);
    }
  }
}

export function onScreen(camera: Camera, x: number, y: number): Point {
  return camera.toScreen({ x: x / THOUSAND, y: y / THOUSAND });
}

function zigzag(from: Point, to: Point): Point[] {
  const [across, down] = [to.x - from.x, to.y - from.y];
  return [0, 0.07, -0.05, 0.08, -0.07, 0.04, 0].map((swerve, bend, { length }) => {
    const share = bend / (length - 1);
    return { x: from.x + across * share - down * swerve, y: from.y + down * share + across * swerve };
  });
}
