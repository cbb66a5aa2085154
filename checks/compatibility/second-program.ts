// A program written against the second release, using what that release added. Never edit it to follow the library: it
// must go on compiling under strict TypeScript, and printing fixtures/second/program.txt. It prints none of the
// library's sentences, which may be reworded, and of an object only the fields that the release had.
import {
  type AnySeriesOptions,
  type Board,
  bundledGames,
  defineGame,
  type Game,
  type GameDefinition,
  type GameJson,
  type GameName,
  type GameRecord,
  type GameSetup,
  type GameView,
  type GuessResult,
  gameNamed,
  gameText,
  HangmanGame,
  type MarkedLetter,
  NoWordError,
  parseWordList,
  type RecordKeeper,
  type RefusalCode,
  restoreGame,
  Series,
  type SeriesErrorCode,
  type SeriesSnapshot,
  suitableWords,
  TilesGame,
} from "@wordgames/core";
import { boardsOf, keyboardOf, spokenBoard } from "@wordgames/core/board";
import { packAssignment, readResultCodes, resultCode, unpackAssignment } from "@wordgames/core/classroom";
import { coachPuzzle, review, suggest } from "@wordgames/core/coach";
import { dailyPuzzle } from "@wordgames/core/daily";
import { englishPack } from "@wordgames/core/en";
import { dailyMenu, mainMenu, packOptions, packPuzzle, settingRows, setupQuestions } from "@wordgames/core/menu";
import { englishMessages, type Messages, withMessages } from "@wordgames/core/messages";
import { practice } from "@wordgames/core/practice";
import { loadRecord, parseStoredRecord, storeRecord } from "@wordgames/core/records";
import { classReport } from "@wordgames/core/report";
import { parsePuzzleCode, puzzleCode } from "@wordgames/core/sharing";
import { statistics } from "@wordgames/core/statistics";
import { checkWord, languageFor } from "@wordgames/core/words";
import { WordListBuilder } from "@wordgames/core/words/lists";
import { chooseLanguage, loadMessages, loadPack, type Translation } from "@wordgames/languages";
import { messages as german } from "@wordgames/languages/de/messages";
import { OWN, SAID } from "./second-messages.js";

const show = (label: string, ...values: unknown[]): void => console.log(label, JSON.stringify(values));

const WORDS = ["crane", "moist", "bulky", "caper", "slate", "diets", "buddy", "float", "balsa", "horse", "purse"];
const CLUED = [
  { word: "kettle", clue: "It boils water" },
  { word: "Ladle", clue: "A deep spoon" },
];
const FIVE_GAMES = ["hangman", "guess", "learndle", "tiles", "spell"] as const;

// A whole catalogue of its own, which a new required sentence would break.

const messages: Messages = OWN;
const translation: Translation = OWN;

// The other way round: a program may read every released sentence, with no test for undefined.
const english: Omit<typeof OWN, "games" | "board"> & { board: Omit<typeof OWN.board, "separators"> } = englishMessages;
const translated: typeof OWN = german;

/** The paths of the sentences that a catalogue lacks, or has as another kind of value. */
function lacking(expected: unknown, actual: unknown, path = ""): string[] {
  if (typeof expected !== typeof actual) return [path];
  if (typeof expected !== "object" || Array.isArray(expected)) return [];
  return Object.entries(expected as object).flatMap(([name, value]) =>
    lacking(value, (actual as Record<string, unknown>)[name], `${path}.${name}`),
  );
}

show("english lacks", lacking(OWN, english), lacking(OWN, translated));
for (const tag of ["es", "fr", "de", "pt-BR"]) show(`${tag} lacks`, lacking(OWN, await loadMessages(tag)));
show("no translation", await loadMessages("en"), await loadMessages("fi"), await loadMessages(undefined));

const isOwn = (...texts: (string | undefined)[]): boolean => texts.every((text) => text?.includes(SAID));

for (const name of FIVE_GAMES) {
  const series = new Series({ game: gameNamed(name), words: WORDS, secret: "crane", player: "ann", messages });
  const [refused, help, ended] = ["7", "/help", "/quit"].map((line) => series.send(line));
  const said = [refused?.error?.message, refused?.prompt, help?.page?.title, ended?.round?.outcome?.headline];
  show(`own sentences in ${name}`, isOwn(...said, ended?.title, gameText(name, { messages }).title));
  show("  own yes", series.send("aye").phase);
}

// Games and menu entries that came later must not be left without a name.
const labels = [
  ...bundledGames.map((game) => gameText(game, { messages }).title),
  ...[...mainMenu({ messages }), ...dailyMenu("2026-03-01", { messages })].map(({ label }) => label),
  ...bundledGames.flatMap(({ name }) => setupQuestions({ game: name }, { messages })).map(({ label }) => label),
  ...settingRows({}, { messages }).map(({ label }) => label),
];
show(
  "labels",
  labels.filter((label) => typeof label !== "string" || label === "" || label.includes("undefined")),
);
const patched: Messages = withMessages({ series: { gaveUp: "Oh" }, games: { tiles: { title: "T" } } }, translation);
show("patched", patched.series.gaveUp, patched.series.lost, patched.games.tiles.title, patched.games.spell.title);
show(
  "own sections",
  checkWord("r2d2", languageFor("en"), messages.words),
  gameNamed("learndle").names?.prompt(messages),
);

// Records over the codes, indexed by real results.

const REFUSALS: Record<RefusalCode, number> = {
  "wrong-length": 1,
  "not-a-letter": 2,
  repeated: 3,
  "not-a-word": 4,
  "hard-mode": 5,
  "game-over": 6,
};
const ERRORS: Record<SeriesErrorCode, number> = {
  ...REFUSALS,
  "bad-name": 7,
  "bad-secret": 8,
  "bad-answer": 9,
  "unknown-command": 10,
};

function refusalsOf(game: Game<string>, ...moves: string[]): number[] {
  return moves.map((move) => game.guess(move)).map((result) => (result.ok ? 0 : REFUSALS[result.code]));
}

function errorsOf(series: Series<string>, ...lines: string[]): number[] {
  return lines.map((line) => series.send(line)).map(({ error }) => (error ? ERRORS[error.code] : 0));
}

const hardTiles = new TilesGame("crane", { hard: true, dictionary: WORDS });
show("refusals", refusalsOf(hardTiles, "cat", "cr4ne", "zzzzz", "caper", "caper", "moist", "crane", "crane"));
show(
  "spell refusals",
  refusalsOf(gameNamed("spell").start({ secret: "ladle" }), "", "l4dle", "ladel", "ladel", "ladle", "a"),
);
show("errors", errorsOf(new Series({ game: "learndle", words: WORDS }), "Al1ce", "al", "/x", "ox", "/quit", "eh"));
show("errors", errorsOf(new Series({ game: "guess", words: WORDS, twoPlayers: true }), "r2d2"));
const spellErrors = new Series({ game: gameNamed("spell"), words: CLUED, secret: "ladle" });
const spellError = spellErrors.dispatch({ type: "guess", text: "l4dle" }).error;
show("spell errors", spellError && ERRORS[spellError.code], errorsOf(spellErrors, "/x", "/quit", "eh"));

// A test of a board's shape with two ways out, written both ways round. A third shape would break either.

const drawRow = (row: readonly MarkedLetter[]): string =>
  row.map(({ letter, mark, slip }) => `${letter}:${slip ?? mark}`).join(" ");
const lettersOrElse = (board: Board): string =>
  board.shape === "letters" ? `${board.figure} ${drawRow(board.tried)}` : board.rows.map(drawRow).join(" / ");
const gridOrElse = (board: Board): string =>
  board.shape === "grid" ? board.rows.map(drawRow).join(" / ") : `${board.figure} ${drawRow(board.tried)}`;

for (const name of FIVE_GAMES) {
  const definition = gameNamed(name);
  const series = new Series({ game: definition, words: WORDS, secret: "crane", player: "ann" });
  const { round } = series.send(definition.plays === "letters" ? "z" : "crene");
  if (round === undefined) throw new Error(`${name} dealt nothing.`);
  // Narrowed where it stands, since a board of this type may be wider than `Board`.
  const { board } = round;
  const count = board.shape === "letters" ? board.tried.length : board.rows.length;
  const countAgain = board.shape === "grid" ? board.rows.length : board.tried.length;
  const [drawn, ...others] = boardsOf(round.view);
  show(`board of ${name}`, board.shape, count, countAgain, lettersOrElse(board), gridOrElse(drawn), others.length);
  const { plays, isQuiz, secrets, spends, takesDictionary, hasDaily, feedback } = definition;
  show("  definition", { plays, isQuiz, secrets, spends, takesDictionary, hasDaily, feedback });
}

const byName = (game: GameName) => new Series({ game, words: WORDS, player: "ann" }).getSnapshot().round?.board;
const spellBoard = new Series({ game: gameNamed("spell"), words: CLUED }).getSnapshot().round?.board;
for (const board of [byName("hangman"), byName("tiles"), spellBoard]) {
  show("empty board", board && lettersOrElse(board), board && gridOrElse(board));
}

// Games of its own.

const jotto = defineGame({
  name: "jotto",
  title: "Jotto",
  attempts: 3,
  feedback: (guess, secret) => String([...new Set(guess)].filter((letter) => secret.includes(letter)).length),
});

/** Each secret is to be typed, in any order, with two misses allowed. */
class Recall<Name extends string> implements Game<Name> {
  readonly #name: Name;
  readonly #setup: GameSetup;
  readonly #secrets: readonly string[];
  readonly #guesses: string[] = [];
  #hasQuit = false;

  constructor(name: Name, { secret, secrets }: GameSetup) {
    this.#name = name;
    this.#setup = { secret, secrets };
    this.#secrets = secrets ?? [secret as string];
  }

  guess(input: string): GuessResult<Name> {
    if (this.#guesses.includes(input)) return { ok: false, code: "repeated", message: "Again?" };
    this.#guesses.push(input);
    return { ok: true, view: this.view() };
  }

  giveUp(): GameView<Name> {
    this.#hasQuit = true;
    return this.view();
  }

  view(): GameView<Name> {
    const guesses = [...this.#guesses];
    const clues = guesses.map((guess) => (this.#secrets.includes(guess) ? "yes" : "no"));
    const remaining = 2 - clues.filter((clue) => clue === "no").length;
    const isWon = this.#secrets.every((secret) => guesses.includes(secret));
    const status = this.#hasQuit ? "quit" : isWon ? "won" : remaining === 0 ? "lost" : "playing";
    const length = this.#secrets[0]?.length ?? 0;
    const shown = { display: clues.at(-1) ?? "", cells: Array(length).fill(null), allowed: 2, remaining };
    const secret = status === "playing" ? undefined : this.getSecret();
    return { game: this.#name, status, length, ...shown, guesses, clues, secret };
  }

  getSecret(): string {
    return this.#secrets.join(" ");
  }

  toJSON(): GameJson<Name> {
    const quit = this.#hasQuit || undefined;
    return { version: 1, game: this.#name, setup: this.#setup, moves: [...this.#guesses], quit };
  }
}

const quiz = defineGame({
  name: "quiz",
  title: "Quiz",
  isQuiz: true,
  mostWrongUnaided: 0,
  tiles: (letters) => letters.map((letter) => ({ letter, mark: "miss" })),
  start: (setup) => new Recall("quiz", setup),
});

const pair = defineGame({
  name: "pair",
  title: "Pair",
  secrets: 2,
  lengths: { min: 5, max: 5 },
  spends: "wrong-guesses",
  start: (setup) => new Recall("pair", setup),
});

/** A definition written out whole, which a new required field would break. */
const byHand: GameDefinition<"by-hand"> = {
  name: "by-hand",
  title: "By Hand",
  summary: "Type the word",
  rules: () => ["Type it."],
  plays: "words",
  secrets: 1,
  spends: "every-guess",
  options: [],
  takesDictionary: false,
  histogram: { counts: "guesses", from: 1, to: 2 },
  start: (setup) => new Recall("by-hand", setup),
};

const games = [jotto, quiz, pair, byHand];
const records = new Map<string, GameRecord<string>>();
let minutes = 0;
const keeper: RecordKeeper<string> = {
  now: () => new Date(2026, 2, 1, 12, minutes++),
  save: (record) => records.set(record.id, record),
};

function showSnapshot(label: string, { phase, actions, error, hint, round }: SeriesSnapshot<string>): void {
  show(label, phase, actions.map(({ command }) => command).join(" "), error && ERRORS[error.code], hint?.guess);
  if (round === undefined) return;
  const { board, view, question, preview, clue, list, outcome } = round;
  const asked = {
    question: CLUED.find((entry) => entry.clue === question)?.clue ?? typeof question,
    preview,
    clue,
    word: list?.word,
  };
  show("  round", view.status, view.display, view.remaining, lettersOrElse(board), asked);
  if (outcome) show("  outcome", outcome.secret, outcome.written, outcome.assisted);
}

/** The series is stored and restored between every two lines. */
function play(options: AnySeriesOptions<string>, ...lines: string[]): Series<string> {
  let series = new Series({ ...options, keeper });
  showSnapshot(`new ${series.getSnapshot().game}`, series.getSnapshot());
  for (const line of lines) {
    series = Series.restore(JSON.stringify(series), { ...options, keeper });
    showSnapshot(`> ${line}`, series.send(line));
  }
  return series;
}

play({ game: jotto, words: WORDS, secret: "crane", player: "ann" }, "moist", "caper", "/hint", "crane");
const quizzed = play({ game: quiz, words: CLUED, seed: "a", player: "ann" }, "ladel", "ladel", "ketle", "y");
show("dictation", quizzed.getDictation());
play({ game: quiz, words: ["ox"], player: "bob" }, "", "ox");
play({ game: pair, words: WORDS, seed: "a", player: "bob" }, "/quit", "y", "zzzzz", "/quit");
const paired = play({ game: pair, words: WORDS, secret: "crane moist", player: "ann" }, "moist", "bulky", "crane");
play({ game: byHand, words: CLUED.slice(0, 1), player: "bob" }, "/clue", "kettle");
play({ game: gameNamed("spell"), words: CLUED.slice(1), player: "bob" }, "ladel", "LADLE");
play({ game: "hangman", words: CLUED.slice(0, 1), player: "bob" }, "/solve settle", "/solve kettle");

const code = paired.getSnapshot().round?.outcome?.share.code ?? "";
show("own code", code, parsePuzzleCode(code, { games })?.setup.secrets);
const pairGame = pair.start({ secrets: ["crane", "moist"] });
pairGame.guess("moist");
show("own restored", restoreGame(JSON.stringify(pairGame), { games }).view().clues);

// What is made of the records.

const lists: (readonly string[])[] = [];
for (const record of records.values()) {
  const text = JSON.stringify(storeRecord(record, (words) => `list${lists.push(words) - 1}`, { games }));
  const check = parseStoredRecord(text, { games });
  const loaded = check.kind === "record" && loadRecord(check.record, (name) => lists[Number(name.slice(4))], { games });
  if (!loaded) throw new Error(`Not read back: ${text}`);
  const { status, secret, misspellings } = loaded.result ?? {};
  show("record", loaded.player, loaded.game.game, loaded.game.moves, { status, secret, misspellings });
}

show("statistics of pair", statistics([...records.values()], { games }).games.pair.played);
// The release took the secrets of one game for a single word to practise, which is no promise.
const saved = [...records.values()].filter(({ game }) => game.game !== "pair");
const figures = statistics<string>(saved, { games, today: "2026-03-01" });
for (const name of ["jotto", "quiz", "by-hand", "spell", "hangman"]) {
  const { played, won, assistedWins, missed, histogram } = figures.games[name] ?? {};
  show(
    `statistics of ${name}`,
    played,
    won,
    assistedWins,
    missed?.map(({ word }) => word),
    histogram?.map(({ count }) => count),
  );
}
const due = practice(saved, { games, today: "2026-03-02" });
show("practice", due.due, due.words.map(({ word }) => word).sort());
for (const { player, played, won, results } of classReport(saved, { games }).players) {
  show("report", player, played, won, [...results].sort());
}
const handedIn = readResultCodes(
  resultCode(saved.filter(({ player, game }) => player === "bob" && game.game === "spell")),
  {
    games,
  },
);
show(
  "handed in",
  handedIn.problems.length,
  handedIn.results.flatMap((each) => each.records.map(({ result }) => result?.secret)),
);

// The other subpaths.

const tiles = new TilesGame("crane");
tiles.guess("moist");
const suggestion = suggest(tiles.view(), { words: WORDS });
show("suggest", suggestion.guess, suggestion.fitting, suggestion.basis);
show(
  "keyboard",
  keyboardOf(tiles.view())
    .flat()
    .filter(({ mark }) => mark !== "untried")
    .map(({ letter }) => letter),
);
show("spoken", isOwn(spokenBoard(tiles.view(), { messages })));
tiles.guess("crane");
show(
  "review",
  ...review(tiles.view(), { words: WORDS }).moves.map(({ guess, before, after }) => [guess, before, after]),
);
const advice = coachPuzzle("tiles", [{ guess: "crane", clue: "-Y--G" }], { words: WORDS });
show("coach", advice.words, advice.solved, advice.board && gridOrElse(advice.board));
show(
  "codes",
  puzzleCode(new HangmanGame("piña", { lang: "es" })),
  puzzleCode(gameNamed("spell").start({ secret: "ladle" })),
);
show(
  "daily",
  dailyPuzzle("tiles", "2026-03-01").setup.secret,
  packPuzzle(englishPack, "guess", "2026-03-01").setup.secret,
);

const unpacked = unpackAssignment(packAssignment({ game: "spell", words: CLUED, listName: "Week 3" }));
show("assignment", unpacked.ok && [unpacked.assignment.game, unpacked.assignment.words.map(({ word }) => word)]);
const builder = new WordListBuilder({ lang: "de" });
builder.add(1, "die Kerze, -n", "candle");
show("built", builder.build().words, [...(builder.build().written ?? [])]);
show("suitable", suitableWords("tiles", parseWordList("cat\ncrane\nkettle\n"), { length: 5 }));
try {
  new Series({ game: "tiles", words: ["cat"] });
} catch (error) {
  show("no word", error instanceof NoWordError, error instanceof RangeError);
}

const spanish = await (await loadPack(chooseLanguage(["fi", "es_MX.UTF-8"]).lang))?.withDictionaries([5]);
if (spanish === undefined) throw new Error("There is no Spanish.");
const puzzle = packPuzzle(spanish, "tiles", "2026-03-01");
const daily = new Series({ game: "tiles", ...packOptions(spanish), puzzle, messages: await loadMessages("es") });
show("spanish", spanish.ownLetters, errorsOf(daily, "zzzzz", "perro"), daily.send("/quit").round?.view.secret);
