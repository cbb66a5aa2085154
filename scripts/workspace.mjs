// Installs and builds the workspace on a machine that has only Node and npm.
import { spawnSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("..", import.meta.url));
export const manifest = JSON.parse(readFileSync(join(root, "package.json"), "utf8"));

const BUILD_STAMP = join(root, "node_modules", ".wordgames-built");
const GENERATED = new Set(["node_modules", "dist", ".turbo", ".types"]);

/** Runs a tool, or exits as it did. Standard input is left alone: it may hold a player's piped guesses. */
function run(command, args, { quiet = false } = {}) {
  const { status, error, stdout, stderr } = spawnSync(command, args, {
    cwd: root,
    stdio: quiet ? ["ignore", "pipe", "pipe"] : ["ignore", "inherit", "inherit"],
    env: {
      ...process.env,
      // turbo runs each package's scripts through pnpm, which is a dev dependency for this reason.
      PATH: `${join(root, "node_modules", ".bin")}${delimiter}${process.env.PATH}`,
      TURBO_TELEMETRY_DISABLED: "1",
      // `npm install -g` hands its flag down, and the workspace is never installed globally.
      npm_config_global: "false",
    },
  });
  if (status === 0) return;
  if (quiet) process.stderr.write(`${stdout ?? ""}${stderr ?? ""}`);
  console.error(`"${command} ${args.join(" ")}" failed${error ? `: ${error.message}` : "."}`);
  process.exit(status ?? 1);
}

/**
 * On Windows `npx` is a batch file, which only a shell can run, and a shell would split and interpret the arguments.
 * So Node runs its script: that of the npm which started us, or else the one that is installed beside Node.
 */
function npx() {
  const folders = [dirname(process.env.npm_execpath ?? root), join(dirname(process.execPath), "node_modules/npm/bin")];
  const script = folders.map((folder) => join(folder, "npx-cli.js")).find(existsSync);
  return script ? [process.execPath, script] : ["npx"];
}

function isInstalled() {
  // pnpm keeps a copy of the lockfile that it last installed from.
  const installed = join(root, "node_modules", ".pnpm", "lock.yaml");
  return existsSync(installed) && readFileSync(installed).equals(readFileSync(join(root, "pnpm-lock.yaml")));
}

export function install({ quiet = false } = {}) {
  if (isInstalled()) return;
  console.error("Installing dependencies...");
  const flags = ["--frozen-lockfile", "--prod=false", "--config.confirmModulesPurge=false"];
  const [command, ...args] = npx();
  run(command, [...args, "-y", manifest.packageManager, "install", ...flags], { quiet });
}

export function turbo(args, options) {
  run(process.execPath, [join(root, "node_modules", "turbo", "bin", "turbo"), "run", ...args], options);
}

function changedSince(folder, time) {
  return readdirSync(folder, { withFileTypes: true }).some((entry) => {
    const path = join(folder, entry.name);
    if (entry.isDirectory()) return !GENERATED.has(entry.name) && changedSince(path, time);
    return statSync(path).mtimeMs > time;
  });
}

function isBuilt() {
  const outputs = [BUILD_STAMP, ...Object.values(manifest.bin).map((bin) => join(root, bin))];
  if (!outputs.every(existsSync)) return false;
  const builtAt = statSync(BUILD_STAMP).mtimeMs;
  return !["packages", "apps", "scripts"].some((folder) => changedSince(join(root, folder), builtAt));
}

/** Brings the bins up to date. When they already are, it starts no process and needs no network. */
export function ensureBuilt() {
  if (isInstalled() && isBuilt()) return;
  install({ quiet: true });
  console.error("Building...");
  turbo(["build"], { quiet: true });
  writeFileSync(BUILD_STAMP, "");
}
