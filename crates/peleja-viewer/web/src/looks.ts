/** Colours and glyphs. A user's `color` is parsed to three numbers, so no text of theirs reaches a style. */

import { hasAmount, type Battle, type Entry } from "./recording/battle";
import { Kind } from "./recording/format";
import { NONE } from "./recording/packing";
import type { Unit } from "./recording/unit";

const TEAMS = ["#5aa9ff", "#ff7a66", "#f2c94c", "#b48cff", "#4fd6b0", "#ff8fc7", "#a3d65c", "#c9a27e"];
const SPARES = ["#7cc4ff", "#f6a96b", "#c3a1ff", "#6fdcc0", "#f58fb4", "#e3d26f", "#9db1ff", "#a5d878"];
export const HEALING = "#5fe3a1";
export const SHIELD = "#dfe9f7";
export const ACCENT = "#f5b544";
export const GROUND = "#0c1017";

const probe = document.createElement("canvas").getContext("2d", { willReadFrequently: true });

/** The same hue, neither garish nor too dim to read on the dark page; `undefined` if it is no colour. */
function legible(color: string | null): string | undefined {
  if (!probe || color === null) return undefined;
  probe.clearRect(0, 0, 1, 1);
  probe.fillStyle = "transparent";
  probe.fillStyle = color;
  probe.fillRect(0, 0, 1, 1);
  const [red = 0, green = 0, blue = 0, opacity = 0] = probe.getImageData(0, 0, 1, 1).data;
  if (opacity === 0) return undefined;
  const gain = Math.max(1, 205 / Math.max(1, red, green, blue));
  const brightness = (0.3 * red + 0.59 * green + 0.11 * blue) * gain;
  const whiten = Math.max(Math.min(red, green, blue) === 0 ? 0.3 : 0, (150 - brightness) / Math.max(1, 255 - brightness));
  const channel = (value: number) => Math.round(value * gain * (1 - whiten) + 255 * whiten);
  return `#${[red, green, blue].map((value) => channel(value).toString(16).padStart(2, "0")).join("")}`;
}

function letters(text: string): string[] {
  return Array.from(new Intl.Segmenter().segment(text), ({ segment }) => segment);
}

function initials(name: string): string {
  const [first = [], second] = name.split(/[\s_]+/).filter(Boolean).slice(0, 2).map(letters);
  return (first[0] ?? "?").toUpperCase() + (second?.[0]?.toUpperCase() ?? first[1] ?? "");
}

export class Looks {
  private readonly colors: (string | undefined)[];
  /** The colour of the first damage that each ability or status deals. */
  private readonly dealt: (string | undefined)[] = [];
  private readonly glyphs: string[];

  constructor(private readonly battle: Battle) {
    const { log, header } = battle.recording;
    this.colors = header.terms.map((term) => legible(term.color));
    // An `icon` of one or two characters, such as an emoji, is drawn. A longer one names a game's own asset.
    this.glyphs = header.terms.map(({ icon, name }) => (icon && letters(icon).length <= 2 ? icon : initials(name)));
    for (let index = 0; index < log.rows; index++) {
      const cause = log.get("cause", index);
      if (cause !== NONE && hasAmount(battle.kind(index))) {
        this.dealt[cause] ??= this.colors[log.get("subject", index)];
      }
    }
  }

  team(team: number): string {
    return TEAMS[team % TEAMS.length] ?? SHIELD;
  }

  unit(unit: Unit): string {
    return this.colors[unit.term] ?? this.team(unit.firstTeam);
  }

  /** The colour that the content gives, if any. */
  given(term: number): string | undefined {
    return this.colors[term];
  }

  term(term: number): string {
    const dealt = this.dealt[term] === "#ffffff" ? undefined : this.dealt[term];
    return this.colors[term] ?? dealt ?? SPARES[term % SPARES.length] ?? SHIELD;
  }

  /** Of a projectile, an area or a zone. */
  effect(cause: number, actor: number): string {
    return this.colors[cause] ?? this.dealt[cause] ?? this.team(this.battle.units[actor]?.firstTeam ?? NONE);
  }

  amount(entry: Entry): string {
    return entry.kind === Kind.Heal ? HEALING : this.term(entry.subject);
  }

  glyph(term: number): string {
    return this.glyphs[term] ?? "";
  }
}
