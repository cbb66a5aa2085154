import { definitionsOf } from "@wordgames/application/classroom/definitions";
import { lackingClues, misfitsOf, wordsApart } from "@wordgames/application/classroom/grid-fit";
import { wholeAssignmentOf } from "@wordgames/application/classroom/shelf/assignment";
import { withClues } from "@wordgames/application/classroom/shelf/rows";
import { playableWords } from "@wordgames/core/classroom";
import { printable } from "@wordgames/core/words";
import type { ComponentChildren } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { useSentences } from "../../hooks/use-sentences.ts";
import { loadPack } from "../../words/load-pack.ts";
import { stepAddress } from "../steps.tsx";
import { useTexts } from "../use-texts.ts";
import type { ListProps } from "./use-list.ts";

const MOST_MISFITS_SHOWN = 5;

const listed = (words: readonly string[]): string => printable(words.join(", "), 200);

/** What will not go into a game's grid and why, with the offer of definitions for the words that have no clue. */
export function GridAdvice({
  list,
  checked,
  change,
  gridSize,
}: ListProps & { readonly gridSize: number }): ComponentChildren {
  const { game: says } = useTexts();
  const { messages } = useSentences();
  // Laying out a trial grid is too slow for each letter that she types in the list's name.
  const assignmentKey = JSON.stringify({ ...wholeAssignmentOf(list, checked), listName: undefined });
  // biome-ignore lint/correctness/useExhaustiveDependencies: the key stands for the list
  const { lacking, misfits, apart, size } = useMemo(() => {
    const whole = wholeAssignmentOf(list, checked);
    return {
      lacking: lackingClues(whole),
      misfits: misfitsOf({ messages }, whole),
      apart: wordsApart(whole),
      size: playableWords(whole).length,
    };
  }, [assignmentKey, messages]);

  const [definitions, setDefinitions] = useState<ReadonlyMap<string, string>>(new Map());
  const [hasAdded, setAdded] = useState(false);
  useEffect(() => {
    let isCurrent = true;
    // With no network she can still type the clues.
    definitionsOf({ loadPack }, lacking, checked.lang).then(
      (found) => isCurrent && setDefinitions(found),
      () => undefined,
    );
    return () => {
      isCurrent = false;
    };
  }, [lacking, checked.lang]);
  const onOffer = lacking.filter(({ word }) => definitions.has(word)).length;

  function addDefinitions(): void {
    change({ rows: withClues(list.rows, definitions), isCorrected: true });
    setAdded(true);
  }

  return (
    <>
      {lacking.length > 0 && <p translate={false}>{says.needClues(listed(lacking.map(({ word }) => word)))}</p>}
      {onOffer > 0 && (
        <button type="button" className="button" onClick={addDefinitions}>
          {says.addDefinitions(onOffer)}
        </button>
      )}
      {hasAdded && <p role="status">{says.definitionsAdded}</p>}
      {(hasAdded || lacking.length > 0) && (
        <a className="button" href={stepAddress("words", list.id)}>
          {says.editClues}
        </a>
      )}
      {misfits.slice(0, MOST_MISFITS_SHOWN).map(({ word, reason }) => (
        <p key={word} translate={false}>
          {messages.dealing.leftOut?.(printable(word, 40), reason)}
        </p>
      ))}
      {misfits.length > MOST_MISFITS_SHOWN && (
        <p translate={false}>{says.notPlayed(listed(misfits.slice(MOST_MISFITS_SHOWN).map(({ word }) => word)))}</p>
      )}
      {apart.length > 0 && <p translate={false}>{says.apart(listed(apart))}</p>}
      {size > gridSize && <p className="quiet">{says.severalGrids(gridSize)}</p>}
    </>
  );
}
