import type { SearchBoard } from "@wordgames/core";
import type { ComponentChildren } from "preact";
import { variables } from "../../components/tiles.tsx";
import type { BoardProps } from "../board-props.ts";
import { Answer, FinishedGrid, useResults } from "../squares/finished.tsx";
import { scriptOf } from "../squares/script.ts";
import { extentOf } from "../squares/square-size.ts";
import { LetterRows } from "./letter-rows.tsx";
import { Rings } from "./rings.tsx";
import { Searching } from "./searching.tsx";
import "./word-search.css";

export default function WordSearch(props: BoardProps & { readonly board: SearchBoard }): ComponentChildren {
  const { snapshot, round, board, isRevealed } = props;
  const script = scriptOf(round.view, board.grid[0] ?? []);
  const { lang } = script;
  const results = useResults(round.view);
  if (!isRevealed) return <Searching {...props} script={script} />;
  const hasClues = board.entries.some(({ clue }) => clue !== undefined);
  const longest = Math.max(...board.entries.map(({ word = "" }) => word.length));
  return (
    <>
      <FinishedGrid extent={extentOf(board.grid)} script={script}>
        <div className="search-sheet">
          <Rings board={board} />
          {/* biome-ignore lint/a11y/useSemanticElements: the squares are laid out as a crossword's are */}
          <div className="squares" role="grid" aria-label={snapshot.title} aria-readonly lang={lang} translate={false}>
            <LetterRows board={board} lang={lang} />
          </div>
        </div>
      </FinishedGrid>
      <ul className="answers card" style={hasClues ? undefined : variables({ narrowest: `${longest * 0.72 + 2}em` })}>
        {results.map((result, at) => (
          <Answer key={result.word} result={result} lang={lang} clue={board.entries[at]?.clue} />
        ))}
      </ul>
    </>
  );
}
