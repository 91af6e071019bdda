/** The map: the viewer's terrain on a canvas, and over it the units and what a move would do. */

import type { Position } from "peleja";
import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { cellName, Paper } from "../../../../crates/peleja-viewer/web/src/map/paper";
import { looksOf, paintCells } from "../../../../crates/peleja-viewer/web/src/map/terrain";
import { teamColor } from "../parts";
import { say } from "../words";
import { signed } from "../words/figures";
import type { Figure, Ground, Scene } from "./messages";
import type { Table } from "./table";
import { marksOf, press } from "./units";

/** In pixels to a cell: the least that a finger can pick, below which the map scrolls; and the most that is drawn. */
const [LEAST_CELL, MOST_CELL] = [20, 64];
/** Phones refuse a larger canvas. */
const MOST_CANVAS_PIXELS = 4096;
const STEPS: Record<string, [number, number]> = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

function paint(canvas: HTMLCanvasElement, paper: Paper, ground: Ground): void {
  const [left, top, right, bottom] = paper.bounds;
  const pixels = Math.min(MOST_CELL * devicePixelRatio, MOST_CANVAS_PIXELS / Math.max(right - left, bottom - top));
  Object.assign(canvas, { width: (right - left) * pixels, height: (bottom - top) * pixels });
  const terrains = ground.terrains.map((kind) => ({ ...kind, blocks_walking: kind.blocksWalking, blocks_flying: kind.blocksFlying, blocks_sight: kind.blocksSight }));
  // Lighter, to show on the dark page.
  const colors = ground.looks.map(({ color }) => (color && CSS.supports("color", color) ? `color-mix(in srgb, ${color} 70%, white)` : undefined));
  const looks = looksOf(terrains, colors);
  const context = canvas.getContext("2d");
  if (!context) return;
  context.setTransform(pixels, 0, 0, pixels, -left * pixels, -top * pixels);
  paintCells(context, paper, paper.bounds, pixels / devicePixelRatio, (x, y) => looks[ground.cells[y]?.[x] ?? -1]);
}

/** How far a point is from a unit's middle, in cells. */
function away(paper: Paper, one: Position, other: Position): number {
  const [from, to] = [paper.place(one), paper.place(other)];
  const [across, down] = [Math.abs(from.x - to.x), Math.abs(from.y - to.y)];
  return paper.isSquare ? Math.max(across, down) : Math.hypot(across, down);
}

/** On hexes, an even size is as the next. */
const radiusOf = (paper: Paper, { size }: Figure) => (paper.isSquare ? size : size | 1) / 2;

function pickCell(table: Table, scene: Scene, paper: Paper, cell: Position): void {
  const { draft } = table;
  const here = scene.units.filter((unit) => away(paper, unit.position, cell) < radiusOf(paper, unit));
  const unit = here.find(({ number }) => draft.targets?.units.some((target) => target.unit === number)) ?? here.find(({ isAlive }) => isAlive);
  const destinations = scene.prompt.kind === "turn" ? scene.prompt.destinations : [];
  // A unit of an even size stands on a corner.
  const destination = destinations.find(({ x, y }) => Math.floor(x) === cell.x && Math.floor(y) === cell.y);
  if (draft.targets?.atPoint) table.pick({ point: cell });
  else if (unit && !(destination && unit.number === scene.acting)) press(table, unit.number);
  else if (!destination) table.inspect(cell);
  else {
    if (draft.ability !== undefined) table.cancel();
    table.pick({ point: destination });
  }
}

function Token({ table, paper, unit }: { table: Table; paper: Paper; unit: Figure }): VNode {
  const { x, y } = paper.place(unit.position);
  const health = Math.max(0, Math.min(1, unit.health / (unit.maxHealth || 1)));
  const transform = `translate(${x}px, ${y}px) scale(${radiusOf(paper, unit) / 50})`;
  return (
    <g class={`token ${marksOf(table, unit)}`} style={{ "--team": teamColor(unit.team), transform }}>
      <title>{unit.label}</title>
      <circle class="body" r="42" />
      {unit.isAlive && <circle class="life" r="42" pathLength="1" stroke-dasharray={`${health} 1`} transform="rotate(-90)" />}
      <circle class="ring" r="53" />
      <text y="15">{unit.glyph}</text>
      {unit.change !== 0 && <text class={`change ${unit.change < 0 ? "bad" : "good"}`} y="-32">{signed(unit.change)}</text>}
    </g>
  );
}

export function MapView({ table, scene, ground }: { table: Table; scene: Scene; ground: Ground }): VNode {
  const [canvas, scroller] = [useRef<HTMLCanvasElement>(null), useRef<HTMLDivElement>(null)];
  const [cursor, setCursor] = useState<Position>();
  const paper = new Paper(ground.grid, ground.width, ground.height);
  const [left, top, right, bottom] = paper.bounds;
  const [width, height] = [right - left, bottom - top];
  const acting = scene.units.find(({ number }) => number === scene.acting)?.position;
  const { foresight, move, ability, cell } = table.draft;

  useEffect(() => void (canvas.current && paint(canvas.current, paper, ground)), [JSON.stringify([ground.grid, ground.cells, ground.terrains])]);
  useEffect(() => setCursor(undefined), [scene.acting]);
  useEffect(() => scroller.current?.scrollIntoView({ block: "nearest" }), [scene.acting, ability]);
  const followed = cursor ?? acting;
  useEffect(() => {
    const box = scroller.current;
    if (!box || !followed) return;
    const { x, y } = paper.place(followed);
    box.scrollTo(((x - left) / width) * box.scrollWidth - box.clientWidth / 2, ((y - top) / height) * box.scrollHeight - box.clientHeight / 2);
  }, [followed?.x, followed?.y]);

  const click = (event: MouseEvent) => {
    const box = (event.currentTarget as Element).getBoundingClientRect();
    const picked = paper.cellAt({ x: left + ((event.clientX - box.left) / box.width) * width, y: top + ((event.clientY - box.top) / box.height) * height });
    if (paper.has(picked)) pickCell(table, scene, paper, picked);
  };
  const type = (event: KeyboardEvent) => {
    const from = cursor ?? { x: Math.floor(acting?.x ?? 0), y: Math.floor(acting?.y ?? 0) };
    const step = STEPS[event.key];
    const next = step && { x: from.x + step[0], y: from.y + step[1] };
    if (next) setCursor(paper.has(next) ? next : from);
    else if (event.key === "Enter" || event.key === " ") pickCell(table, scene, paper, from);
    else return;
    event.preventDefault();
  };
  const cells = (kind: string, list: Position[]) => {
    const outline = ({ x, y }: Position) => `M${paper.corners.map((corner) => `${x + corner.x} ${y + corner.y}`).join("L")}Z`;
    return <path class={kind} d={list.map((at) => outline(paper.place(at))).join("")} />;
  };
  const picked = move?.kind === "walk" ? move.to : move?.kind === "use" && "point" in move.aim ? move.aim.point : cell;
  const route = [...(acting && foresight?.path.length ? [acting] : []), ...(foresight?.path ?? [])].map((at) => paper.place(at));
  const sizes = { "--shape": width / height, "--least": `${width * LEAST_CELL}px`, "--most": `${width * MOST_CELL}px` };
  return (
    <div class="map" ref={scroller}>
      <div class="paper" style={sizes} role="application" tabIndex={0} aria-label={say("map")} onClick={click} onKeyDown={type}>
        <canvas ref={canvas} />
        <svg viewBox={`${left} ${top} ${width} ${height}`} aria-hidden="true">
          {cells("zone", ground.zones)}
          {cells("destinations", scene.prompt.kind === "turn" && ability === undefined ? scene.prompt.destinations : [])}
          {cells("area", foresight?.cells ?? [])}
          <polyline class="route" points={route.map(({ x, y }) => `${x},${y}`).join(" ")} />
          <g>{scene.units.filter(({ isAlive }) => !isAlive).map((unit) => <Token key={unit.number} table={table} paper={paper} unit={unit} />)}</g>
          <g>{scene.units.filter(({ isAlive }) => isAlive).map((unit) => <Token key={unit.number} table={table} paper={paper} unit={unit} />)}</g>
          {cells("picked", picked ? [picked] : [])}
          {cells("cursor", cursor ? [cursor] : [])}
        </svg>
        <span class="unseen" aria-live="polite">{cursor && cellName(cursor)}</span>
      </div>
    </div>
  );
}
