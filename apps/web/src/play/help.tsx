import { marksOf } from "@wordgames/application";
import { type GameView, gameText } from "@wordgames/core";
import type { ComponentChildren } from "preact";
import { Dialog } from "../components/dialog.tsx";
import { TileRow } from "../components/tiles.tsx";
import { useSentences } from "../hooks/use-sentences.ts";

interface HelpProps {
  readonly game: string;
  readonly view?: GameView<string>;
  readonly onClose: () => void;
}

export function Help({ game, view, onClose }: HelpProps): ComponentChildren {
  const { texts, messages } = useSentences();
  const { title, summary, rules, notes = [] } = gameText(game, { messages });
  const marks = marksOf(game);
  return (
    <Dialog title={messages.series.helpTitle(title)} onClose={onClose}>
      <p>{view ? rules(view).join(" ") : summary}</p>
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
      {[...notes, messages.series.helpFooter, texts.play.typingHelp].map((line) => (
        <p key={line} className="quiet">
          {line}
        </p>
      ))}
    </Dialog>
  );
}
