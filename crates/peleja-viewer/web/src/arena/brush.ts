/** The few strokes that the arena is drawn with, in pixels. */

import { GROUND } from "../looks";
import type { Point } from "../recording/unit";
import type { Camera } from "./camera";

export const FULL_TURN = 2 * Math.PI;

export class Brush {
  private readonly family = getComputedStyle(document.body).fontFamily;

  constructor(readonly context: CanvasRenderingContext2D) {}

  disc(at: Point, radius: number, color: string, opacity = 1): void {
    this.begin(color, opacity).arc(at.x, at.y, radius, 0, FULL_TURN);
    this.context.fill();
  }

  /** `share` of a circle, clockwise from the top. */
  ring(at: Point, radius: number, width: number, color: string, opacity = 1, share = 1): void {
    this.begin(color, opacity).arc(at.x, at.y, radius, -FULL_TURN / 4, FULL_TURN * (share - 0.25));
    this.context.lineWidth = width;
    this.context.stroke();
  }

  line(points: Point[], width: number, color: string, opacity = 1): void {
    const context = this.begin(color, opacity);
    for (const { x, y } of points) context.lineTo(x, y);
    context.lineWidth = width;
    context.stroke();
  }

  cross({ x, y }: Point, reach: number, color: string, opacity: number): void {
    for (const lean of [reach, -reach]) {
      this.line([{ x: x - reach, y: y - lean }, { x: x + reach, y: y + lean }], 1.5, color, opacity);
    }
  }

  box(corner: Point, width: number, height: number, color: string, opacity = 1, rounding = 0): void {
    this.begin(color, opacity).roundRect(corner.x, corner.y, width, height, rounding);
    this.context.fill();
  }

  text(at: Point, text: string, size: number, color: string, opacity = 1): void {
    const context = this.begin(color, opacity);
    context.font = `650 ${Math.round(size)}px ${this.family}`;
    context.fillText(text, at.x, at.y + size * 0.36);
  }

  /** Text that can be read over anything. */
  label(at: Point, text: string, size: number, color: string): void {
    const context = this.begin(GROUND, 0.8);
    Object.assign(context, { font: `650 ${size}px ${this.family}`, lineWidth: 3 });
    context.strokeText(text, at.x, at.y + size * 0.36);
    this.text(at, text, size, color);
  }

  widthOf(text: string, size: number): number {
    this.context.font = `650 ${size}px ${this.family}`;
    return this.context.measureText(text).width;
  }

  /** `path` is on the field. */
  fill(path: Path2D, camera: Camera, color: string, opacity: number): void {
    this.begin(color, opacity).fill(camera.pathOnScreen(path));
  }

  outline(path: Path2D, camera: Camera, width: number, color: string, opacity: number, dashes: number[] = []): void {
    const context = this.begin(color, opacity);
    context.lineWidth = width;
    context.setLineDash(dashes);
    context.stroke(camera.pathOnScreen(path));
    context.setLineDash([]);
  }

  dashed(draw: () => void): void {
    this.context.setLineDash([3, 6]);
    draw();
    this.context.setLineDash([]);
  }

  private begin(color: string, opacity: number): CanvasRenderingContext2D {
    const { context } = this;
    context.fillStyle = context.strokeStyle = color;
    context.globalAlpha = opacity;
    context.beginPath();
    return context;
  }
}
