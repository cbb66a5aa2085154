import { DEFAULT_PLAYER_NAME, printable } from "@wordgames/core/internal";
import type { ReactElement } from "react";
import { drawDetails, layOutGame } from "../layout/game.ts";
import { drawPage } from "../layout/page.ts";
import { arrangeQuestion } from "../layout/question.ts";
import { type KeyHint, layOut } from "../layout/sheet.ts";
import type { Play } from "../state/play.ts";
import { Frame, useDisplay } from "./frame.tsx";
import { Scrolled } from "./scrolled.tsx";

export function PlayScreen({ play, keys }: { readonly play: Play; readonly keys: readonly KeyHint[] }): ReactElement {
  const { window, look } = useDisplay();
  const { snapshot, scene, overlay, entry, messages } = play;
  const { title, prompt, phase, player, round } = snapshot;
  const progress = round?.facts.find(({ id }) => id === "progress")?.value;
  const name = player === DEFAULT_PLAYER_NAME ? undefined : printable(player);
  const aside = [progress, name].filter((part) => part !== undefined).join(` ${look.glyphs.dot} `);

  if (overlay !== undefined) {
    const { page, scroll } = overlay;
    if (page !== "details") {
      return <Scrolled title={page.title} draw={(width) => drawPage(page, width, look)} scroll={scroll} keys={keys} />;
    }
    const draw = (width: number) => (scene === undefined ? [] : drawDetails(scene, play.keys, width, look));
    return <Scrolled title={title} aside={aside} draw={draw} scroll={scroll} keys={keys} />;
  }
  if (scene !== undefined) return <Frame title={title} aside={aside} sheet={layOutGame(scene, keys, window, look)} />;
  const question = { prompt, messages, entry, isSecret: phase === "secret" };
  const sheet = layOut(window, keys, look, (room) => arrangeQuestion(question, room, look));
  return <Frame title={title} aside={aside} sheet={sheet} />;
}
