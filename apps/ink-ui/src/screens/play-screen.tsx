import { DEFAULT_PLAYER_NAME, printable } from "@wordgames/core/internal";
import type { ReactElement } from "react";
import { type Drawing, stacked, wrapped } from "../drawing/drawing.ts";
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
    const { kind, page, scroll, status } = overlay;
    const draw = (width: number): Drawing => {
      if (page === undefined) return scene === undefined ? [] : drawDetails(scene, play.keys, width, look);
      const note = status === "" ? [] : wrapped(status, Math.min(width, 40), look.palette.tones.good);
      return stacked([drawPage(page, width, look, kind === "rules" ? "lines" : "table"), note], 1);
    };
    return <Scrolled title={page?.title ?? title} aside={aside} draw={draw} scroll={scroll} keys={keys} />;
  }
  if (scene !== undefined) return <Frame title={title} aside={aside} sheet={layOutGame(scene, keys, window, look)} />;
  const question = { prompt, messages, entry, isSecret: phase === "secret" };
  const sheet = layOut(window, keys, look, (room) => arrangeQuestion(question, room, look));
  return <Frame title={title} aside={aside} sheet={sheet} />;
}
