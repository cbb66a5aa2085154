// The menu's screens for choosing a player, and for looking after them.
import { choosePlayer, givenName } from "@wordgames/application";
import {
  actionsFor,
  deletePlayer,
  listPlayers,
  mergePlayers,
  type Player,
  type PlayersChanged,
  renamePlayer,
} from "@wordgames/application/players";
import { appFor, askByLine, type MenuOptions } from "@wordgames/node";
import { exportToFile } from "@wordgames/node/export-to-file";
import { ask, print, printNotes } from "../screen/output.ts";
import { choose, type Dialogue, waitForEnter } from "./choose.ts";

async function become(name: string, options: MenuOptions): Promise<PlayersChanged> {
  const app = appFor(options);
  const player = givenName(await choosePlayer(app, name));
  printNotes(app.store.takeProblems());
  return { player, lines: [] };
}

/** Undefined if the user goes back. */
async function askAction(
  chosen: Player,
  players: readonly Player[],
  options: MenuOptions,
  dialogue: Dialogue,
): Promise<PlayersChanged | undefined> {
  const [{ player, label }, { input }] = [chosen, dialogue];
  // Here a pipe is asked too, as it is for every other choice of the menu.
  const app = appFor({ ...options, ask: askByLine((prompt) => ask(prompt, input), options) });
  const actions = actionsFor(app, chosen, players.length);
  const usual = actions.find(({ action }) => action === "choose");
  switch ((await choose(label, actions, dialogue, { usual }))?.action) {
    case undefined:
      return undefined;
    case "choose":
      return become(player, options);
    case "rename": {
      const name = (await ask(app.texts.players.askNewName(label), input))?.trim();
      return name ? renamePlayer(app, player, name) : undefined;
    }
    case "merge": {
      const others = players.filter((each) => each !== chosen);
      const into = await choose(app.texts.players.askInto(label), others, dialogue);
      return into && mergePlayers(app, player, into.player);
    }
    case "export":
      return { player: options.player, lines: await exportToFile(options, player) };
    case "delete":
      return deletePlayer(app, player);
  }
}

async function askNewPlayer(options: MenuOptions, { input }: Dialogue): Promise<PlayersChanged | undefined> {
  const name = (await ask(appFor(options).texts.players.askName, input))?.trim();
  return name ? become(name, options) : undefined;
}

/** Gives the options that hold afterwards. */
export async function askPlayers(options: MenuOptions, dialogue: Dialogue): Promise<MenuOptions> {
  const app = appFor(options);
  const { title, add } = app.texts.players;
  const players = await listPlayers(app);
  printNotes(app.store.takeProblems());
  const chosen = await choose<Player | typeof add>(title, [add, ...players], dialogue);
  if (chosen === undefined) return options;
  const changed = await ("player" in chosen
    ? askAction(chosen, players, options, dialogue)
    : askNewPlayer(options, dialogue));
  if (changed?.lines.length) {
    print(["", ...changed.lines]);
    await waitForEnter(dialogue);
  }
  return changed ? { ...options, player: changed.player } : options;
}
