/** A map on the arena: its cells, its named places, the names of its columns and rows, and its legend. */

import { clamp, element } from "../dom";
import { cellName, columnName, type Paper } from "../map/paper";
import { swatch, traitsOf } from "../map/terrain";
import type { Scene } from "../parts";
import type { MapOutline, NamedPlace } from "../recording/format";
import { NONE } from "../recording/packing";
import type { Point } from "../recording/unit";
import { say } from "../words";
import type { Brush } from "./brush";
import type { Camera } from "./camera";
import { roundStep } from "./ground";
import { TerrainLayer } from "./terrain";
import { reachOf, type Token } from "./tokens";

const INK = "#b9c6dc";
/** The pixels that the name of a column or a row needs. */
const NAME_ROOM = 22;
/** More names of places than this would hide the map. */
const MOST_NAMES = 40;
const NAME_SIZE = 10;

function isIn({ from, to }: NamedPlace, { x, y }: Point): boolean {
  return x >= from[0] && x <= to[0] && y >= from[1] && y <= to[1];
}

/** The cells along the sides of a rectangle. */
function rim({ from: [left, top], to: [right, bottom] }: NamedPlace): Point[] {
  const across = Array.from({ length: right - left + 1 }, (_, step) => [top, bottom].map((y) => ({ x: left + step, y })));
  const down = Array.from({ length: Math.max(0, bottom - top - 1) }, (_, step) => [left, right].map((x) => ({ x, y: top + 1 + step })));
  return [...across, ...down].flat();
}

export class MapView {
  private readonly terrain: TerrainLayer;
  /** Each region's first rectangle, and the border of them all. */
  private readonly regions: { place: NamedPlace; border: Path2D }[] = [];

  constructor(
    private readonly scene: Scene,
    private readonly map: MapOutline,
    private readonly paper: Paper,
  ) {
    this.terrain = new TerrainLayer(scene, map, paper);
    const byName = new Map<string, NamedPlace[]>();
    for (const part of map.regions) {
      const key = JSON.stringify([part.name, part.team]);
      byName.set(key, [...(byName.get(key) ?? []), part]);
    }
    for (const parts of byName.values()) {
      const border = paper.border(parts.flatMap(rim), (cell) => parts.some((part) => isIn(part, cell)));
      if (parts[0]) this.regions.push({ place: parts[0], border });
    }
  }

  draw(brush: Brush, camera: Camera): void {
    this.terrain.draw(brush.context, camera);
    for (const { place, border } of this.regions) brush.outline(border, camera, 1.2, this.colorOf(place), 0.6, [5, 4]);
    for (const spot of this.map.spots) {
      const at = this.onScreen(spot.from, camera);
      brush.ring(at, 4, 1.5, this.colorOf(spot), 0.9);
      brush.disc(at, 1.5, this.colorOf(spot), 0.9);
    }
  }

  /** Drawn over the units, and clear of one that stands on the spot. A name with no room is left to the tooltip. */
  drawNames(brush: Brush, camera: Camera, tokens: Token[]): void {
    const regions = this.regions.map(({ place }) => {
      const [from, to] = [this.onScreen(place.from, camera), this.onScreen(place.to, camera)];
      return { place, at: { x: (from.x + to.x) / 2, y: from.y - camera.scale / 2 + 8 }, isSpot: false };
    });
    const spots = this.map.spots.map((place) => ({ place, at: this.onScreen(place.from, camera), isSpot: true }));
    const names = [...regions, ...spots].filter(({ at }) => camera.shows(at));
    if (names.length > MOST_NAMES) return;
    const taken: (Point & { half: number })[] = [];
    for (const { place, at, isSpot } of names) {
      const standing = tokens.filter((token) => token.isAlive && Math.hypot(token.at.x - at.x, token.at.y - at.y) < token.radius);
      const gap = Math.max(12, camera.scale / 2 - 7, ...standing.map((token) => reachOf(token) + NAME_SIZE / 2 + 1));
      const half = brush.widthOf(place.name, NAME_SIZE) / 2;
      const x = clamp(at.x, half, camera.width - half);
      const isFree = (y: number) => taken.every((other) => Math.abs(other.x - x) > other.half + half || Math.abs(other.y - y) > NAME_SIZE);
      const y = (isSpot ? [at.y + gap, at.y - gap] : [at.y]).find(isFree);
      if (y === undefined) continue;
      taken.push({ x, y, half });
      brush.label({ x, y }, place.name, NAME_SIZE, this.colorOf(place));
    }
  }

  private onScreen([x, y]: [number, number], camera: Camera): Point {
    return camera.toScreen(this.paper.place({ x, y }));
  }

  /** Along the top and the left of the map, or of the view where the map runs out of it. */
  drawAxes(brush: Brush, camera: Camera): void {
    const { paper } = this;
    const [left, top, right, bottom] = paper.cellsIn(camera.view);
    const corner = camera.toScreen({ x: paper.bounds[0], y: paper.bounds[1] });
    const step = Math.max(1, roundStep(NAME_ROOM / camera.scale));
    for (let x = left - (left % step); x <= right; x += step) {
      brush.label({ x: camera.toScreen({ x: x * paper.pitch.x, y: 0 }).x, y: Math.max(9, corner.y - 10) }, columnName(x), 10, INK);
    }
    for (let y = top - (top % step); y <= bottom; y += step) {
      brush.label({ x: Math.max(13, corner.x - 13), y: camera.toScreen({ x: 0, y: y * paper.pitch.y }).y }, `${y + 1}`, 10, INK);
    }
  }

  /** The name, the terrain and the places of the cell under a point on paper. */
  describe(point: Point): string | undefined {
    const cell = this.paper.cellAt(point);
    if (!this.paper.has(cell)) return undefined;
    const spots = this.map.spots.filter(({ from: [x, y] }) => cellName(this.paper.cellAt(this.paper.place({ x, y }))) === cellName(cell));
    const places = [...this.map.regions.filter((part) => isIn(part, cell)), ...spots];
    const names = places.map(({ name, team }) => (team === null ? name : `${name} (${this.scene.battle.header.teams[team] ?? ""})`));
    return [cellName(cell), this.words(this.terrain.at(cell)).filter(Boolean).join(": "), ...new Set(names)].join(" · ");
  }

  legend(): HTMLElement {
    const entries = this.terrain.looks.map((look, place) => {
      const [[name, does], term] = [this.words(place), this.map.terrains[place]?.term ?? NONE];
      const title = term === NONE ? element("b", {}, name) : element("button", { "data-term": term }, element("b", {}, name));
      return element("li", {}, swatch(this.paper, look), title, does && element("span", {}, does));
    });
    const scale = this.map.scale !== 1 && element("li", {}, element("span", {}, say("scale", { scale: this.map.scale })));
    return element("ul", { class: "terrains", "aria-label": say("terrains") }, ...entries, scale);
  }

  /** A terrain's name, and what it does. */
  private words(place: number): [string, string] {
    const terrain = this.map.terrains[place];
    if (!terrain) return ["", ""];
    const name = terrain.term === NONE ? say(terrain.id === "wall" ? "wall" : "floor") : this.scene.battle.term(terrain.term).name;
    const traits = terrain.id === "wall" ? [] : traitsOf(terrain);
    return [name, traits.map((trait) => say(trait, { cost: terrain.cost, cover: terrain.cover })).join(", ")];
  }

  private colorOf({ team }: NamedPlace): string {
    return team === null ? INK : this.scene.looks.team(team);
  }
}
