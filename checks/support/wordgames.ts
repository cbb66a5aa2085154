import { spawn, spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { afterEach, beforeEach } from "vitest";

export const fromRoot = (path: string) => fileURLToPath(new URL(`../../${path}`, import.meta.url));
export const TEXT_BIN = fromRoot("apps/text-ui/dist/main.js");

/** Gives each test a folder of its own, to hold word files and saved games, and runs the built program in it. */
export function useWordgames() {
  let folder = "";
  beforeEach(() => {
    folder = mkdtempSync(join(tmpdir(), "wordgames-"));
  });
  afterEach(() => rmSync(folder, { recursive: true }));
  const options = () => ({ cwd: folder, env: { ...process.env, WORDGAMES_HOME: join(folder, "home") } });
  const argv = (args: string | string[]) => [
    TEXT_BIN,
    ...(Array.isArray(args) ? args : args.split(" ").filter(Boolean)),
  ];

  function run(args: string | string[], ...lines: string[]) {
    const input = lines.join("\n");
    return spawnSync(process.execPath, argv(args), { ...options(), input, encoding: "utf8", timeout: 60_000 });
  }

  return {
    options,
    run,
    start: (args: string) => spawn(process.execPath, argv(args), options()),
    runJson: (args: string, ...lines: string[]) =>
      run(`${args} --json`, ...lines)
        .stdout.trim()
        .split("\n")
        .map((line) => JSON.parse(line)),
    write: (name: string, text: string) => writeFileSync(join(folder, name), text),
  };
}
