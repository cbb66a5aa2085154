#!/usr/bin/env node
// Plays sessions of `wordgames --json`. To record some from a build of a release:
//   node checks/compatibility/transcripts.mjs RELEASE/apps/text-ui/dist/main.js < sessions.json > transcripts.jsonl
// sessions.json maps the name of each session to its runs. A run is its arguments, then " < " and its lines of input:
//   { "hangman": ["hangman --secret fig < f z", "resume < i g"] }
// The bundled words may be edited, so a session deals from them only by a date, a code or a secret.
import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { clockAt } from "../support/clock.mjs";

const FIXTURES = fileURLToPath(new URL("fixtures", import.meta.url));

/** The exit code and the JSON lines of each run. The runs share a data folder, and start a minute apart on one day. */
export function playSession(bin, runs) {
  const home = mkdtempSync(join(tmpdir(), "wordgames-session-"));
  try {
    return runs.map((run, minute) => {
      const [command, typed = ""] = run.split(" < ");
      const clock = clockAt(new Date(Date.UTC(2026, 5, 1, 12, minute)).toISOString());
      const { status, stdout } = spawnSync(process.execPath, [bin, ...command.split(" "), "--json"], {
        cwd: FIXTURES,
        env: { ...process.env, ...clock, TZ: "UTC", WORDGAMES_HOME: home },
        input: typed.replaceAll(" ", "\n"),
        encoding: "utf8",
      });
      return { run, status, lines: stdout.match(/.+/g)?.map((line) => JSON.parse(line)) ?? [] };
    });
  } finally {
    rmSync(home, { recursive: true });
  }
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  for (const [session, runs] of Object.entries(JSON.parse(readFileSync(0, "utf8")))) {
    for (const run of playSession(resolve(process.argv[2]), runs)) console.log(JSON.stringify({ session, ...run }));
  }
}
