// A program written against the first release, using every name that it exported. Never edit it to follow the library:
// it must go on compiling under strict TypeScript, and printing fixtures/program.txt. It prints no sentences, which may
// be reworded, and of an object only the fields that the release had.
import {
  type Action,
  type Board,
  type Fact,
  type Game,
  type GameJson,
  type GameName,
  type GameRecord,
  type GameRules,
  type GameSetup,
  type GameStatus,
  type GameView,
  type GridBoard,
  type GuessResult,
  HangmanGame,
  type HangmanOptions,
  HiddenWord,
  type LanguageOptions,
  Learndle,
  type LearndleOptions,
  type LettersBoard,
  type Mark,
  type MarkedLetter,
  type Message,
  type Outcome,
  type Page,
  Player,
  type Puzzle,
  parseWordList,
  type RecordKeeper,
  type Refusal,
  type RefusalCode,
  type Round,
  restoreGame,
  type SeedOptions,
  Series,
  type SeriesErrorCode,
  type SeriesOptions,
  type SeriesPhase,
  type SeriesSnapshot,
  type SkippedEntry,
  TilesGame,
  type TilesOptions,
  type WordEntry,
  WordGenerator,
  WordGuessGame,
  type WordGuessOptions,
  WordLength,
  type WordList,
  type WordListOptions,
} from "@wordgames/core";
import {
  defineEnglishWord,
  englishDictionary,
  englishThemes,
  englishWords,
  LEVELS,
  LearndleKeywords,
  type Level,
  type Theme,
} from "@wordgames/core/en";

const show = (label: string, ...values: unknown[]): void => console.log(label, JSON.stringify(values));

function unreachable(value: never): never {
  throw new Error(`Unexpected: ${JSON.stringify(value)}`);
}

function faultOf(work: () => unknown): string {
  try {
    work();
    return "none";
  } catch (error) {
    return (error as Error).name;
  }
}

// Records over each union, which a new member would break.

const STATUS: Record<GameStatus, string> = { playing: "...", won: ":)", lost: ":(", quit: ":|" };
const SIGNS: Record<Mark, string> = { right: "!", elsewhere: "?", absent: "x", miss: "~", untried: "" };
const TONES: Record<Message["tone"], number> = { info: 0, good: 1, bad: 2, warning: 3 };
const FACTS: Record<Fact["id"], number> = { progress: 0, remaining: 1, tried: 2, found: 3, offer: 4, best: 5 };
const LEVEL_NAMES: Record<Level, string> = { easy: "E", normal: "N", hard: "H" };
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

// Exhaustive switches, likewise.

function waitsFor(phase: SeriesPhase): string {
  switch (phase) {
    case "name":
    case "secret":
      return `a ${phase}`;
    case "playing":
      return "a guess";
    case "result":
      return "an answer";
    case "over":
      return "nothing";
    default:
      return unreachable(phase);
  }
}

const drawLetters = (row: readonly MarkedLetter[]): string => row.map((key) => key.letter + SIGNS[key.mark]).join("");

function draw(board: Board): string {
  switch (board.shape) {
    case "letters":
      return `${board.figure} ${drawLetters(board.tried)}`;
    case "grid":
      return board.rows.map(drawLetters).join("/");
    default:
      return unreachable(board);
  }
}

function unitOf({ game }: GameView): string {
  switch (game) {
    case "hangman":
    case "guess":
      return "letters";
    case "learndle":
    case "tiles":
      return "words";
    default:
      return unreachable(game);
  }
}

function fieldsOf(view: GameView): unknown[] {
  const { game, status, length, display, cells, allowed, remaining, guesses, clues } = view;
  const { secret, score, bank, evil, hard, lang } = view;
  const progress = [length, display, cells.map((cell) => cell ?? "").join(), allowed, remaining, guesses, clues];
  return [game, unitOf(view), STATUS[status], ...progress, { secret, score, bank, evil, hard, lang }];
}

function fieldsOfJson({ version, game, setup, moves, quit }: GameJson): unknown[] {
  const { secret, words, lang, maxWrongGuesses, maxGuesses, bank, player, hard, dictionary }: GameSetup = setup;
  const rules = { lang, maxWrongGuesses, maxGuesses, hard };
  return [version, game, { secret, words, bank, player, dictionary: dictionary?.toSorted(), ...rules }, moves, quit];
}

// The games.

const WORDS = ["crane", "moist", "bulky", "caper", "slate", "diets", "buddy", "float", "balsa", "horse", "purse"];
const spanish: LanguageOptions = { lang: "es" };
const hangmanOptions: HangmanOptions = { ...spanish, maxWrongGuesses: HangmanGame.DEFAULT_MAX_WRONG_GUESSES - 2 };
const guessOptions: WordGuessOptions = { maxGuesses: 7 };
const ann = new Player("ann", 10);
const learndleOptions: LearndleOptions = { player: ann, bank: ["number", "queues"] };
const tilesOptions: TilesOptions = { hard: true, dictionary: new Set(WORDS) };

const GAMES: Record<GameName, [game: Game, ...moves: string[]]> = {
  hangman: [new HangmanGame("piña", hangmanOptions), "n", "n", " Ñ ", "4", "ab", "p", "i", "a", "z"],
  guess: [new WordGuessGame("ice-cream", guessOptions), ..."cxyzqwv"],
  learndle: [new Learndle("number", learndleOptions), "queues", "cat", "NUMBER"],
  tiles: [new TilesGame("diets", tilesOptions), "zzzzz", "buddy", "crane", "diets"],
};

for (const name of Object.keys(GAMES) as GameName[]) {
  const [game, ...moves] = GAMES[name];
  const results: GuessResult[] = moves.map((move) => game.guess(move));
  show(name, ...results.map((result) => (result.ok ? result.view.display : REFUSALS[result.code])));
  show("  view", game.getSecret(), ...fieldsOf(game.giveUp()));
  show("  json", ...fieldsOfJson(game.toJSON()));
}

const savedGames: string[] = Object.values(GAMES).map(([game]) => JSON.stringify(game));
const restored: Game[] = savedGames.map(restoreGame);
const titles: Record<GameName, string> = { hangman: "H", guess: "G", learndle: "L", tiles: "T" };
show("restored", ...restored.map((game) => titles[game.view().game] + titles[game.toJSON().game]));
show("classes", ...[HangmanGame, WordGuessGame, Learndle, TilesGame].map((each, at) => restored[at] instanceof each));
const again: ReturnType<typeof restoreGame> = restoreGame(JSON.parse(savedGames[0] as string));
show("again", ...fieldsOf(again.view()));

const learndle = new Learndle("word", { player: ann });
learndle.guess("ward");
show("learndle", learndle.getWordLength(), learndle.getScore(), learndle.getPlayer() === ann, ann.getScore());
ann.setName("bea");
ann.setScore(20);
show("player", ann.getName(), ann.getScore(), String(ann), new Player().getName());

const evilHangman: HangmanGame = HangmanGame.evil(new Set(["ally", "beta", "cool", "deal", "else", "good", "hope"]));
const evilTiles: TilesGame = TilesGame.evil(WORDS, { hard: false });
for (const letter of "eod") evilHangman.guess(letter);
evilTiles.guess("crane");
evilTiles.setDictionary(["moist"]);
show("evil", evilHangman.getDisplay(), evilHangman.getSecret(), evilTiles.guess("zzzzz").ok);
evilTiles.setDictionary(undefined);
show("evil tiles", evilTiles.guess("zzzzz").ok, ...fieldsOf(evilTiles.view()), ...fieldsOfJson(evilTiles.toJSON()));
show("display", new WordGuessGame("a b").getDisplay(), fieldsOf(new TilesGame("crane").giveUp()));

const hidden = new HiddenWord("Delfín", spanish);
show("hidden", hidden.containsLetter("z"), hidden.update("i"), hidden.getDisplayedWord(), hidden.getCells());
show("hidden", hidden.countRemaining(), hidden.getSecret());

show(
  "faults",
  faultOf(() => new HangmanGame("r2d2")),
  faultOf(() => new HangmanGame(7 as unknown as string)),
  faultOf(() => new HangmanGame("fig", { maxWrongGuesses: 0 })),
  faultOf(() => new TilesGame("cat")),
  faultOf(() => new Player("Alice")),
  faultOf(() => restoreGame("{")),
  faultOf(() => restoreGame({ version: 1, game: "chess", setup: {}, moves: [] })),
  faultOf(() => new Series({ game: "tiles", words: ["cat"] })),
  faultOf(() => new Series({ game: "guess", words: WORDS, evil: true })),
  faultOf(() => new Series({ game: "guess", words: WORDS, secret: "fig", twoPlayers: true })),
);

// Values built by hand, as a test double or a page's first state would be.

class ScriptedGame implements Game {
  readonly #view: GameView = {
    game: "guess",
    status: "playing",
    length: 2,
    display: "--",
    cells: [null, null],
    allowed: null,
    remaining: null,
    guesses: [],
    clues: [],
  };
  guess(input: string): GuessResult {
    const refusal: Refusal = { ok: false, code: "repeated", message: input };
    return input ? refusal : { ok: true, view: this.#view };
  }
  giveUp = (): GameView => ({ ...this.#view, status: "quit", secret: "ox" });
  view = (): GameView => this.#view;
  getSecret = (): string => "ox";
  toJSON = (): GameJson => ({ version: 1, game: "guess", setup: { secret: "ox" }, moves: ["x"] });
}

class LoudHangman extends HangmanGame {
  override getDisplay(): string {
    return super.getDisplay().toUpperCase();
  }
}

const scripted = new ScriptedGame();
const loud = new LoudHangman("fig");
loud.guess("f");
show("by hand", restoreGame(JSON.stringify(scripted)).view().display, loud.getDisplay());

const letters: LettersBoard = { shape: "letters", figure: null, tried: [{ letter: "x", mark: "absent" }] };
const grid: GridBoard = { shape: "grid", rows: [] };
const action: Action = { command: "/help", label: "help" };
const page: Page = { title: "Rules", lines: [], table: [["a"]] };
const dealt = new Series({ game: "guess", words: ["ox"] }).send("/quit");
const outcome: Outcome = {
  headline: "Won",
  secret: "ox",
  reveal: "",
  assisted: false,
  lines: [],
  share: { emoji: [], plain: [] },
};
const facts: Fact[] = [{ id: "tried", label: "Tried", value: "x" }];
const round: Round = { number: 1, rules: [], spoken: "", view: scripted.view(), board: letters, facts, outcome };
const placeholder: SeriesSnapshot = {
  phase: "result",
  game: dealt.game,
  title: "",
  player: dealt.player,
  prompt: "",
  actions: [action],
  messages: [{ tone: "info", text: "Wait." }],
  round,
  page,
};
const actions: Action[] = [...dealt.actions, action];
show("actions", ...actions.map(({ command }) => command));
show("boards", draw(letters), draw(grid));

// Words.

const seeded: SeedOptions = { seed: 7 };
const listOptions: WordListOptions = { lang: "fr", phrases: true };
const list: WordList = parseWordList("Mère\nr2d2\npomme de terre\n", listOptions);
const skipped: readonly SkippedEntry[] = list.skipped;
show("list", list.words, [...list.clues], ...skipped.map(({ line, text, reason }) => [line, text, reason.length > 0]));
const generators = [new WordGenerator(WORDS, seeded), WordGenerator.fromText(WORDS.join(" "), { seed: "a" })];
for (const generator of generators) show("generator", ...[...WORDS, ...WORDS].map(() => generator.getWord()));
const lengths = new WordLength(4, 6, seeded);
show("lengths", ...WORDS.map(() => lengths.generate()));

// The bundled words may be edited, so only what stays true of them is printed.
const kitchen: Theme | undefined = englishThemes().find(({ name }) => name === "kitchen");
const easy: readonly WordEntry[] = englishWords("easy");
show("levels", ...LEVELS.map((level) => [LEVEL_NAMES[level], englishWords(level).length > 500]));
show("english", kitchen?.title, typeof easy[0]?.clue, typeof defineEnglishWord("hour"), defineEnglishWord("zzz"));
show("english", englishDictionary(5).includes("foxes"), LearndleKeywords.generateRandomKeyword(5, seeded).length);

// Series.

function showSnapshot(label: string, snapshot: SeriesSnapshot): void {
  const { phase, game, player, actions, messages, round, page, error, hint } = snapshot;
  const state = [titles[game], waitsFor(phase), player, actions.map(({ command }) => command).join(" ")];
  const warned = messages.some(({ tone }) => TONES[tone] === TONES.warning);
  show(label, ...state, { warned, error: error && ERRORS[error.code], hint: hint?.guess, page: page && true });
  if (round === undefined) return;
  const facts = round.facts.map(({ id }) => FACTS[id]);
  show("  round", round.number, draw(round.board), facts, round.clue, ...fieldsOf(round.view));
  if (round.outcome === undefined) return;
  const { secret, definition, assisted, share } = round.outcome;
  show("  outcome", secret, definition, assisted, ...share.emoji.filter((line) => /^[🟩🟨⬛]+$/u.test(line)));
}

function play(options: SeriesOptions, ...lines: string[]): Series {
  const series = new Series(options);
  showSnapshot(`new ${options.game}`, series.getSnapshot());
  for (const line of lines) showSnapshot(`> ${line}`, series.send(line));
  return series;
}

class MemoryKeeper implements RecordKeeper {
  readonly records = new Map<string, GameRecord>();
  readonly wins: Record<GameName, number> = { hangman: 0, guess: 0, learndle: 0, tiles: 0 };
  now(): Date {
    return new Date(2026, 2, 1, 12);
  }
  save(record: GameRecord, view: GameView): void {
    // The release gave the place in a spelling list only while a game was being played.
    this.records.set(record.id, view.status === "playing" ? record : { ...record, spelling: undefined });
    if (view.status === "won") this.wins[record.game.game]++;
  }
  findDaily(player: string, game: GameName, day: string): GameRecord | undefined {
    return [...this.records.values()].find(
      (record) => record.player === player && record.game.game === game && record.daily === day,
    );
  }
}

showSnapshot("placeholder", placeholder);
const keeper = new MemoryKeeper();
const entries: (string | WordEntry)[] = [{ word: "number", clue: "It counts" }, "queues"];
const rules: GameRules = { maxWrongGuesses: 2 };
const daily: Puzzle = { setup: { secret: "diets" }, daily: "2026-03-01" };
const handMade: WordList = { words: WORDS, clues: new Map([["crane", "A bird"]]), skipped: [], notes: [] };
const dictionary: SeriesOptions["dictionary"] = (length) => (length === 5 ? ["adieu"] : []);

let series = new Series({ game: "guess", words: ["ox"] });
const { subscribe, getSnapshot } = series;
let changes = 0;
const unsubscribe: () => void = subscribe(() => changes++);
series.send("o");
unsubscribe();
series.send("x");
show("store", changes, getSnapshot() === series.getSnapshot(), titles[getSnapshot().game]);

series = play({ game: "learndle", words: entries, secret: "number" }, "Ann", "ann", "/clue", "/x", "number", "eh", "n");
series = play({ game: "hangman", words: handMade, seed: "a", keeper, ...rules }, "z", "q", "y", "/help", "/quit", "s");
series = play({ game: "hangman", words: WORDS, evil: true }, "e", "/hint", "a");
series = play({ game: "guess", words: list, lang: "fr", twoPlayers: true, define: () => "Mum" }, "1", "mère", ..."emr");
series = play({ game: "tiles", words: WORDS, dictionary, puzzle: daily, keeper }, "zzzzz", "adieu", "diets", "/review");
series = play({ game: "tiles", words: WORDS, dictionary, puzzle: daily, keeper });
series = play({ game: "tiles", words: WORDS, length: 5, hard: true, seed: 3, player: "Zoë" }, "/hint", "slate");
show("keyboard", ...series.getKeyboard().map(drawLetters));
showSnapshot("leave", series.leave());

const record: GameRecord = {
  id: "by-hand",
  player: "ann",
  startedAt: 1,
  updatedAt: 2,
  day: "2026-03-01",
  game: { version: 1, game: "hangman", setup: { secret: "crane" }, moves: ["c", "z"] },
  words: ["crane", "moist"],
  clues: ["A bird", ""],
  length: 5,
  clue: "A bird",
  assisted: false,
  counted: true,
  spelling: { size: 2, left: ["moist"], missed: [] },
};
const resumed: Readonly<SeriesOptions> = { game: "hangman", words: record.words, resume: record };
const built: Series = new Series({ ...resumed, keeper });
for (const line of [..."rane", "y"]) showSnapshot(`resumed ${line}`, built.send(line));

const inline = new Series({
  game: "guess",
  words: ["ox"],
  dictionary: (length) => ["a".repeat(length)],
  keeper: { now: () => new Date(0), save: (_, view) => (view.guesses.length > 0 ? titles[view.game] : undefined) },
});
showSnapshot("failed save", inline.send("o"));

show("wins", keeper.wins);
for (const { player, day, daily, game, words, clue, assisted, counted, spelling } of keeper.records.values()) {
  show("record", player, day, { daily, clue, assisted, counted, spelling }, words.length, ...fieldsOfJson(game));
}
