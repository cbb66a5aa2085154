import { marksOf } from "@wordgames/application";
import { squareBoardOf } from "@wordgames/application/grids/squares";
import { gameText, type Round } from "@wordgames/core";
import type { ComponentChildren } from "preact";
import { Dialog } from "../components/dialog.tsx";
import { TileRow } from "../components/tiles.tsx";
import { usePlaySentences } from "../hooks/use-sentences.ts";
import { useHost } from "./host.ts";

interface HelpProps {
  readonly game: string;
  readonly round?: Round<string>;
  readonly onClose: () => void;
}

export function Help({ game, round, onClose }: HelpProps): ComponentChildren {
  const { texts, messages } = usePlaySentences();
  const { games } = useHost();
  const { title, summary, rules, notes = [] } = gameText(game, { messages, games });
  const marks = marksOf(game, { games });
  const { grids } = texts;
  // The notes of these games are about typing a move as a line.
  const controls = {
    crossword: [grids.tapping, grids.crosswordKeys, grids.tabbing, grids.countsAsHelp, grids.marks],
    search: [grids.choosing, grids.searchKeys, grids.zooming],
  };
  const shape = squareBoardOf(round)?.shape;
  const lines = shape ? controls[shape] : [...notes, messages.series.helpFooter, texts.play.typingHelp];
  return (
    <Dialog title={messages.series.helpTitle(title)} onClose={onClose}>
      <p>{round ? rules(round.view).join(" ") : summary}</p>
      {marks.length > 0 && (
        <ul className="legend">
          {marks.map((mark, at) => (
            <li key={mark}>
              <TileRow letters={[{ letter: "abc".charAt(at), mark }]} />
              {messages.board.marks[mark]}
            </li>
          ))}
        </ul>
      )}
      {lines.map((line) => (
        <p key={line} className="quiet">
          {line}
        </p>
      ))}
    </Dialog>
  );
}
