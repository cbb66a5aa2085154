// The questions before a game: its mode, its words, and every rule that it has.
import { type GameDefinition, suitableWords } from "@wordgames/core";
import { setupQuestions, type WordPack } from "@wordgames/core/menu";
import type { Labelled } from "@wordgames/core/messages";
import type { App } from "./app.ts";
import { type PlayRequest, requireGame, wantsHard } from "./request.ts";
import { DIRECTIONS, RULES, type RuleName, rulesOf } from "./rules.ts";
import { requirePack } from "./words.ts";

export interface Choice extends Labelled {
  /** What to spread over the request. */
  readonly change: Partial<PlayRequest>;
}

export interface Question {
  readonly id: string;
  readonly label: string;
  /** The first is the usual one. */
  readonly choices: readonly Choice[];
}

/** The label of the choice that was made, by the question's id. It survives a change in the other choices. */
export type Answers = Readonly<Record<string, string>>;

export interface Setup {
  readonly questions: readonly (Question & { readonly chosen: number })[];
  /** What the answers come to. */
  readonly request: PlayRequest;
}

function numberChoices(rule: RuleName, isOffered = (_: number): boolean => true): Choice[] {
  const numbers = RULES[rule].numbers?.filter(isOffered) ?? [];
  return numbers.map((number) => ({ label: String(number), summary: "", change: { [rule]: number } }));
}

function lengthChoices(request: PlayRequest, game: GameDefinition, pack: WordPack | undefined): Choice[] {
  const { min = 0, max = Infinity, usual } = game.lengths ?? {};
  const { words } = request.list ?? pack?.themes().find(({ name }) => name === request.theme) ?? {};
  const { lang } = request.list ?? pack ?? {};
  const hasWords = (length: number): boolean => !words || suitableWords(game, words, { lang, length }).length > 0;
  return numberChoices("length", (each) => each >= min && each <= max && each !== usual && hasWords(each));
}

/** The rules that a teacher would switch on. */
export const SWITCHES = ["strict", "dictation", "cluesOnly", "realWords"] as const;

function directionsQuestion({ texts }: Pick<App, "texts">): Question {
  const { label, ...says } = texts.setup.directions;
  const choices = DIRECTIONS.map((directions) => ({ ...says[directions], change: { directions } }));
  return { id: "directions", label, choices };
}

function dailyQuestion({ texts }: Pick<App, "texts">): Question {
  const { label, off, on } = texts.setup.daily;
  return {
    id: "daily",
    label,
    choices: [
      { ...off, change: {} },
      { ...on, change: { daily: true } },
    ],
  };
}

/** A question for each rule of a game that a teacher would set. Only an own list has guesses to check. */
export function switchQuestions({ texts }: Pick<App, "texts">, game: GameDefinition, hasOwnList: boolean): Question[] {
  const switches = SWITCHES.filter((rule) => hasOwnList || rule !== "realWords");
  const onOrOff = switches
    .filter((rule) => rulesOf(game).includes(rule))
    .map((rule) => {
      const { label, off, on } = texts.setup[rule];
      return {
        id: rule,
        label,
        choices: [
          { ...off, change: { [rule]: false } },
          { ...on, change: { [rule]: true } },
        ],
      };
    });
  return game.options.includes("directions") ? [directionsQuestion({ texts }), ...onOrOff] : onOrOff;
}

function questionsFor(app: App, request: PlayRequest, pack: WordPack | undefined): Question[] {
  const { messages, texts } = app;
  const game = requireGame(app, request.game);
  const { modes, questions: labels } = messages.menu;
  const usual = { label: texts.setup.usual, summary: "", change: {} };
  // The library offers hard mode as one of the modes. Here it is a question of its own, since it goes with any of them.
  const [mode, ...others] = setupQuestions(request, { pack, messages, games: app.games }) as [Question, ...Question[]];
  const onAndOff = [
    { ...modes.classic, label: messages.settings.values.off, change: { hard: false } },
    { ...modes.hard, label: messages.settings.values.on, change: { hard: true } },
  ];
  // For a theme, the library says how many of its words each way of choosing the length would play.
  const ofTheme = others.find(({ id }) => id === "length")?.choices;
  const anyLength = game.lengths?.usual
    ? [{ label: messages.menu.anyLength(0, 0).label, summary: "", change: { anyLength: true } }]
    : [];
  const lengths = [...(ofTheme ?? [usual, ...anyLength]), ...lengthChoices(request, game, pack)];
  const allowances = rulesOf(game).flatMap((rule) =>
    rule === "maxWrongGuesses" || rule === "maxGuesses"
      ? { id: rule, label: texts.setup[rule], choices: [usual, ...numberChoices(rule)] }
      : [],
  );
  const hard = {
    id: "hard",
    label: messages.settings.names.hard.label,
    choices: wantsHard(app, game) ? onAndOff.reverse() : onAndOff,
  };
  const mayBeDaily = (pack === undefined || request.theme !== undefined) && !request.evil && !request.fair;
  return [
    { ...mode, choices: mode.choices.filter(({ change }) => !change.hard) },
    ...(game.options.includes("hard") ? [hard] : []),
    ...others.filter(({ id }) => id !== "length"),
    ...(mayBeDaily ? [dailyQuestion(app)] : []),
    ...switchQuestions(app, game, pack === undefined),
    // A daily puzzle is to be the same for everyone, so its length is not a choice.
    ...(request.twoPlayers || request.daily ? [] : [{ id: "length", label: labels.length, choices: lengths }]),
    ...allowances,
  ].filter(({ choices }) => choices.length > 1);
}

/**
 * Loads what the questions need, and gives the setup for any answers. A question with no answer takes its usual one.
 * With `hasOwnList`, nothing is asked about the bundled words.
 */
export async function prepareSetup(
  app: App,
  first: PlayRequest,
  hasOwnList = false,
): Promise<(answers: Answers) => Setup> {
  requireGame(app, first.game);
  const pack = hasOwnList ? undefined : await requirePack(app, first.lang, { themes: true });
  return (answers) => {
    const questions: Setup["questions"][number][] = [];
    // An answer may change the later questions, so they are worked out again after each.
    for (let request = first; ; ) {
      const question = questionsFor(app, request, pack)[questions.length];
      if (question === undefined) return { questions, request };
      const chosen = Math.max(
        0,
        question.choices.findIndex(({ label }) => label === answers[question.id]),
      );
      questions.push({ ...question, chosen });
      request = { ...request, ...question.choices[chosen]?.change };
    }
  };
}
