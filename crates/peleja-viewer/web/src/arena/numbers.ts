/** The numbers that rise from units. They are buttons, and open their breakdown. */

import { entryButton, type Scene } from "../parts";
import { hasAmount } from "../recording/battle";
import { Kind } from "../recording/format";
import { NONE } from "../recording/packing";
import { BADGED, type Token } from "./tokens";

const SECONDS = 1;
/** More than this cannot be read. The newest are kept, and the selected unit's; the log has them all. */
const MOST = 40;
/** A unit's numbers take these places in turn, so that they seldom cover each other. */
const PLACES = [[0, 0], [-27, 4], [27, 4], [-13, -14], [15, -14]] as const;

export class FloatingNumbers {
  /** For each entry of the log: how many numbers its unit had before it. */
  private readonly ordinals: Uint32Array;

  constructor(private readonly scene: Scene) {
    const counts = new Map<number, number>();
    this.ordinals = new Uint32Array(scene.battle.recording.log.rows).map((_, index) => {
      const unit = this.unitOf(index);
      const count = counts.get(unit) ?? 0;
      counts.set(unit, count + 1);
      return count;
    });
  }

  private unitOf(index: number): number {
    const { battle } = this.scene;
    const kind = battle.kind(index);
    if (kind === Kind.Refusal) return battle.recording.log.get("actor", index);
    return hasAmount(kind) ? battle.recording.log.get("target", index) : NONE;
  }

  over(tokens: Token[]): (HTMLElement | undefined)[] {
    const { battle, player } = this.scene;
    const byUnit = new Map(tokens.map((token) => [token.unit.number, token]));
    const first = battle.header.realtime ? battle.frameAt(player.clock - SECONDS) + 1 : player.frame;
    const recent = battle
      .entriesBetween(first, player.frame)
      .filter((index) => byUnit.get(this.unitOf(index))?.isInView);
    const shown = recent.filter((index, place) => place >= recent.length - MOST || this.unitOf(index) === player.selected?.number);
    return shown.slice(-2 * MOST).map((index) => {
      const [entry, token] = [battle.entry(index), byUnit.get(this.unitOf(index))];
      if (!token) return undefined;
      const age = Math.min(1, (player.clock - battle.clock(entry.frame)) / SECONDS);
      const [across, down] = PLACES[(this.ordinals[index] ?? 0) % PLACES.length] ?? PLACES[0];
      const [x, y] = [token.at.x + across, token.at.y - token.radius - 22 + down - 26 * age];
      const [opacity, scale] = [Math.min(1, 3.2 - 3 * age), token.radius >= BADGED ? 1 : 0.75];
      return entryButton(this.scene, entry, `left:${x.toFixed(1)}px;top:${y.toFixed(1)}px;opacity:${opacity.toFixed(2)};scale:${scale}`);
    });
  }
}
