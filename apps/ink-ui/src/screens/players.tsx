import { choosePlayer, givenName } from "@wordgames/application";
import {
  actionsFor,
  deletePlayer,
  listPlayers,
  mergePlayers,
  type Player,
  type PlayerAction,
  type PlayersChanged,
  renamePlayer,
} from "@wordgames/application/players";
import { appFor, type MenuOptions } from "@wordgames/node";
import { exportToFile } from "@wordgames/node/export-to-file";
import type { ReactElement } from "react";
import { FieldScreen } from "../components/field-screen.tsx";
import { ListScreen } from "../components/list-screen.tsx";
import { useNeeded } from "../hooks/use-loaded.ts";
import { type NavigationAction, useNavigation, warnings } from "../hooks/use-navigation.ts";
import { useTheme } from "../hooks/use-theme.ts";
import type { RouteTo } from "../routes.ts";

const findPlayers = (options: MenuOptions): Promise<Player[]> => listPlayers(appFor(options));

async function homeAs(name: string, options: MenuOptions): Promise<NavigationAction> {
  const app = appFor(options);
  const player = givenName(await choosePlayer(app, name));
  return { type: "home", options: { ...options, player }, messages: warnings(app.store.takeProblems()) };
}

function backToPlayers({ player, lines }: PlayersChanged, options: MenuOptions): NavigationAction {
  const messages = lines.map((text) => ({ tone: "good", text }) as const);
  return { type: "back", to: "players", options: { ...options, player }, messages };
}

export function PlayersScreen(): ReactElement | undefined {
  const says = useTheme().shared.players;
  const { navigate } = useNavigation();
  const players = useNeeded(findPlayers);
  if (players === undefined) return undefined;
  const items = [
    { id: "", ...says.add },
    ...players.map((each, at) => ({ ...each, id: each.player, startsGroup: at === 0 })),
  ];
  const open = ({ id }: { readonly id: string }): void => {
    const player = players.find((each) => each.player === id);
    const others = players.filter((each) => each !== player);
    navigate({ type: "open", route: player ? { screen: "player", player, others } : { screen: "new-player" } });
  };
  return <ListScreen title={says.title} items={items} onChoose={open} />;
}

/** What can be done with one player. */
export function PlayerScreen(route: RouteTo<"player">): ReactElement {
  const { options, attempt } = useNavigation();
  const [app, { player, label, summary }] = [appFor(options), route.player];
  async function act(action: PlayerAction): Promise<NavigationAction> {
    switch (action) {
      case "choose":
        return homeAs(player, options);
      case "rename":
      case "merge":
        return { type: "open", route: { ...route, screen: action } };
      case "export":
        return backToPlayers({ player: options.player, lines: await exportToFile(options, player) }, options);
      case "delete":
        return backToPlayers(await deletePlayer(app, player), options);
    }
  }
  const actions = actionsFor(app, route.player, route.others.length + 1);
  return (
    <ListScreen title={label} lead={[summary]} items={actions} onChoose={({ action }) => attempt(() => act(action))} />
  );
}

export function NewPlayerScreen(): ReactElement {
  const { add, askName } = useTheme().shared.players;
  const { options, attempt } = useNavigation();
  return <FieldScreen title={add.label} prompt={askName} onSubmit={(name) => attempt(() => homeAs(name, options))} />;
}

export function RenameScreen({ player: { player, label } }: RouteTo<"rename">): ReactElement {
  const { actions, askNewName } = useTheme().shared.players;
  const { options, attempt } = useNavigation();
  const rename = (name: string) =>
    attempt(async () => backToPlayers(await renamePlayer(appFor(options), player, name), options));
  return <FieldScreen title={actions.rename.label} prompt={askNewName(label)} onSubmit={rename} />;
}

export function MergeScreen({ player: { player, label }, others }: RouteTo<"merge">): ReactElement {
  const { askInto } = useTheme().shared.players;
  const { options, attempt } = useNavigation();
  const merge = (into: Player) =>
    attempt(async () => backToPlayers(await mergePlayers(appFor(options), player, into.player), options));
  return <ListScreen title={askInto(label)} items={others} onChoose={merge} />;
}
