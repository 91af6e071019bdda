/** Projectiles, along the paths that were recorded. */

import { clamp } from "../dom";
import type { Scene } from "../parts";
import { THOUSAND } from "../recording/packing";
import type { Point } from "../recording/unit";
import type { Brush } from "./brush";
import type { Camera } from "./camera";

const TRAIL_FRAMES = 1.4;

export class Projectiles {
  /** Each flight's first row in `paths`. */
  private readonly starts: number[] = [];
  private longest = 0;

  constructor(private readonly scene: Scene) {
    const { flights } = scene.battle.recording;
    for (let row = 0, start = 0; row < flights.rows; row++) {
      this.starts.push(start);
      start += flights.get("length", row);
      this.longest = Math.max(this.longest, flights.get("length", row));
    }
  }

  draw(brush: Brush, camera: Camera): void {
    const { battle, looks, player } = this.scene;
    const { flights } = battle.recording;
    // Flights are in the order that they ended, to within a frame, which bounds the search on both sides.
    const end = flights.find("last", player.frame + this.longest);
    for (let row = flights.find("last", player.frame - 2) + 1; row <= end; row++) {
      const length = flights.get("length", row);
      const flown = player.frame + player.ahead - (flights.get("last", row) - length + 1);
      if (flown < 0 || flown > length - 1) continue;
      const { actor, cause, radius } = flights.row(row);
      const [head, tail] = [this.along(camera, row, flown), this.along(camera, row, Math.max(0, flown - TRAIL_FRAMES))];
      const [color, reach] = [looks.effect(cause, actor), (radius / THOUSAND) * camera.scale];
      const size = Math.max(clamp(camera.scale / 5, 1.5, 3), reach * 0.6);
      brush.line([tail, head], size * 1.2, color, 0.35);
      brush.disc(head, Math.max(size * 2, reach), color, 0.15);
      brush.disc(head, size, color);
    }
  }

  private along(camera: Camera, flight: number, flown: number): Point {
    const { paths } = this.scene.battle.recording;
    const [row, share] = [(this.starts[flight] ?? 0) + Math.floor(flown), flown % 1];
    const between = (axis: "x" | "y") => paths.get(axis, row) * (1 - share) + paths.get(axis, row + 1) * share;
    return camera.onScreen(between("x"), between("y"));
  }
}
