// Gathers the repository's examples, each with the files that it includes.
import { readdirSync, readFileSync } from "node:fs";
import { join, posix, sep } from "node:path";

const folder = join(import.meta.dirname, "../../examples");
const names = readdirSync(folder, { recursive: true }).map((name) => name.replaceAll(sep, "/")).sort();
// With any byte-order mark, which a table needs for Excel to read its accents.
const read = (name) => readFileSync(join(folder, name), "utf8");
const texts = Object.fromEntries(names.filter((name) => /\.(json|csv)$/.test(name)).map((name) => [name, read(name)]));

function addWithIncluded(found, name) {
  if (found.has(name)) return found;
  found.add(name);
  const included = JSON.parse(/"include":\s*(\[[^\]]*\])/.exec(texts[name])?.[1] ?? "[]");
  // A campaign names the files of its battles.
  const named = Array.from(texts[name].matchAll(/"([^"\n]+\.json)"/g), ([, path]) => path);
  const standsFor = (path) => Object.keys(texts).filter((other) => other === path || other.startsWith(`${path}/`));
  return [...included, ...named].flatMap((path) => standsFor(posix.join(posix.dirname(name), path))).reduce(addWithIncluded, found);
}

const entries = Object.keys(texts).filter((name) => texts[name].includes('"teams"'));

export const examples = { texts, fileNames: Object.fromEntries(entries.map((entry) => [entry, [...addWithIncluded(new Set(), entry)]])) };
