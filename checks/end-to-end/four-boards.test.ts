// A game of one's own needs nothing but the packed library.
import { execFileSync } from "node:child_process";
import { cpSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { fromRoot } from "../support/wordgames.ts";

test("Four Boards is played, saved and counted in a folder that has only the packed library", () => {
  const folder = mkdtempSync(join(tmpdir(), "wordgames-four-boards-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const run = (command: string, args: string[], { cwd = folder, input = "" } = {}) =>
    execFileSync(command, args, { cwd, input, encoding: "utf8" });
  const play = (...lines: string[]) => run(process.execPath, ["play.js"], { input: lines.join("\n") });

  const tarball = join(folder, "core.tgz");
  run(fromRoot("node_modules/.bin/pnpm"), ["pack", "--out", tarball], { cwd: fromRoot("packages/core") });
  cpSync(fromRoot("examples/four-boards"), folder, { recursive: true });
  writeFileSync(join(folder, "package.json"), '{ "type": "module" }');
  run("npm", ["install", "--offline", "--no-audit", "--no-fund", "--prefix", folder, tarball]);

  expect(play("foxes", "/hint")).toMatch(/board [1-4]/i);
  const resumed = play("/quit", "n");
  expect(resumed).toContain("left: 8");
  expect(resumed).toContain("Played: 1");
});
