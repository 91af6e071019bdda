// Bundles the playground into dist/, which any static server can serve. With --serve it then serves it on this machine.
import { copyFile, readdir, readFile, rm, writeFile } from "node:fs/promises";
import { context } from "esbuild";
import { examples } from "./examples.js";

process.chdir(import.meta.dirname);
await rm("dist", { recursive: true, force: true });
const bundler = await context({
  absWorkingDir: import.meta.dirname,
  entryPoints: {
    main: "src/main.tsx",
    design: "src/design/worker.ts",
    table: "src/table/worker.ts",
    styles: "src/styles/index.css",
    index: "src/index.html",
  },
  outdir: "dist",
  loader: { ".html": "copy" },
  // Plain scripts have no `import.meta`. The page gives the worker its module, so the engine never looks for it.
  define: { EXAMPLES: JSON.stringify(examples), "import.meta.url": "location.href" },
  bundle: true,
  minify: true,
  target: ["chrome114", "firefox125", "safari17"],
  metafile: true,
});
const { metafile } = await bundler.rebuild();
await copyFile("node_modules/peleja/dist/peleja.wasm", "dist/peleja.wasm");

const packages = new Set(Object.keys(metafile.inputs).flatMap((path) => /^node_modules\/(?:@[^/]+\/)?[^/]+/.exec(path) ?? []));
const notice = async (path) => {
  const license = (await readdir(path)).find((name) => /^LICEN[CS]E/.test(name));
  return `${path.replace("node_modules/", "")}\n\n${await readFile(`${path}/${license}`, "utf8")}`;
};
await writeFile("dist/licenses.txt", (await Promise.all([...packages].sort().map(notice))).join("\n\n"));

if (process.argv.includes("--serve")) {
  const { port } = await bundler.serve({ host: "127.0.0.1", servedir: "dist" });
  console.log(`The playground is at http://127.0.0.1:${port}/`);
} else {
  await bundler.dispose();
}
