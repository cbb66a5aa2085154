import { playerProblem } from "@wordgames/core/records";
import { printable } from "@wordgames/core/words";
import { changeSettings, type MenuOptions } from "@wordgames/node";
import type { ReactElement } from "react";
import { FieldScreen } from "../components/field-screen.tsx";
import { ListScreen } from "../components/list-screen.tsx";
import { type NavigationAction, useNavigation, warnings } from "../hooks/use-navigation.ts";
import { useTheme } from "../hooks/use-theme.ts";
import type { RouteTo } from "../routes.ts";

function homeAs(player: string, before: MenuOptions): NavigationAction {
  const { options, notes } = changeSettings(before, { player });
  return { type: "home", options, messages: warnings(notes) };
}

export function PlayersScreen({ names }: RouteTo<"players">): ReactElement {
  const { text, messages } = useTheme();
  const { options, navigate } = useNavigation();
  const items = [
    { id: "", label: text.menu.newPlayer, summary: text.menu.newPlayerSummary },
    ...names.map((player, at) => ({ id: player, label: printable(player), summary: "", startsGroup: at === 0 })),
  ];
  const choose = ({ id }: { id: string }) =>
    navigate(id === "" ? { type: "open", route: { screen: "new-player" } } : homeAs(id, options));
  return <ListScreen title={messages.menu.player("").label} items={items} onChoose={choose} />;
}

export function NewPlayerScreen(): ReactElement {
  const { text, messages } = useTheme();
  const { options, navigate } = useNavigation();
  function become(player: string): void {
    const problem = playerProblem(player, { messages });
    navigate(problem ? { type: "tell", messages: warnings([problem]) } : homeAs(player, options));
  }
  return <FieldScreen title={text.menu.newPlayer} prompt={text.menu.namePrompt} onSubmit={become} />;
}
