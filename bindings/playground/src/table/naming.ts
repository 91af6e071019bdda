/** What things are called at the table, in the page's language. */

import { PelejaError, type CampaignBattle, type Content, type Definition, type Section } from "peleja";
import { language } from "../words";
import type { Told } from "./messages";

/** Wording a tooltip is slow beside drawing it, and content never changes. */
const known = new WeakMap<Content, Map<string, Told>>();

/** A unit that is written in its team has no definition to look up. */
function definitionOf(content: Content, section: Section, id: string): Definition | undefined {
  try {
    return content.definition(section, id);
  } catch (error) {
    if (error instanceof PelejaError && error.code === "unknown_name") return undefined;
    throw error;
  }
}

function word(content: Content, section: Section, id: string): Told {
  const definition = definitionOf(content, section, id);
  if (!definition) return { id, name: titleOf(id), text: "" };
  const text = [definition.description, section !== "unit" && content.describe(section, id, language)].filter(Boolean).join(" ");
  return { id, name: content.nameOf(section, id, language), text, color: definition.color, icon: definition.icon };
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
export function glyphOf(label: string, icon?: string | null): string {
  const letters = (text: string) => Array.from(new Intl.Segmenter().segment(text), ({ segment }) => segment);
  const number = / (\d+)$/.exec(label)?.[1];
  if (icon && letters(icon).length <= 2) return icon + (number ?? "");
  const [[first = "?", next = ""] = [], second] = label.split(" ").filter(Boolean).map(letters);
  return first.toUpperCase() + (number ?? second?.[0]?.toUpperCase() ?? next);
}
