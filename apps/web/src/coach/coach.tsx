import { marksOf } from "@wordgames/application";
import { coachedGames } from "@wordgames/application/coach";
import { gameNamed } from "@wordgames/core";
import { LANGUAGES } from "@wordgames/languages";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Choices } from "../components/choices.tsx";
import { Fault, Field, Form } from "../components/form.tsx";
import { Screen } from "../components/screen.tsx";
import { useSentences } from "../hooks/use-sentences.ts";
import { NO_PUZZLE } from "./kept-puzzles.ts";
import { MarkedRows, unmarkedRow } from "./marked-rows.tsx";
import { type Answer, useCoach } from "./use-coach.ts";

function AnswerCard({ advice, children }: Answer & { readonly children: ComponentChildren }): ComponentChildren {
  const { texts } = useSentences();
  const card = useRef<HTMLDivElement>(null);
  // On a phone the answer comes below the edge of the screen.
  // biome-ignore lint/correctness/useExhaustiveDependencies: the card grows when the advice comes
  useLayoutEffect(() => void card.current?.scrollIntoView({ block: "nearest" }), [advice]);
  return (
    <div ref={card} className="card stack advice" style={{ scrollMargin: "1rem" }} translate={false}>
      {advice?.hint && <p className="secret">{advice.hint.guess}</p>}
      {(advice?.lines ?? [texts.coach.thinking]).toReversed().map((line) => (
        <p key={line} className={advice?.problem && "warning"}>
          {line}
        </p>
      ))}
      {children}
    </div>
  );
}

/** Help with a puzzle that is played somewhere else. */
export default function CoachScreen(): ComponentChildren {
  const { texts, messages } = useSentences();
  // The games of whole words, which most puzzles are, come first.
  const games = coachedGames({ messages }).reverse();
  const { game, lang, hard, puzzle, answer, fault, choose, edit, addTyped, ask } = useCoach(games[0]?.game ?? "");
  const { rows, typed, pattern, missed } = puzzle;
  const firstField = useRef<HTMLInputElement>(null);
  const playsLetters = gameNamed(game).plays === "letters";
  const marks = marksOf(game).toReversed();
  const suggested = playsLetters ? undefined : answer?.advice?.hint?.guess;
  const canAsk = rows.length > 0 || `${typed}${pattern}`.trim() !== "";

  function startAgain(): void {
    edit(NO_PUZZLE);
    // The button goes with the puzzle, and the focus must not be lost with it.
    firstField.current?.focus();
  }

  return (
    <Screen title={messages.menu.coach.label} game={game}>
      <Choices
        label={messages.menu.coach.summary}
        summary={playsLetters ? texts.coach.howToSpell : texts.coach.howToMark}
        choices={games}
        chosen={games.findIndex((each) => each.game === game)}
        onChoose={(choice) => choose({ game: choice.game })}
      />
      <Choices
        label={messages.settings.names.lang.label}
        choices={LANGUAGES.map((language) => ({ ...language, label: language.name }))}
        chosen={LANGUAGES.findIndex((language) => language.lang === lang)}
        onChoose={(choice) => choose({ lang: choice.lang })}
      />
      {gameNamed(game).options.includes("hard") && (
        <Choices
          label={messages.menu.questions.mode}
          choices={[messages.menu.modes.classic, messages.menu.modes.hard]}
          chosen={Number(hard)}
          onChoose={(_, at) => choose({ hard: at === 1 })}
        />
      )}
      {!playsLetters && (
        <>
          <MarkedRows
            rows={rows}
            marks={marks}
            faulty={answer?.advice?.problem?.rows ?? []}
            lang={lang}
            onChange={(changed) => edit({ rows: changed })}
          />
          <Form className="answer" onSubmit={addTyped}>
            <Field
              ref={firstField}
              label={texts.coach.guess(rows.length + 1)}
              value={typed}
              maxLength={60}
              onInput={({ currentTarget }) => edit({ typed: currentTarget.value })}
            />
            <button type="submit" className="button">
              {texts.coach.add}
            </button>
          </Form>
          <Fault>{fault}</Fault>
        </>
      )}
      <Form onSubmit={ask}>
        {playsLetters && (
          <>
            <Field
              ref={firstField}
              label={texts.coach.pattern}
              placeholder="_a__e"
              value={pattern}
              maxLength={120}
              onInput={({ currentTarget }) => edit({ pattern: currentTarget.value })}
            />
            <Field
              label={texts.coach.missed}
              value={missed}
              maxLength={60}
              onInput={({ currentTarget }) => edit({ missed: currentTarget.value })}
            />
          </>
        )}
        {canAsk && (
          <div className="buttons">
            <button type="submit" className="button primary">
              {texts.coach.ask}
            </button>
            <button type="button" className="button" onClick={startAgain}>
              {messages.coach.newPuzzle}
            </button>
          </div>
        )}
      </Form>
      <div role="status">
        {answer && (
          <AnswerCard advice={answer.advice}>
            {suggested && (
              <button
                type="button"
                className="button"
                onClick={() => edit({ rows: [...rows, unmarkedRow(suggested, marks, lang)] })}
              >
                {texts.coach.played(suggested)}
              </button>
            )}
          </AnswerCard>
        )}
      </div>
    </Screen>
  );
}
