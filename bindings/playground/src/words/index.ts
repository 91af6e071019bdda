/** Words in the page's language. */

import type { Language } from "peleja";
import { english } from "./en";
import { portuguese } from "./pt-BR";

export type Message = keyof typeof english;
export type Values = Record<string, string | number>;

export const LANGUAGES: Record<Language, string> = { en: "English", "pt-BR": "Português" };

export let language: Language = "en";

export function speak(tag: unknown): void {
  language = String(tag).startsWith("pt") ? "pt-BR" : "en";
}

export function sayIn(tongue: Language, message: Message, values: Values = {}): string {
  const pattern = (tongue === "en" ? english : portuguese)[message];
  return pattern.replace(/\{(\w+)\}/g, (_, name: string) => (values[name] ?? "").toLocaleString(tongue));
}

export function say(message: Message, values: Values = {}): string {
  return sayIn(language, message, values);
}
