// Gathers the repository's examples, each with the files that it includes.
import { readdirSync, readFileSync } from "node:fs";
import { join, posix, sep } from "node:path";

const folder = join(import.meta.dirname, "../../examples");
const names = readdirSync(folder, { recursive: true }).map((name) => name.replaceAll(sep, "/")).sort();
const read = (name) => new TextDecoder().decode(readFileSync(join(folder, name))).replaceAll("\r\n", "\n");
const texts = Object.fromEntries(names.filter((name) => /\.(json|csv)$/.test(name)).map((name) => [name, read(name)]));

function withIncluded(name) {
  const paths = JSON.parse(/"include":\s*(\[[^\]]*\])/.exec(texts[name])?.[1] ?? "[]");
  const standsFor = (path) => Object.keys(texts).filter((other) => other === path || other.startsWith(`${path}/`));
  return [name, ...paths.flatMap((path) => standsFor(posix.join(posix.dirname(name), path))).flatMap(withIncluded)];
}

// The playground plays single battles, and no campaigns.
const entries = Object.keys(texts).filter((name) => texts[name].includes('"teams"') && !texts[name].includes('"battles"'));

export const examples = { texts, fileNames: Object.fromEntries(entries.map((entry) => [entry, withIncluded(entry)])) };
