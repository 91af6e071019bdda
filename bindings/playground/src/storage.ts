/** What outlives a reload: small settings in local storage, and files in IndexedDB. A browser may refuse to keep anything. */

import { createStore } from "idb-keyval";

const PREFIX = "peleja-playground:";

export const database = createStore("peleja-playground", "kept");

export function recall(key: string): unknown {
  try {
    return JSON.parse(localStorage.getItem(PREFIX + key) ?? "null");
  } catch {
    return null;
  }
}

/** Null forgets. */
export function remember(key: string, value: unknown): void {
  try {
    if (value === null) localStorage.removeItem(PREFIX + key);
    else localStorage.setItem(PREFIX + key, JSON.stringify(value));
  } catch {
    // The setting then lasts as long as the page.
  }
}
