import { gameNamed, gameText } from "@wordgames/core";
import { type SetupChoice, setupQuestions } from "@wordgames/core/menu";
import { type ReactNode, useCallback } from "react";
import { Choices } from "../components/choices.tsx";
import { Emblem } from "../components/emblem.tsx";
import { Screen } from "../components/screen.tsx";
import { Loading } from "../components/shell.tsx";
import { useLoaded } from "../hooks/use-loaded.ts";
import { useSentences } from "../hooks/use-sentences.ts";
import { useVisitState } from "../hooks/use-visit-state.ts";
import { addressOf, type Route } from "../routes.ts";
import { useSettings } from "../storage/settings.ts";
import type { GameRequest } from "../words/game-options.ts";
import { loadPack } from "../words/load-pack.ts";
import { usePack } from "../words/use-pack.ts";

interface Question {
  readonly id: string;
  readonly label: string;
  readonly choices: readonly (Omit<SetupChoice, "change" | "summary"> & { readonly change: Partial<GameRequest> })[];
}

const ALLOWANCES = { maxWrongGuesses: [3, 5, 10], maxGuesses: [4, 8, 12] };

/** The numbers that the terminal takes as flags. */
function numberQuestions(request: GameRequest, { application, messages }: ReturnType<typeof useSentences>): Question[] {
  const { lengths, options } = gameNamed(request.game);
  const ask = (id: "length" | keyof typeof ALLOWANCES, label: string, values: readonly number[]): Question => ({
    id,
    label,
    choices: [
      { label: application.setup.usual, change: {} },
      ...values.map((value) => ({ label: String(value), change: { [id]: value } })),
    ],
  });
  const range = lengths ? Array.from({ length: lengths.max - lengths.min + 1 }, (_, at) => lengths.min + at) : [];
  const isFree = range.length > 0 && !request.theme && !request.twoPlayers;
  return [
    ...(isFree
      ? [
          ask(
            "length",
            messages.menu.questions.length,
            range.filter((each) => each !== lengths?.usual),
          ),
        ]
      : []),
    ...(["maxWrongGuesses", "maxGuesses"] as const)
      .filter((name) => options.includes(name) && !(name === "maxGuesses" && request.evil))
      .map((name) => ask(name, application.setup[name], ALLOWANCES[name])),
  ];
}

/** `#/setup/hangman`: a game's modes and words. */
export default function SetupScreen({ subject: game }: Route): ReactNode {
  const sentences = useSentences();
  const { texts, messages } = sentences;
  const settings = useSettings();
  const [answers, setAnswers] = useVisitState<Record<string, string>>("answers", () => ({}));
  const { title, summary } = gameText(game, { messages });
  const built = usePack();
  const pack = useLoaded(useCallback(() => loadPack(built, { themes: true }), [built]));
  if (pack === undefined) return <Loading />;

  // An answer may change the later questions, so they are asked for again after each.
  let request: GameRequest = { game };
  const asked: { question: Question; chosen: number }[] = [];
  for (;;) {
    const question: Question | undefined = [
      ...setupQuestions(request, { pack, messages, prefersHard: settings.hard }),
      ...numberQuestions(request, sentences),
    ][asked.length];
    if (question === undefined) break;
    const chosen = Math.max(
      0,
      question.choices.findIndex(({ label }) => label === answers[question.id]),
    );
    asked.push({ question, chosen });
    request = { ...request, ...question.choices[chosen]?.change };
  }

  return (
    <Screen title={title} game={game}>
      <div className="intro">
        <Emblem game={game} />
        <p className="lead">{summary}</p>
      </div>
      {asked.map(({ question: { id, label, choices }, chosen }) => (
        <Choices
          key={id}
          label={label}
          choices={choices}
          chosen={chosen}
          onChoose={(choice) => setAnswers({ ...answers, [id]: choice.label })}
        />
      ))}
      <a className="button primary sticky" href={addressOf("play", game, { ...request, game: undefined })}>
        {texts.menu.play}
      </a>
    </Screen>
  );
}
