// Bundles src/ into the crates' assets, which are committed so that building a crate needs no Node.js.
// With --check it writes nothing, and fails if the assets are not what the source gives.
import { readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { build } from "esbuild";

const bundle = (out, sources, outdir) =>
  build({
    absWorkingDir: import.meta.dirname,
    entryPoints: sources.map((source) => ({ in: source, out })),
    outdir,
    bundle: true,
    minify: true,
    target: ["chrome114", "firefox125", "safari17"],
    banner: { js: "/* Generated from web/src. */", css: "/* Generated from web/src. */" },
    metafile: true,
    write: false,
  });

/** The licence of each package that has code in a bundle. */
async function licensesOf({ metafile }) {
  const inputs = Object.values(metafile.outputs).flatMap((output) => Object.entries(output.inputs));
  const used = inputs.filter(([, input]) => input.bytesInOutput > 0);
  const names = new Set(used.flatMap(([path]) => /^node_modules\/((?:@[^/]+\/)?[^/]+)/.exec(path)?.[1] ?? []));
  const license = (name) => readFile(join(import.meta.dirname, "node_modules", name, "LICENSE"), "utf8");
  return (await Promise.all([...names].sort().map(async (name) => `${name}\n\n${await license(name)}`))).join("\n\n");
}

const labAssets = join(import.meta.dirname, "../../peleja-cli/assets");
const viewer = await bundle("viewer", ["src/main.ts", "src/styles/index.css"], "../assets");
const lab = await bundle("lab", ["src/lab/main.ts", "src/lab/lab.css"], labAssets);
const licenses = { path: join(labAssets, "lab-licenses.txt"), text: await licensesOf(lab) };

for (const { path, text } of [...viewer.outputFiles, ...lab.outputFiles, licenses]) {
  if (!process.argv.includes("--check")) {
    await writeFile(path, text);
  } else if ((await readFile(path, "utf8")) !== text) {
    console.error(`${path} is stale: run \`npm run build\` in ${import.meta.dirname}`);
    process.exitCode = 1;
  }
}
