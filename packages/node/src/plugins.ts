// The user's own games. A module is loaded only because the command line names it, never because some data does.
import { existsSync, realpathSync, statSync } from "node:fs";
import { fileURLToPath, pathToFileURL } from "node:url";
import { parseArgs } from "node:util";
import { DataError, GameFault } from "@wordgames/application";
import type { GameDefinition } from "@wordgames/core";
import { printable } from "@wordgames/core/words";

interface Plugin {
  /** As it was typed. */
  readonly path: string;
  readonly url: string;
  readonly games: readonly GameDefinition[];
}

/** A process has one command line, so these hold for all of it. */
const plugins: Plugin[] = [];

export const pluginPaths = (): string[] => plugins.map(({ path }) => path);

export const ownGames = (): GameDefinition[] => plugins.flatMap(({ games }) => games);

/** The file that a game came from. Undefined for a bundled game. */
export const pluginOf = (game: string): string | undefined =>
  plugins.find(({ games }) => games.some(({ name }) => name === game))?.path;

export function pluginError(path: string, fault: string, line?: string): DataError {
  return new DataError(`In the plugin "${printable(path)}"${line ? `, line ${line}` : ""}: ${printable(fault, 500)}`);
}

/** The line of a module at which an error arose, or the error that caused it. */
function lineIn(url: string, error: unknown): string | undefined {
  if (!(error instanceof Error)) return undefined;
  // The stack has the address of an ES module, and the path of a CommonJS one.
  const [, rest] = error.stack?.replaceAll(url, fileURLToPath(url)).split(`${fileURLToPath(url)}:`) ?? [];
  return rest?.match(/^\d+/)?.[0] ?? lineIn(url, error.cause);
}

/** What to do about Node's own complaints. */
const CURES: readonly (readonly [complaint: RegExp, cure: string])[] = [
  [
    /^Cannot find .*'@wordgames\/core/,
    "Install it in the plugin's folder. After a git install, import wordgames/core.",
  ],
  [/^Unknown file extension/, "A plugin is a .js, .mjs or .cjs file, so compile any TypeScript first."],
];

function errorIn({ path, url }: Omit<Plugin, "games">, error: unknown): DataError {
  const [message, line] = [error instanceof Error ? error.message : String(error), lineIn(url, error)];
  // Node keeps the place of a syntax error out of the error.
  if (error instanceof SyntaxError && line === undefined)
    return pluginError(path, `Syntax error: ${message}. To see where, use node --check.`);
  const [, cure] = CURES.find(([complaint]) => complaint.test(message)) ?? [];
  return pluginError(path, cure ? `${message}. ${cure}` : message, line);
}

function urlOf(path: string): string {
  if (!existsSync(path) || !statSync(path).isFile())
    throw new DataError(`The plugin "${printable(path)}" does not exist, or is not a file.`);
  return pathToFileURL(realpathSync(path)).href;
}

/** The text UI's build turns each `import()` that it sees into `require`, which refuses a module that awaits anything. */
function importModule(url: string): Promise<{ readonly default?: unknown }> {
  return new Function("url", "return import(url)")(url);
}

async function load(path: string, url: string): Promise<Plugin> {
  const { checkedGames } = await import("@wordgames/application/own-games");
  try {
    const module = await importModule(url);
    if (module.default === undefined)
      throw new Error("There is no default export. Export a game, or an array of games.");
    const games = checkedGames(module.default);
    const taken = games.find(({ name }) => pluginOf(name) !== undefined);
    if (taken) throw new Error(`"${pluginOf(taken.name)}" has a game called "${taken.name}" too.`);
    return { path, url, games };
  } catch (error) {
    throw errorIn({ path, url }, error);
  }
}

/**
 * Loads each `--plugin` of some arguments, before they are parsed, since its games are commands. What follows one of
 * `valueOptions` is never taken for the flag, since it may be a stranger's name or word. Throws a DataError.
 */
export async function loadPlugins(args: string[], valueOptions: readonly string[]): Promise<void> {
  const others = Object.fromEntries(valueOptions.map((name) => [name, { type: "string" } as const]));
  const options = { ...others, plugin: { type: "string", multiple: true } } as const;
  const { values } = parseArgs({ args, options, strict: false });
  // A flag that lacks its file is left for the real parser to complain of.
  for (const path of values.plugin?.filter((each) => typeof each === "string") ?? []) {
    const url = urlOf(path);
    if (!plugins.some((plugin) => plugin.url === url)) plugins.push(await load(path, url));
  }
}

/** An error as the fault of the plugin that it arose in, if it arose in one. */
export function asPluginError(error: unknown): DataError | undefined {
  const ofGame = error instanceof GameFault ? pluginOf(error.game) : undefined;
  const plugin = plugins.find(({ path, url }) => path === ofGame || lineIn(url, error) !== undefined);
  return plugin && errorIn(plugin, error);
}
