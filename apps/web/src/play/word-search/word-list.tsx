import type { SearchBoard } from "@wordgames/core";
import type { ComponentChildren } from "preact";
import { memo } from "preact/compat";
import { variables } from "../../components/tiles.tsx";
import { usePlaySentences } from "../../hooks/use-sentences.ts";
import { inCapitals } from "../squares/script.ts";

interface WordListProps extends Pick<SearchBoard, "entries"> {
  readonly lang: string;
}

/** The words to look for, or their clues. */
export const WordList: (props: WordListProps) => ComponentChildren = memo(({ entries, lang }: WordListProps) => {
  const { texts, application } = usePlaySentences();
  const hasClues = entries.some(({ clue }) => clue !== undefined);
  return (
    <ul
      className={hasClues ? "word-list of-clues" : "word-list"}
      aria-label={hasClues ? texts.grids.clues : texts.grids.words}
      // biome-ignore lint/a11y/noNoninteractiveTabindex: a long list scrolls, which takes the focus without a mouse
      tabIndex={0}
    >
      {entries.map(({ word, clue, found, hint }, at) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: the entries keep their order, and their words may be secret
        <li key={at} data-found={found} data-hinted={!found && hint !== undefined} style={variables({ at })}>
          <span lang={lang} dir="auto" translate={false}>
            {word && <b>{inCapitals(word, lang)}</b>} {clue}
          </span>
          {found && <span className="unseen">, {application.grids.found}</span>}
        </li>
      ))}
    </ul>
  );
});
