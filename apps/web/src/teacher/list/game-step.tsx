import { bundledGames, gameNamed, gameText } from "@wordgames/core";
import { MAX_SPELLING_LIST } from "@wordgames/core/classroom";
import { FIGURES, lengthQuestion } from "@wordgames/core/menu";
import { printable } from "@wordgames/core/words";
import type { ComponentChildren } from "preact";
import { Choices } from "../../components/choices.tsx";
import { Emblem } from "../../components/emblem.tsx";
import { Fault, Field } from "../../components/form.tsx";
import { useSentences } from "../../hooks/use-sentences.ts";
import { STEPS } from "../steps.tsx";
import { useTexts } from "../use-texts.ts";
import { assignmentOf } from "./assignment.ts";
import type { CheckedList } from "./checked-list.ts";
import type { DraftProps } from "./draft.ts";

type GameProps = DraftProps & { readonly list: CheckedList };

/** A quiz comes first, since most lists are there to be learnt. */
const GAMES = bundledGames.toSorted((a, b) => Number(b.givesClues ?? false) - Number(a.givesClues ?? false));

function Rules({ draft, change, list }: GameProps): ComponentChildren {
  const { messages } = useSentences();
  const { options } = gameNamed(draft.game);
  const lengths = lengthQuestion(draft.game, list.entries, { lang: list.lang, messages });
  const { modes, questions } = messages.menu;
  return (
    <>
      {lengths && lengths.choices.length > 1 && (
        <Choices
          label={lengths.label}
          choices={lengths.choices}
          chosen={lengths.choices.findIndex((choice) => choice.change.anyLength !== draft.isUsualLength)}
          onChoose={(choice) => change({ isUsualLength: !choice.change.anyLength })}
        />
      )}
      {options.includes("hard") && (
        <Choices
          label={questions.mode}
          choices={[modes.classic, modes.hard]}
          chosen={Number(draft.hard)}
          onChoose={(choice) => change({ hard: choice === modes.hard })}
        />
      )}
      {options.includes("maxWrongGuesses") && (
        <Choices
          label={messages.settings.names.figure.label}
          summary={messages.settings.names.figure.summary}
          choices={FIGURES.map((figure) => ({ figure, label: messages.settings.values[figure] }))}
          chosen={FIGURES.indexOf(draft.figure)}
          onChoose={({ figure }) => change({ figure })}
        />
      )}
    </>
  );
}

export function GameStep({ draft, change, list }: GameProps): ComponentChildren {
  const { game: says } = useTexts();
  const { messages } = useSentences();
  const played = new Set(assignmentOf(draft, list).words);
  const notPlayed = list.entries.flatMap((entry) => (played.has(entry) ? [] : entry.word));
  const withoutClue = gameNamed(draft.game).givesClues ? [...played].filter(({ clue }) => !clue).length : 0;
  return (
    <div className="beside main-first">
      <fieldset className="game-choice">
        <legend>
          <h2>{says.heading}</h2>
        </legend>
        {GAMES.map(({ name }) => (
          <label key={name} className={name === draft.game ? "card chosen" : "card"} data-game={name}>
            <Emblem game={name} />
            <b>{gameText(name, { messages }).title}</b>
            <span>{gameText(name, { messages }).summary}</span>
            <strong>{says.suits(assignmentOf(draft, list, name).words.length, list.entries.length)}</strong>
            <input type="radio" name="game" checked={name === draft.game} onChange={() => change({ game: name })} />
          </label>
        ))}
      </fieldset>
      <div className="card stack" data-game={draft.game}>
        <Field
          label={says.listName}
          placeholder={says.listNameExample}
          maxLength={100}
          autoCapitalize="sentences"
          value={draft.listName}
          onInput={({ currentTarget }) => change({ listName: currentTarget.value })}
        />
        <Rules draft={draft} change={change} list={list} />
        {played.size > 0 && notPlayed.length > 0 && (
          <p className="quiet" translate={false}>
            {says.notPlayed(printable(notPlayed.join(", "), 200))}
          </p>
        )}
        {withoutClue > 0 && <p className="quiet">{says.withoutClue(withoutClue)}</p>}
        {played.size > MAX_SPELLING_LIST && <p className="quiet">{says.endless(MAX_SPELLING_LIST)}</p>}
        {played.size === 0 ? (
          <Fault>{says.noneSuits}</Fault>
        ) : (
          <a className="button primary" href={STEPS.share}>
            {says.next}
          </a>
        )}
      </div>
    </div>
  );
}
