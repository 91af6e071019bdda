/** Where the playback is, and which unit is selected. Every view is a function of this. */

import { clamp } from "./dom";
import type { Battle } from "./recording/battle";
import type { Unit } from "./recording/unit";

export const SPEEDS = [0.25, 0.5, 1, 2, 4, 8, 16];

export class Player {
  frame = 0;
  clock = 0;
  speed = 1;
  playing = false;
  selected: Unit | undefined;
  /** On a narrow page: whether the selected unit's sheet is over the stage. */
  isInspecting = false;
  private readonly views: (() => void)[] = [];
  private lastBeat = 0;
  private isBeatDue = false;

  constructor(private readonly battle: Battle) {
    this.selected = battle.units[0];
  }

  /** The share of the way to the next frame. */
  get ahead(): number {
    const [now, next] = [this.battle.clock(this.frame), this.battle.clock(this.frame + 1)];
    return next > now ? (this.clock - now) / (next - now) : 0;
  }

  get isAtEnd(): boolean {
    return this.frame === this.battle.lastFrame;
  }

  watch(draw: () => void): void {
    this.views.push(draw);
  }

  redraw(): void {
    for (const draw of this.views) draw();
  }

  /** Pauses on a frame. */
  seek(frame: number): void {
    this.frame = clamp(frame, 0, this.battle.lastFrame);
    this.clock = this.battle.clock(this.frame);
    this.pause();
  }

  /** Moves to a moment, and keeps playing if it was. */
  scrub(clock: number): void {
    this.frame = clock <= 0 ? 0 : this.battle.frameAt(clock);
    this.clock = this.battle.clock(this.frame);
    this.redraw();
  }

  pause(): void {
    this.playing = false;
    this.redraw();
  }

  toggle(): void {
    if (this.playing) return this.pause();
    if (this.isAtEnd) [this.frame, this.clock] = [0, 0];
    this.playing = true;
    this.lastBeat = performance.now();
    this.beat();
  }

  setSpeed(speed: number): void {
    this.speed = speed;
    this.redraw();
  }

  select(unit: number): void {
    this.selected = this.battle.units[unit] ?? this.selected;
    this.redraw();
  }

  /** Selects a unit that was tapped, and has its sheet shown. */
  inspect(unit: number): void {
    this.isInspecting = true;
    this.select(unit);
  }

  stopInspecting(): void {
    this.isInspecting = false;
    this.redraw();
  }

  private beat(): void {
    // A tab in the background gets no beats, and should not leap ahead on its return.
    const passed = Math.min(0.25, (performance.now() - this.lastBeat) / 1000);
    this.lastBeat = performance.now();
    this.clock = Math.min(this.battle.length, this.clock + passed * this.speed);
    this.frame = this.battle.frameAt(this.clock);
    this.playing = !this.isAtEnd;
    this.redraw();
    if (this.isBeatDue) return;
    this.isBeatDue = true;
    requestAnimationFrame(() => {
      this.isBeatDue = false;
      if (this.playing) this.beat();
    });
  }
}
