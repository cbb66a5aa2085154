import type { QuizBoard } from "@wordgames/core";
import type { ComponentChildren } from "preact";
import { useMemo, useRef } from "preact/hooks";
import { Field, Form } from "../components/form.tsx";
import { spokenTiles, TileRow, variables } from "../components/tiles.tsx";
import { usePlaySentences } from "../hooks/use-sentences.ts";
import { useTakesKeys } from "../hooks/use-takes-keys.ts";
import { Listen } from "../voice/listen.tsx";
import type { BoardProps } from "./board-props.ts";
import { Facts } from "./facts.tsx";
import { keepFocus } from "./keyboard.tsx";
import { Status } from "./status.tsx";
import { useInView } from "./use-in-view.ts";

/** Accents count in a quiz, and a learner's keyboard may have none of them. */
const ACCENTED: Readonly<Record<string, string>> = {
  de: "äöüß",
  es: "áéíóúüñ",
  fr: "àâçéèêëîïôœùû",
  it: "àèéìòù",
  pt: "áàâãçéêíóôõú",
};

function Answer({ series, snapshot, round }: Pick<BoardProps, "series" | "snapshot" | "round">): ComponentChildren {
  const { texts } = usePlaySentences();
  const input = useRef<HTMLInputElement>(null);
  useTakesKeys(input);
  useInView(input);
  const { lang = "en" } = round.view;
  const extraKeys = useMemo(() => {
    const keys = series.getKeyboard().flatMap((row) => row.map(({ letter }) => letter));
    return new Set([...(ACCENTED[lang.slice(0, 2)] ?? ""), ...keys.filter((key) => /[^a-z ]/.test(key))]);
  }, [series, lang]);

  function insert(letter: string): void {
    const field = input.current;
    field?.setRangeText(letter, field.selectionStart ?? 0, field.selectionEnd ?? 0, "end");
    field?.focus();
  }

  async function guess(word: string): Promise<void> {
    await series.guess(word);
    // The next letter then starts a new word, and is not added to the one that was wrong or refused.
    if (input.current?.value === word) input.current.select();
  }

  return (
    <Form onSubmit={({ word = "" }) => guess(word)}>
      <div className="answer">
        <Field
          ref={input}
          label={snapshot.prompt}
          name="word"
          lang={lang}
          aria-describedby={round.sentence ? "question sentence" : "question"}
        />
        <button type="submit" className="button primary" onMouseDown={keepFocus}>
          {texts.play.check}
        </button>
      </div>
      {extraKeys.size > 0 && (
        <div className="accents" lang={lang} translate={false}>
          {[...extraKeys].map((key) => (
            <button key={key} type="button" className="key" onMouseDown={keepFocus} onClick={() => insert(key)}>
              {key}
            </button>
          ))}
        </div>
      )}
    </Form>
  );
}

/** Hides the word that was shown. It is the one thing to do, so Enter does it. */
function Ready({ series }: Pick<BoardProps, "series">): ComponentChildren {
  const button = useRef<HTMLButtonElement>(null);
  useTakesKeys(button);
  return (
    <button
      ref={button}
      type="button"
      className="button primary"
      aria-describedby="question"
      onClick={() => series.dispatch({ type: "ready" })}
    >
      {usePlaySentences().texts.play.ready}
    </button>
  );
}

/** A game such as Spell: a question, and an answer of any length. */
export function Quiz({
  series,
  snapshot,
  round,
  isRevealed,
  actions,
  board: { rows, note },
}: BoardProps & { readonly board: QuizBoard }): ComponentChildren {
  const { texts, messages } = usePlaySentences();
  const { view, question, sentence, preview } = round;
  const { lang = "en" } = view;
  const isPlaying = snapshot.phase === "playing";
  return (
    <div className="quiz stack">
      {!isRevealed && <Facts facts={round.facts} />}
      {!isRevealed && (
        <div className="card question">
          <p id="question" className={preview && "secret"} lang={lang} dir="auto" translate={false}>
            {preview ?? question}
          </p>
          {sentence && (
            <p id="sentence" className="sentence" lang={lang} dir="auto" translate={false}>
              {sentence}
            </p>
          )}
          {note && (
            <p className="quiet" translate={false}>
              {note}
            </p>
          )}
          {isPlaying && <Listen series={series} lang={lang} isDictation={view.dictation} />}
        </div>
      )}
      {rows.length > 0 && (
        <div className="grid" style={variables({ columns: Math.max(...rows.map((row) => row.length)) })}>
          {rows.map((row, at) => (
            <TileRow
              key={view.guesses[at]}
              letters={row}
              strict={view.strict}
              lang={lang}
              label={messages.board.spokenRow(at + 1, view.guesses[at] ?? "", spokenTiles(row, messages.board.marks))}
            />
          ))}
        </div>
      )}
      {isPlaying && <Status snapshot={snapshot} otherwise={preview && texts.play.lookFirst} />}
      {isPlaying && preview === undefined && <Answer series={series} snapshot={snapshot} round={round} />}
      {isPlaying && preview !== undefined && <Ready series={series} />}
      {isPlaying && actions}
    </div>
  );
}
