// Bundles src/ into ../assets/, which is committed so that building the crate needs no Node.js.
// With --check it writes nothing, and fails if the assets are not what the source gives.
import { readFile, writeFile } from "node:fs/promises";
import { build } from "esbuild";

const { outputFiles } = await build({
  absWorkingDir: import.meta.dirname,
  entryPoints: [{ in: "src/main.ts", out: "viewer" }, { in: "src/styles/index.css", out: "viewer" }],
  outdir: "../assets",
  bundle: true,
  minify: true,
  target: ["chrome114", "firefox125", "safari17"],
  banner: { js: "/* Generated from web/src. */", css: "/* Generated from web/src. */" },
  write: false,
});

for (const { path, text } of outputFiles) {
  if (!process.argv.includes("--check")) {
    await writeFile(path, text);
  } else if ((await readFile(path, "utf8")) !== text) {
    console.error(`${path} is stale: run \`npm run build\` in ${import.meta.dirname}`);
    process.exitCode = 1;
  }
}
