// Builds dist/: the WebAssembly module, its glue, and the TypeScript over them. With --dev, quickly and unoptimised.
// With --small, for games: without the tools for writing content, and optimised for size. --tiled then keeps that reader.
import { execFileSync, spawnSync } from "node:child_process";
import { copyFileSync, renameSync, rmSync } from "node:fs";
import { join } from "node:path";

const TRIPLE = "wasm32-unknown-unknown";
const isDev = process.argv.includes("--dev");
const isSmall = process.argv.includes("--small");
const optimised = isSmall ? "small" : "release";

function run(program, ...words) {
  const { error, status } = spawnSync(program, words, { stdio: "inherit" });
  if (error) throw error;
  if (status !== 0) process.exit(status ?? 1);
}

process.chdir(import.meta.dirname);
const workspace = JSON.parse(execFileSync("cargo", ["metadata", "--no-deps", "--format-version=1"]));
const tiled = process.argv.includes("--tiled") ? ",peleja/tiled" : "";
const features = isSmall ? ["--no-default-features", `--features=peleja/terse${tiled}`] : [];
run("cargo", "build", "-p", "peleja-wasm", "--target", TRIPLE, "--profile", isDev ? "dev" : optimised, ...features);
const module = join(workspace.target_directory, TRIPLE, isDev ? "debug" : optimised, "peleja_wasm.wasm");

rmSync("dist", { recursive: true, force: true });
run("cargo", "run", "-p", "peleja-wasm-xtask", "--", module, "dist");
renameSync("dist/peleja_bg.wasm", "dist/peleja.wasm");
// The glue's types are for the package's own source, and users see none of them.
renameSync("dist/peleja.d.ts", "src/peleja.d.ts");
rmSync("dist/peleja_bg.wasm.d.ts");
run(process.execPath, "node_modules/typescript/bin/tsc");
for (const license of ["LICENSE-APACHE", "LICENSE-MIT"]) copyFileSync(join("../..", license), join("dist", license));
