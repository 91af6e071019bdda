/** What things are called at the table, in the page's language. */

import type { CampaignBattle, Content, Section } from "peleja";
import { language } from "../words";
import type { Told } from "./messages";

/** Wording a tooltip is slow beside drawing it, and content never changes. */
const known = new WeakMap<Content, Map<string, Told>>();

function word(content: Content, section: Section, id: string): Told {
  const { description, color } = content.definition(section, id);
  const text = [description, content.describe(section, id, language)].filter(Boolean).join(" ");
  return { id, name: content.nameOf(section, id, language), text, color };
}

export function told(content: Content, section: Section, id: string): Told {
  const texts = known.get(content) ?? new Map<string, Told>();
  const key = `${language} ${section} ${id}`;
  const found = texts.get(key) ?? word(content, section, id);
  known.set(content, texts.set(key, found));
  return found;
}

/** For a team or a pile, which has only an id. */
export function titleOf(id: string): string {
  return id.replaceAll("_", " ").replace(/^./u, (first) => first.toUpperCase());
}

export function battleName({ id, displayName }: CampaignBattle): string {
  return displayName === id ? titleOf(id) : displayName;
}

/** A letter or two for a token. An `icon` that is longer names a game's own asset. */
export function glyphOf(label: string, icon: string | null): string {
  const letters = (text: string) => Array.from(new Intl.Segmenter().segment(text), ({ segment }) => segment);
  const number = / (\d+)$/.exec(label)?.[1];
  if (icon && letters(icon).length <= 2) return icon + (number ?? "");
  const [[first = "?", next = ""] = [], second] = label.split(" ").filter(Boolean).map(letters);
  return first.toUpperCase() + (number ?? second?.[0]?.toUpperCase() ?? next);
}
