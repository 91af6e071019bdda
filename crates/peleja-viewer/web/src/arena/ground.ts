/** The grid, zones, and the marks that areas, chains, moves and impacts leave for a moment. */

import type { Scene } from "../parts";
import { Shape } from "../recording/format";
import { pathOf } from "../recording/journeys";
import { NONE, THOUSAND } from "../recording/packing";
import { listAt, type Point } from "../recording/unit";
import { number } from "../words";
import { patchOf } from "./areas";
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
  for (const zone of lists.records(listAt(zones, player.frame), "actor", "cause", "radius", "x", "y", "form", "cells")) {
    const [{ inside, border }, color] = [patchOf(battle, zone), looks.effect(zone.cause, zone.actor)];
    brush.fill(inside, camera, color, 0.12);
    brush.outline(border, camera, 1.5, color, 0.7, [3, 6]);
  }
}

/** The marks that still show, the latest first, each with its age from 0 to 1. In turns they last as long as their step. */
function recentMarks({ battle, player }: Scene): { row: number; age: number }[] {
  const { marks } = battle.recording;
  const recent = [];
  for (let row = marks.find("frame", player.frame); row >= 0; row--) {
    const frame = marks.get("frame", row);
    const age = battle.header.realtime ? (player.clock - battle.clock(frame)) / MARK_SECONDS : player.frame - frame;
    if (age >= 1) break;
    recent.push({ row, age });
  }
  return recent;
}

/** The ways that units have gone, which lie under them. */
export function drawTrails(brush: Brush, camera: Camera, scene: Scene): void {
  const { battle, looks, player } = scene;
  for (const { row, age } of recentMarks(scene)) {
    const mark = battle.recording.marks.row(row);
    const shape: Shape = mark.shape;
    if (mark.moved === NONE) continue;
    const points = pathOf(battle.recording, row, battle.paper).map((point) => camera.toScreen(point));
    const team = looks.team(battle.units[mark.moved]?.team(player.frame) ?? NONE);
    const [color, strength] = [shape === Shape.Walk ? team : looks.effect(mark.cause, mark.actor), 1 - age];
    if (shape === Shape.Walk) {
      brush.line(points, 2.5, color, 0.7 * strength);
      for (const point of points) brush.disc(point, 3.5, color, strength);
    } else if (shape === Shape.Dash) {
      brush.line(points, 10, color, 0.25 * strength);
      brush.line(points, 3, color, strength);
    } else if (shape === Shape.Teleport) {
      brush.dashed(() => brush.line(points, 1.2, color, 0.8 * strength));
      for (const point of points) [6, 12].forEach((radius) => brush.ring(point, radius + 10 * age, 1.5, color, strength));
    } else {
      brush.dashed(() => brush.line(points, 2.5, color, strength));
    }
  }
}

export function drawMarks(brush: Brush, camera: Camera, scene: Scene): void {
  const { battle, looks } = scene;
  for (const { row, age } of recentMarks(scene)) {
    const mark = battle.recording.marks.row(row);
    const [from, to] = [camera.onScreen(mark.fromX, mark.fromY), camera.onScreen(mark.toX, mark.toY)];
    const [color, strength] = [looks.effect(mark.cause, mark.actor), 1 - age];
    const shape: Shape = mark.shape;
    if (shape === Shape.Area) {
      const { inside, border } = patchOf(battle, { ...mark, x: mark.toX, y: mark.toY });
      brush.fill(inside, camera, color, 0.2 * strength);
      brush.outline(border, camera, 2, color, strength);
      const ripple = (Math.max(0, mark.radius) / THOUSAND) * camera.scale * Math.sqrt(age);
      if (mark.form === NONE) brush.ring(to, ripple, 1, color, 0.6 * strength);
    } else if (shape === Shape.Jump) {
      brush.line(zigzag(from, to), 6, color, 0.2 * strength);
      brush.line(zigzag(from, to), 1.8, color, strength);
    } else if (shape === Shape.Impact) {
      brush.ring(to, 3 + 14 * age, 1.5, color, strength ** 3);
    } else if (shape === Shape.Fizzle) {
      brush.cross(to, 3, color, 0.7 * strength);
    }
  }
}

function zigzag(from: Point, to: Point): Point[] {
  const [across, down] = [to.x - from.x, to.y - from.y];
  return [0, 0.07, -0.05, 0.08, -0.07, 0.04, 0].map((swerve, bend, { length }) => {
    const share = bend / (length - 1);
    return { x: from.x + across * share - down * swerve, y: from.y + down * share + across * swerve };
  });
}
