import { moreMenu } from "@wordgames/application";
import type { ComponentChildren } from "preact";
import { Links } from "../components/links.tsx";
import { Screen } from "../components/screen.tsx";
import { useApp } from "../hooks/use-app.ts";
import { useGamesPlayed } from "../hooks/use-games-played.ts";
import { useSentences } from "../hooks/use-sentences.ts";

export default function MoreScreen(): ComponentChildren {
  const { menu } = useSentences().texts;
  const app = useApp();
  const own = [{ kind: "teacher", ...menu.teacher } as const, { kind: "puzzle", ...menu.code } as const];
  return (
    <Screen title={app.texts.menu.more.label}>
      <Links entries={moreMenu(app, own, useGamesPlayed(app).due)} />
    </Screen>
  );
}
