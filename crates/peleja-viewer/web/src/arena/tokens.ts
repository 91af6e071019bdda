/** Units on the arena: the token, its bars, its status badges and its wind-up. */

import { clamp } from "../dom";
import { ACCENT, GROUND, SHIELD } from "../looks";
import type { Scene } from "../parts";
import { Life } from "../recording/format";
import type { Point, Unit } from "../recording/unit";
import type { Brush } from "./brush";
import type { Camera } from "./camera";

export interface Token {
  unit: Unit;
  at: Point;
  radius: number;
  isAlive: boolean;
  isInView: boolean;
}

const MOST_BADGES = 5;
/** Tokens with a radius under this many pixels have no room for letters. */
const LETTERED = 8;
/** Under this, their statuses are dots and their numbers small. */
export const BADGED = 10.5;

/** In the order to draw them: the dead, then the living from the largest down, then the selected unit. */
export function placeTokens(camera: Camera, { battle, player }: Scene): Token[] {
  const present = battle.units.filter((unit) => unit.life(player.frame) !== Life.Absent && battle.isOnTheField(unit));
  const placeOf = battle.places(player.frame, player.ahead);
  // A token that is drawn larger than its unit must still fit between two walls.
  const largest = battle.paper ? clamp(0.4 * camera.scale, 2.5, 13) : 13;
  const smallest = clamp(Math.sqrt((camera.width * camera.height) / (present.length + 1)) / 11, 2.5, largest);
  const tokens = present.map((unit) => {
    const at = camera.toScreen(placeOf(unit));
    const radius = Math.max(smallest, unit.radius(player.frame) * camera.scale);
    const isInView = camera.shows(at);
    return { unit, at, radius, isAlive: unit.life(player.frame) === Life.Alive, isInView };
  });
  for (const token of tokens) if (token.unit.commands) stepAside(token, tokens, camera);
  const depth = (token: Token) => (token.isAlive ? (token.unit === player.selected ? 2 : 1) : 0);
  return tokens.sort((one, other) => depth(one) - depth(other) || other.radius - one.radius);
}

/** A commander has no body, and often the place of its tower. It is drawn beside that, toward the middle of the view. */
function stepAside(commander: Token, tokens: Token[], camera: Camera): void {
  const { x, y } = commander.at;
  const under = tokens.filter(({ unit, at, radius, isAlive }) => isAlive && !unit.commands && Math.hypot(at.x - x, at.y - y) < radius);
  const [host] = under.sort((one, other) => other.radius - one.radius);
  if (host) commander.at = { x: host.at.x + (x < camera.width / 2 ? 1 : -1) * (host.radius + commander.radius + 7), y: host.at.y };
}

/** From a token's centre to the far side of its bar or its badges. */
export function reachOf({ radius }: Token): number {
  return radius + (radius >= BADGED ? 17 : 8);
}

export function drawBodies(brush: Brush, camera: Camera, scene: Scene, tokens: Token[]): void {
  const { battle, looks, player } = scene;
  const time = battle.time(0) + player.clock;
  const { acting } = battle.turn(player.frame);
  const placeOf = battle.places(player.frame, player.ahead);
  for (const { unit, at, radius, isAlive } of tokens) {
    const team = looks.team(unit.team(player.frame));
    if (unit === player.selected) brush.ring(at, radius + 6, 1.5, ACCENT);
    if (unit.number === acting && isAlive) brush.disc(at, radius + 4, ACCENT, 0.45);
    if (!isAlive) {
      brush.cross(at, Math.min(5, radius * 0.45), team, 0.4);
      continue;
    }
    const activity = unit.activity(player.frame, battle.header.realtime ? time : battle.time(player.frame));
    const target = activity && battle.units[activity.target];
    if (target && (radius >= LETTERED || unit === player.selected)) {
      const aim = [at, camera.toScreen(placeOf(target))];
      const color = looks.effect(activity.ability, unit.number);
      if (activity.channelling) brush.line(aim, 2.5, color, 0.7);
      else brush.dashed(() => brush.line(aim, 1, color, 0.08 + 0.3 * activity.progress));
    }
    brush.disc(at, radius, GROUND);
    brush.disc(at, radius, team, radius >= LETTERED ? 0.26 : 0.7);
    const outline = () => brush.ring(at, radius - 0.9, 1.8, team);
    if (unit.isDowned(player.frame)) brush.dashed(outline);
    else outline();
    if (radius >= LETTERED) brush.text(at, looks.glyph(unit.term), clamp(radius * 0.8, 9, 22), looks.unit(unit));
    if (activity) {
      brush.ring(at, radius + 2.5, radius >= LETTERED ? 2.2 : 1, looks.effect(activity.ability, unit.number), 0.9, activity.progress);
    }
  }
}

/** Drawn after every body, so that a crowd hides no bar. */
export function drawBars(brush: Brush, scene: Scene, tokens: Token[]): void {
  for (const token of tokens.filter(({ isAlive, unit }) => isAlive && !unit.commands)) {
    const { unit, at, radius } = token;
    const { health, maximum, shield } = unit.health(scene.player.frame);
    const [width, height] = [clamp(radius * 2.2, 8, 64), radius >= LETTERED ? 4 : 2];
    const corner = { x: at.x - width / 2, y: at.y - radius - height * 2.5 };
    const pixels = width / Math.max(maximum, health + shield, 1e-6);
    brush.box({ x: corner.x - 1, y: corner.y - 1 }, width + 2, height + 2, "#05070b", 0.9, 2);
    brush.box(corner, width, height, "#2a3345", 1, 1);
    brush.box(corner, health * pixels, height, scene.looks.team(unit.team(scene.player.frame)), 1, 1);
    if (shield > 0) brush.box({ x: corner.x + health * pixels, y: corner.y }, shield * pixels, height, SHIELD, 1, 1);
    drawBadges(brush, scene, token);
  }
}

function drawBadges(brush: Brush, { looks, player }: Scene, { unit, at, radius }: Token): void {
  const all = unit.statuses(player.frame);
  const size = radius >= BADGED ? 14 : 4;
  const shown = all.slice(0, MOST_BADGES);
  shown.forEach((instance, place) => {
    const centre = { x: at.x + (place - (shown.length - 1) / 2) * (size + 1.5), y: at.y + radius + size / 2 + 2 };
    const [color, isOverflow] = [looks.term(instance.term), all.length > MOST_BADGES && place === MOST_BADGES - 1];
    const corner = { x: centre.x - size / 2, y: centre.y - size / 2 };
    brush.box(corner, size, size, isOverflow ? SHIELD : color, instance.active ? 1 : 0.3, size / 4);
    const letters = isOverflow ? `+${all.length - place}` : instance.stacks > 1 ? `${instance.stacks}` : looks.glyph(instance.term);
    if (radius >= BADGED) brush.text(centre, letters, 8, instance.active ? GROUND : color);
  });
}
