/** Turns the engine's JSON into objects with camelCase fields, leaving the users' own keys as they are. */

const USERS_VALUES = new Set(["metadata", "custom_data"]);
const KEYED_BY_USERS = new Set(["units", "resources", "stats", "abilities", "params"]);

function renamed(value: unknown, keepsKeys = false): unknown {
  if (Array.isArray(value)) return value.map((item) => renamed(item));
  if (typeof value !== "object" || value === null) return value;
  const entries = Object.entries(value).map(([key, inner]: [string, unknown]) => {
    if (keepsKeys) return [key, renamed(inner)];
    const field = key.replace(/_(.)/g, (_, letter: string) => letter.toUpperCase());
    return [field, USERS_VALUES.has(key) ? inner : renamed(inner, KEYED_BY_USERS.has(key))];
  });
  return Object.fromEntries(entries);
}

export function decode<Document>(json: string): Document {
  return renamed(JSON.parse(json)) as Document;
}
