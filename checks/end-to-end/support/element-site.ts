// A site of someone else's, made from the manual's examples and from the product as npm installs it.
import { spawnSync } from "node:child_process";
import { cpSync, mkdirSync, realpathSync, symlinkSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect } from "vitest";
import { readPage } from "../../support/manual.ts";
import { fromRoot } from "../../support/wordgames.ts";

export const MANUAL = readPage("docs/element.md");

/** The block of code that has some text. */
export const exampleWith = (text: string) =>
  Array.from(MANUAL.matchAll(/^```\w+\n(.*?)^```/gms), ([, code]) => code).find((code) => code.includes(text));

export function run(cwd: string, command: string, ...args: string[]) {
  const env = Object.fromEntries(
    Object.entries(process.env).filter(([name]) => !/^(npm_|pnpm_|node_path$)/i.test(name)),
  );
  const { status, stdout, stderr } = spawnSync(command, args, { cwd, env, encoding: "utf8" });
  expect(status, `${command} ${args.join(" ")}\n${stdout}${stderr}`).toBe(0);
  return stdout;
}

/** Packs the repository, as a git install does once it has built, and installs it with React in an empty folder. */
export function installIn(project: string) {
  writeFileSync(join(project, "package.json"), '{ "type": "module" }');
  run(fromRoot("."), fromRoot("node_modules/.bin/pnpm"), "pack", "--out", join(project, "wordgames.tgz"));
  run(project, "npm", "install", "--offline", "--ignore-scripts", "--no-audit", "--no-fund", "./wordgames.tgz");
  mkdirSync(join(project, "node_modules/@types"));
  for (const name of ["react", "react-dom", "@types/react", "@types/react-dom"])
    symlinkSync(realpathSync(fromRoot(`checks/node_modules/${name}`)), join(project, "node_modules", name), "junction");
}

export function copyInstalled(project: string, path: string, to: string) {
  cpSync(join(project, "node_modules/wordgames", path), join(project, to), { recursive: true });
}

export function writePage(path: string, body: string, head = "") {
  mkdirSync(dirname(path), { recursive: true });
  const top = `<!doctype html><html lang="en"><meta charset="utf-8"><title>Mine</title><link rel="icon" href="data:,">`;
  writeFileSync(path, `${top}${head}<body><main><h1>Mine</h1>${body}</main></body></html>`);
}
