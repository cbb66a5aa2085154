import { DEFAULT_PLAYER_NAME, playerProblem } from "@wordgames/core/records";
import { printable } from "@wordgames/core/words";
import { openStore } from "@wordgames/node";
import { type ReactElement, useState } from "react";
import { FieldScreen } from "../components/field-screen.tsx";
import { ListScreen } from "../components/list-screen.tsx";
import { useNavigation, warnings } from "../hooks/use-navigation.ts";
import { useTheme } from "../hooks/use-theme.ts";

export function PlayersScreen({ title }: { readonly title: string }): ReactElement {
  const { menu } = useTheme().text;
  const { options, navigate } = useNavigation();
  const [names] = useState(() => [...new Set([DEFAULT_PLAYER_NAME, ...openStore().players()])]);
  const items = [
    {
      id: "",
      label: menu.newPlayer,
      summary: menu.newPlayerSummary,
      choose: () => navigate({ type: "open", route: { screen: "new-player" } }),
    },
    ...names.map((player, at) => ({
      id: player,
      label: printable(player),
      summary: "",
      startsGroup: at === 0,
      choose: () => navigate({ type: "home", options: { ...options, player } }),
    })),
  ];
  return <ListScreen title={title} items={items} />;
}

export function NewPlayerScreen(): ReactElement {
  const {
    text: { menu },
    messages,
  } = useTheme();
  const { options, navigate } = useNavigation();
  function become(player: string): void {
    const problem = playerProblem(player, { messages });
    navigate(
      problem ? { type: "tell", messages: warnings([problem]) } : { type: "home", options: { ...options, player } },
    );
  }
  return <FieldScreen title={menu.newPlayer} prompt={menu.namePrompt} onSubmit={become} />;
}
