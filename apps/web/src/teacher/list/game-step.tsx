import { lackingClues } from "@wordgames/application/classroom/grid-fit";
import { assignmentOf, hasDictionary, wholeAssignmentOf } from "@wordgames/application/classroom/shelf/assignment";
import type { ListRules } from "@wordgames/application/classroom/shelf/list";
import type { CheckedList } from "@wordgames/application/classroom/shelf/rows";
import { gridSizeOf } from "@wordgames/application/game-words";
import type { RuleName } from "@wordgames/application/rules";
import { switchQuestions } from "@wordgames/application/setup";
import { bundledGames, gameNamed, gameText, type WordEntry } from "@wordgames/core";
import { MAX_SPELLING_LIST } from "@wordgames/core/classroom";
import { FIGURES, lengthQuestion } from "@wordgames/core/menu";
import { printable } from "@wordgames/core/words";
import type { ComponentChildren } from "preact";
import { Choices } from "../../components/choices.tsx";
import { Emblem } from "../../components/emblem.tsx";
import { Fault, Field } from "../../components/form.tsx";
import { useSentences } from "../../hooks/use-sentences.ts";
import { stepAddress } from "../steps.tsx";
import { useTexts } from "../use-texts.ts";
import { GridAdvice } from "./grid-advice.tsx";
import type { ListProps } from "./use-list.ts";

type Rule = keyof ListRules & RuleName;

/** A quiz comes first, since most lists are there to be learnt. */
const GAMES = bundledGames.toSorted((a, b) => Number(b.givesClues ?? false) - Number(a.givesClues ?? false));

/** The rows that a game does not play. A word is played if any of its spellings is. */
function leftOut({ rows }: CheckedList, words: readonly WordEntry[]): string[] {
  const played = new Set(words);
  return rows
    .filter((row) => !row.some((entry) => played.has(entry)))
    .map((row) => row.map(({ word }) => word).join("/"));
}

function Rules({ list, checked, change }: ListProps): ComponentChildren {
  const { messages, application } = useSentences();
  const { options } = gameNamed(list.game);
  const lengths = lengthQuestion(list.game, checked.entries, { lang: checked.lang, messages });
  const { modes, questions } = messages.menu;
  return (
    <>
      {lengths && lengths.choices.length > 1 && (
        <Choices
          label={lengths.label}
          choices={lengths.choices}
          chosen={lengths.choices.findIndex((choice) => choice.change.anyLength !== list.isUsualLength)}
          onChoose={(choice) => change({ isUsualLength: !choice.change.anyLength })}
        />
      )}
      {options.includes("hard") && (
        <Choices
          label={questions.mode}
          choices={[modes.classic, modes.hard]}
          chosen={Number(list.hard)}
          onChoose={(choice) => change({ hard: choice === modes.hard })}
        />
      )}
      {switchQuestions({ texts: application }, gameNamed(list.game), hasDictionary(checked.lang)).map(
        ({ id, label, choices }) => (
          <Choices
            key={id}
            label={label}
            choices={choices}
            chosen={choices.findIndex((choice) => choice.change[id as Rule] === list[id as Rule])}
            onChoose={(choice) => change({ [id]: choice.change[id as Rule] })}
          />
        ),
      )}
      {options.includes("maxWrongGuesses") && (
        <Choices
          label={messages.settings.names.figure.label}
          summary={messages.settings.names.figure.summary}
          choices={FIGURES.map((figure) => ({ figure, label: messages.settings.values[figure] }))}
          chosen={FIGURES.indexOf(list.figure)}
          onChoose={({ figure }) => change({ figure })}
        />
      )}
    </>
  );
}

/** What becomes of the list in a game that asks it word by word. */
function WordAdvice({ list, checked }: ListProps): ComponentChildren {
  const { game: says } = useTexts();
  const { words: played, dictation } = assignmentOf(list, checked);
  const notPlayed = leftOut(checked, played);
  const showsWords = gameNamed(list.game).givesClues && !dictation;
  const withoutClue = showsWords ? played.filter(({ clue }) => !clue).length : 0;
  return (
    <>
      {played.length > 0 && notPlayed.length > 0 && (
        <p className="quiet" translate={false}>
          {says.notPlayed(printable(notPlayed.join(", "), 200))}
        </p>
      )}
      {withoutClue > 0 && <p className="quiet">{says.withoutClue(withoutClue)}</p>}
      {played.length > MAX_SPELLING_LIST && <p className="quiet">{says.endless(MAX_SPELLING_LIST)}</p>}
      {played.length === 0 && <Fault>{says.noneSuits}</Fault>}
    </>
  );
}

export function GameStep(props: ListProps): ComponentChildren {
  const { list, checked, change } = props;
  const { game: says } = useTexts();
  const { messages } = useSentences();
  const gridSize = gridSizeOf(list.game);

  function suits(game: string): string {
    const { words } = assignmentOf(list, checked, game);
    const used = says.suits(words.length, words.length + leftOut(checked, words).length);
    const lacking = gameNamed(game).needsClues ? lackingClues(wholeAssignmentOf(list, checked, game)).length : 0;
    return lacking > 0 ? `${used} · ${says.lackClues(lacking)}` : used;
  }

  return (
    <div className="beside main-first">
      <fieldset className="game-choice">
        <legend>
          <h2>{says.heading}</h2>
        </legend>
        {GAMES.map(({ name }) => (
          <label key={name} className={name === list.game ? "card chosen" : "card"} data-game={name}>
            <Emblem game={name} />
            <b>{gameText(name, { messages }).title}</b>
            <span>{gameText(name, { messages }).summary}</span>
            <strong>{suits(name)}</strong>
            <input type="radio" name="game" checked={name === list.game} onChange={() => change({ game: name })} />
          </label>
        ))}
      </fieldset>
      <div className="card stack" data-game={list.game}>
        <Field
          label={says.listName}
          placeholder={says.listNameExample}
          maxLength={100}
          autoCapitalize="sentences"
          value={list.listName}
          onInput={({ currentTarget }) => change({ listName: currentTarget.value })}
        />
        <p className="quiet">{says.nameIsSeen}</p>
        <Rules {...props} />
        {gridSize === undefined ? <WordAdvice {...props} /> : <GridAdvice {...props} gridSize={gridSize} />}
        {assignmentOf(list, checked).words.length > 0 && (
          <a className="button primary" href={stepAddress("share", list.id)}>
            {says.next}
          </a>
        )}
      </div>
    </div>
  );
}
