import { spawnSync } from "node:child_process";
import { copyFileSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, dirname, join, resolve } from "node:path";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { PseudoTerminal } from "../../apps/ink-ui/scripts/pty.mjs";
import { ENTRIES } from "../../packages/core/entries.ts";
import { EVERY_FORMAT } from "../../packages/word-files/src/fixtures/every-format.ts";
import { importEveryName } from "../compatibility/released-names.ts";
import { compileSamples, readPage, SAMPLES } from "../support/manual.ts";
import { fromRoot } from "../support/wordgames.ts";
import { playSeededGames } from "./seeded-games.js";

const INSTALL_TIME = 900_000;
const PACKAGES = {
  core: "packages/core",
  languages: "packages/languages",
  "word-files": "packages/word-files",
  "text-ui": "apps/text-ui",
  "ink-ui": "apps/ink-ui",
};
const LIBRARIES = ["core", "languages", "word-files"];
const PNPM = fromRoot("node_modules/.bin/pnpm");
/** Paths of further Node programs to run the packages on, separated as in PATH. */
const NODES = [process.execPath, ...(process.env.WORDGAMES_NODES?.split(delimiter) ?? [])];
/** Each npm, and the oldest Node that it runs on. */
const NPMS = [
  ["10.9.11", 20],
  ["11.21.3", 20],
  ["12.2.3", 24],
] as const;
const CLONE = resolve(fromRoot("."));
const scratch = mkdtempSync(join(tmpdir(), "wordgames-release-"));
const tarball = (name: string) => join(scratch, `${name}.tgz`);

/** A user's environment: nothing that the workspace's own tools have put there. */
function userEnv(node: string, tools: string[] = []) {
  const kept = Object.entries(process.env).filter(
    ([name]) => !/^(npm_(?!config_registry$)|pnpm_|turbo_|node_path$|init_cwd$)/i.test(name),
  );
  const path = process.env.PATH.split(delimiter).filter((folder) => !folder.includes("node_modules/.bin"));
  return {
    ...Object.fromEntries(kept),
    PATH: [...tools, dirname(node), ...path].join(delimiter),
    WORDGAMES_HOME: join(scratch, "home"),
  };
}

function run(
  cwd: string,
  command: string,
  args: string[],
  { node = process.execPath, input = "", env = userEnv(node) } = {},
) {
  const { status, stdout, stderr } = spawnSync(command, args, { cwd, input, env, encoding: "utf8" });
  expect(status, `${command} ${args.join(" ")}\n${stdout}${stderr}`).toBe(0);
  return stdout;
}

function makeProject(folder: string) {
  mkdirSync(folder);
  writeFileSync(join(folder, "package.json"), '{ "type": "module" }');
}

function installInEmptyFolder(folder: string, ...args: string[]) {
  makeProject(folder);
  run(folder, "npm", ["install", "--no-audit", "--no-fund", ...args]);
}

/** Offline and with an empty cache, so it fails if a package needs anything from a registry. */
function installOffline(manager: string, names: string[]) {
  const folder = join(scratch, [manager, ...names].join("-"));
  const cache = `${folder}-cache`;
  const args = ["--offline", ...names.map(tarball)];
  makeProject(folder);
  if (manager === "npm") run(folder, "npm", ["install", "--no-audit", "--cache", cache, ...args]);
  else run(folder, PNPM, ["add", "--store-dir", cache, "--cache-dir", cache, ...args]);
  return folder;
}

function expectSamplesToRun(project: string, { samples = SAMPLES, ...settings } = {}) {
  expect(samples).not.toEqual([]);
  const compiled = compileSamples(project, { samples, ...settings });
  expect(compiled.errors).toBe("");
  for (const { name, promised } of samples) expect(compiled.run(name), name).toBe(promised);
}

function expectEveryFormatRead(project: string, prefix: string, node = process.execPath) {
  const paths = EVERY_FORMAT.map(([name, content], at) => {
    const path = join(project, `${at}-${name}`);
    writeFileSync(path, content);
    return path;
  });
  const program = `const { readWordFile } = require("${prefix}/word-files/node");
    Promise.all(process.argv.slice(1).map((path) => readWordFile(path)))
      .then((files) => console.log(JSON.stringify(files.map(({ words }) => words))));`;
  const printed = run(project, node, ["--input-type=commonjs", "-e", program, ...paths]);
  expect(JSON.parse(printed)).toEqual(paths.map(() => ["héron"]));
}

async function expectWorkingBins(bins: string, node = process.execPath) {
  const played = run(scratch, join(bins, "wordgames"), ["hangman", "--secret", "fig", "--json"], {
    node,
    input: "f\ni\ng\n",
  });
  expect(played).toContain('"status":"won"');
  writeFileSync(join(scratch, "list.txt"), "fig\npear");
  run(scratch, join(bins, "wordgames"), ["page", "spell", "--words", "list.txt", "--out", "list.html"], { node });
  expect(readFileSync(join(scratch, "list.html"), "utf8")).toContain("## preact");
  const { PATH, WORDGAMES_HOME } = userEnv(node);
  const terminal = new PseudoTerminal(join(bins, "wordgames-ink"), ["hangman", "--secret", "fig"], {
    env: { PATH, WORDGAMES_HOME },
  });
  onTestFinished(() => terminal.kill());
  await terminal.waitFor("Hangman");
  expect(await terminal.press("fig", "You won")).toMatch(/You completed the word in 3\s*\n.* guesses\./);
}

function expectNotices(dist: string, bundled: string, alsoNamed = ["SCOWL", "## pure-rand"]) {
  const notices = readFileSync(join(dist, "NOTICES.md"), "utf8");
  for (const name of ["MIT License", ...alsoNamed, `## ${bundled} `]) expect(notices).toContain(name);
  const section = notices.split("\n## ").find((each) => each.startsWith(`${bundled} `));
  expect(section).toMatch(/Copyright.*Permission is hereby granted/s);
}

const expectReaderNotices = (dist: string) => expectNotices(dist, "iconv-lite", ["## mammoth", "## buffer"]);

function expectReleasedNames(project: string, prefix: "@wordgames" | "wordgames") {
  writeFileSync(join(project, "names.ts"), importEveryName(prefix));
  run(project, fromRoot("node_modules/.bin/tsc"), [
    "--strict",
    "--module",
    "nodenext",
    "--skipDefaultLibCheck",
    "names.ts",
  ]);
  expect(run(project, "node", ["names.js"])).toBe("");
}

/** The README's own words are what is run. */
function readmeCommand(pattern: RegExp, clone = CLONE) {
  const [command] = readPage("README.md").match(pattern) ?? [];
  expect(command, `The README has nothing like ${pattern}`).toBeDefined();
  return command.replace("/path/to/clone", `'${clone}'`);
}

afterAll(() => rmSync(scratch, { recursive: true }));

describe("the packed packages", () => {
  const folder = join(scratch, "packed");

  beforeAll(() => {
    for (const [name, path] of Object.entries(PACKAGES)) {
      run(fromRoot(path), PNPM, ["pack", "--out", tarball(name)]);
    }
    installInEmptyFolder(folder, ...Object.keys(PACKAGES).map(tarball));
    copyFileSync(fromRoot("checks/end-to-end/seeded-games.js"), join(folder, "seeded-games.js"));
  }, INSTALL_TIME);

  test.each(Object.keys(PACKAGES))("publint passes %s", (name) => {
    run(scratch, fromRoot("checks/node_modules/.bin/publint"), ["--strict", tarball(name)]);
  });

  // attw passes over a pattern in `exports`, so it is told the subpaths.
  test.each([
    ["core", Object.keys(ENTRIES)],
    ["languages", ["es", "es/messages"]],
    ["word-files", ["node"]],
  ])("attw passes %s", (name, subpaths) => {
    const args = [tarball(name), "--profile", "esm-only", "--include-entrypoints", ...subpaths];
    run(scratch, fromRoot("checks/node_modules/.bin/attw"), args);
  });

  test.each([
    ["core", "valibot"],
    ["text-ui", "commander"],
    ["text-ui", "saxen"],
    ["ink-ui", "react"],
    ["ink-ui", "yoga-layout"],
  ])("%s carries its notices, with the licence of %s in full", (name, bundled) => {
    expectNotices(join(folder, "node_modules/@wordgames", name, "dist"), bundled);
  });

  test("word-files carries the licences of its libraries", () => {
    expectReaderNotices(join(folder, "node_modules/@wordgames/word-files/dist"));
  });

  test("word-files does not export what only the apps use", () => {
    const { exports } = JSON.parse(
      readFileSync(join(folder, "node_modules/@wordgames/word-files/package.json"), "utf8"),
    );
    expect(Object.keys(exports)).toEqual([".", "./node", "./package.json"]);
  });

  test("the README's commands pack and install the libraries, and the manual's samples run on them", () => {
    const project = join(scratch, "from-readme");
    makeProject(project);
    for (const name of LIBRARIES) {
      const pack = readmeCommand(RegExp(`^npx pnpm --dir packages/${name} .*`, "m"));
      const install = readmeCommand(RegExp(`^npm install \\S+/wordgames-${name}-.*`, "m"), scratch);
      // The tarballs go to the scratch folder, to keep the checkout clean.
      run(CLONE, "sh", ["-c", pack.replace("$PWD", scratch)]);
      run(project, "sh", ["-c", install]);
    }
    expectSamplesToRun(project);
  });

  test("pnpm installs the libraries, and the manual's samples compile for a bundler and run", () => {
    const options = { module: "esnext", moduleResolution: "bundler" };
    expectSamplesToRun(installOffline("pnpm", LIBRARIES), { options });
  });

  describe.each(["npm", "pnpm"])("%s", (manager) => {
    test.each(LIBRARIES)("installs %s alone, and a sample runs on it without Node's types", (name) => {
      const needsNoOther = ({ code }) => !RegExp(`from "(?!@wordgames/${name})|/node"`).test(code);
      const samples = SAMPLES.filter(needsNoOther).slice(0, 1);
      expectSamplesToRun(installOffline(manager, [name]), { samples, options: { types: [] } });
    });
  });

  test("the manual's plugin is played by its own commands, in both apps", async () => {
    const page = readPage("docs/library/own-games.md");
    const [, file, code] = /^```js title="(.+?)"\n(.*?)^```/ms.exec(page);
    writeFileSync(join(folder, file), code);
    const bins = join(folder, "node_modules/.bin");
    const env = { ...userEnv(process.execPath, [bins]), WORDGAMES_HOME: join(scratch, "plugin-home") };
    const [menu, daily, stats] = page.match(/^wordgames .*--plugin .*/gm);
    expect(run(folder, "sh", ["-c", menu], { env, input: "q" })).toMatch(/Jotto +How many/);
    expect(run(folder, "sh", ["-c", daily], { env, input: "crane\n/quit" })).toMatch(/c r a n e +\d\n/);
    expect(run(folder, "sh", ["-c", stats], { env })).toMatch(/Jotto\s+Played +1/);
    const args = ["jotto", "--plugin", join(folder, file), "--secret", "slate"];
    const terminal = new PseudoTerminal(join(bins, "wordgames-ink"), args, {
      env: { PATH: env.PATH, WORDGAMES_HOME: env.WORDGAMES_HOME },
    });
    onTestFinished(() => terminal.kill());
    await terminal.waitFor("Jotto");
    await terminal.press("slate\r", "You won");
  });

  test.each([
    ["four-boards", "/hint", /board [1-4]/i],
    ["word-ladder", "zzzz", /Change exactly one letter/],
  ])("the example %s is a plugin that needs only the packed library", (name, line, reply) => {
    copyFileSync(fromRoot(`examples/${name}/game.js`), join(folder, `${name}.js`));
    const play = (command: string, input = "") =>
      run(folder, "node_modules/.bin/wordgames", [command, "--plugin", `${name}.js`, "--player", name], { input });
    expect(play(name, `${line}\n/hint`)).toMatch(reply);
    expect(play("resume", "/quit")).toContain("You gave up.");
    expect(play("stats")).toMatch(/Played +1/);
  });

  test("every released subpath resolves, with its types", () => expectReleasedNames(folder, "@wordgames"));

  test("the library compiles under strict TypeScript, and hides what is internal", () => {
    writeFileSync(
      join(folder, "typed.ts"),
      `import { type GameView, Learndle, Player } from "@wordgames/core";
      import { LearndleKeywords } from "@wordgames/core/en";
      // @ts-expect-error
      import type { GAMES } from "@wordgames/core/internal";
      const secret: string = LearndleKeywords.generateRandomKeyword(5);
      const result = new Learndle(secret, { player: new Player("ann") }).guess(secret);
      const view: GameView | undefined = result.ok ? result.view : undefined;
      console.log(view?.score);`,
    );
    run(folder, fromRoot("node_modules/.bin/tsc"), ["--strict", "--module", "nodenext", "typed.ts"]);
    expect(run(folder, "node", ["typed.js"])).toContain("40");
  });

  describe.each(NODES.map((node) => [run(scratch, node, ["--version"]).trim(), node]))("on Node %s", (_, node) => {
    test("the library plays the same seeded games from ESM", () => {
      const program =
        'import { playSeededGames } from "./seeded-games.js"; console.log(JSON.stringify(playSeededGames()));';
      expect(JSON.parse(run(folder, node, ["--input-type=module", "-e", program]))).toEqual(playSeededGames());
    });

    test("the library plays from require", () => {
      const program = 'new (require("@wordgames/core").HangmanGame)("avocado").guess("o").view.display';
      expect(run(folder, node, ["--input-type=commonjs", "-p", program])).toBe("--o---o\n");
    });

    test("word-files reads every format from require", () => expectEveryFormatRead(folder, "@wordgames", node));

    test("both bins play", () => expectWorkingBins(join(folder, "node_modules/.bin"), node));
  });
});

describe.each(NPMS)("the last commit, installed from a git URL by npm %s", { timeout: INSTALL_TIME }, (npm, oldest) => {
  const node = NODES.find((each) => Number.parseInt(run(scratch, each, ["-p", "process.versions.node"]), 10) >= oldest);
  const [tool, prefix, project] = ["tool", "global", "project"].map((name) => join(scratch, `npm-${npm}-${name}`));
  const shell = (cwd: string, line: string) => {
    const env = { ...userEnv(node, [join(tool, "node_modules/.bin")]), npm_config_prefix: prefix };
    // The first install builds, and the others take its output: what differs between them is npm, not the build.
    return run(cwd, "sh", ["-c", line], { env: { ...env, TURBO_CACHE_DIR: join(scratch, "turbo") } });
  };

  // Whoever names the Nodes to use, as CI does, must name one for every npm.
  describe.runIf(node || process.env.WORDGAMES_NODES)(`on Node ${oldest} or later`, () => {
    beforeAll(() => {
      installInEmptyFolder(tool, `npm@${npm}`);
      mkdirSync(join(prefix, "lib"), { recursive: true });
      expect(shell(scratch, "npm --version")).toBe(`${npm}\n`);
    }, INSTALL_TIME);

    test("gives both bins when installed globally", async () => {
      shell(CLONE, readmeCommand(/^npm install --global .*/m));
      await expectWorkingBins(join(prefix, "bin"), node);
    });

    test("gives a project both bins, the libraries and the notices", async () => {
      makeProject(project);
      shell(project, readmeCommand(/npm install [^`\n]*git\+file:\/\/\/path\/to\/clone/));
      await expectWorkingBins(join(project, "node_modules/.bin"), node);
      expectSamplesToRun(project, { prefix: "wordgames" });
      expectEveryFormatRead(project, "wordgames", node);
      expectReleasedNames(project, "wordgames");
      for (const path of [PACKAGES.core, PACKAGES["text-ui"], PACKAGES["ink-ui"]])
        expectNotices(join(project, "node_modules/wordgames", path, "dist"), "valibot");
      expectReaderNotices(join(project, "node_modules/wordgames", PACKAGES["word-files"], "dist"));
    });
  });
});
