import { describe, expect, test, vi } from "vitest";
import { madeUpList } from "../../test/words.ts";
import { defineGame } from "../engine/define-game.ts";
import { gameNamed } from "../games/catalogue.ts";
import { parseWordList } from "../lists/parse-word-list.ts";
import { Series } from "./series.ts";

const FRUIT = [{ word: "pear", clue: "Narrow at the top" }, "plum", "mango", "banana"];

function open(options, ...lines) {
  const series = new Series({ game: "hangman", words: FRUIT, seed: "a", ...options });
  for (const line of lines) series.send(line);
  return series;
}
const after = (options, ...lines) => open(options, ...lines).getSnapshot();
const said = ({ messages }) => messages.map(({ text }) => text).join(" ");
const factOf = ({ round }, id) => round.facts.find((fact) => fact.id === id)?.value;

function makeKeeper(start = new Date(2030, 0, 5, 23, 59)) {
  const keeper = { records: [], moment: start, now: () => keeper.moment };
  keeper.save = (record) => void keeper.records.push(record);
  keeper.findDaily = (player, _game, day) =>
    keeper.records.findLast((each) => each.daily === day && each.player === player);
  return keeper;
}

describe("Learndle's flow", () => {
  test.each(["Alice", "al1ce", "alexandra", ""])("the name %j gets a warning and another try", (name) => {
    const snapshot = after({ game: "learndle" }, name);
    expect(snapshot).toMatchObject({ phase: "name", messages: [{ tone: "warning" }] });
  });

  test.each([
    ["Sam", "sam"],
    ["Zoë", "zoe"],
    ["Christopher", "christop"],
    ["小明", "player"],
  ])("the known player %s is not asked, and keeps games under that name", (player, short) => {
    const keeper = makeKeeper();
    expect(after({ game: "learndle", player, keeper })).toMatchObject({ phase: "playing", player });
    expect(keeper.records).toMatchObject([{ player, game: { setup: { player: { name: short } } } }]);
  });

  test("the name is asked once, and declining shows the highest score", () => {
    const series = open({ game: "learndle", secret: "number" }, "ann", "queues");
    expect(factOf(series.getSnapshot(), "offer")).toBe("40");
    expect(series.send("number").round.outcome.lines).toContain("Score: 40");
    expect(series.send("y")).toMatchObject({ phase: "playing", player: "ann" });
    expect(series.send("/quit").round.outcome.lines).toContain("Score: 0");
    expect(said(series.send("n"))).toContain("Your highest score: 40");
  });

  test("a lost standard game mentions fair Learndle once", () => {
    const series = open({ game: "learndle", player: "ann", length: 4 });
    const lose = () =>
      ["aaaa", "bbbb", "cccc"]
        .map((guess) => series.send(guess))
        .at(-1)
        .round.outcome.lines.join();
    expect(lose()).toContain("Fair Learndle");
    series.send("y");
    expect(lose()).not.toContain("Fair Learndle");
  });

  test.each([
    [
      ["pear", "mango"],
      [4, 5, 6],
    ],
    [["pear"], [4, 6]],
  ])("lengths are even when a long list has only %j below six letters", (short, lengths) => {
    const six = [..."abcdefghijklmno"].flatMap((first) =>
      [..."abcdefghijklmno"].map((second) => `${first}${second}zzzz`),
    );
    const series = open({ game: "learndle", player: "ann", words: [...short, ...six, "avocado"] });
    const dealt = Array.from({ length: 900 }, () => {
      series.send("/quit");
      return series.send("y").round.view.length;
    });
    expect([...new Set(dealt)].sort()).toEqual(lengths);
    for (const length of lengths) {
      expect(Math.abs(dealt.filter((each) => each === length).length - 900 / lengths.length)).toBeLessThan(55);
    }
  });

  test("a fair game can draw any word of its bank, and the same seed gives the same game", () => {
    const end = (seed) => after({ game: "learndle", player: "ann", fair: true, length: 4, seed }, "/quit").round.view;
    const views = Array.from({ length: 20 }, (_, seed) => end(seed));
    expect(views[0].bank).toEqual(["pear", "plum"]);
    expect(new Set(views.map(({ secret }) => secret))).toEqual(new Set(["pear", "plum"]));
    expect(end(3)).toEqual(views[3]);
  });
});

describe("play", () => {
  test("snapshots change only with a command, and listeners hear of it", () => {
    const series = open({ secret: "pear" });
    const { getSnapshot, subscribe } = series;
    const [first, listener] = [getSnapshot(), vi.fn()];
    const unsubscribe = subscribe(listener);
    expect(getSnapshot()).toBe(first);
    series.send("p");
    unsubscribe();
    series.send("e");
    expect(listener).toHaveBeenCalledTimes(1);
    expect(first.round.view.display).toBe("----");
  });

  test("no snapshot holds the secret or its clue while the game is on", () => {
    const series = open({ secret: "pear" });
    for (const line of ["p", "zz", "/help", "/hint", "/review", "/share"]) {
      expect(JSON.stringify(series.send(line))).not.toMatch(/pear|Narrow/);
    }
  });

  test.each([1, 2, 3, 7, 12, 20])(
    "with %d wrong guesses allowed, the figure is complete only on the last",
    (maxWrongGuesses) => {
      const series = open({ secret: "pear", maxWrongGuesses });
      const figures = [..."bcdfghijklmnoqstuvwx".slice(0, maxWrongGuesses)].map(
        (letter) => series.send(letter).round.board.figure,
      );
      expect(figures.indexOf(7)).toBe(maxWrongGuesses - 1);
      expect(figures).toEqual(figures.toSorted());
      expect(figures[0]).toBeGreaterThan(0);
      if (maxWrongGuesses === 7) expect(figures).toEqual([1, 2, 3, 4, 5, 6, 7]);
    },
  );

  test("Word Guess has a figure only with a limit, and says that the word is completed", () => {
    expect(after({ game: "guess" }).round.board.figure).toBeNull();
    const { round } = after({ game: "guess", secret: "pear", maxGuesses: 4 }, ..."pear");
    expect(round.board.figure).toBe(6);
    expect(round.outcome.headline).toContain("completed");
  });

  test("with a limit, only words of few enough letters are dealt", () => {
    expect(after({ game: "guess", maxGuesses: 3 }, "/quit").round.view.secret).toBe("banana");
  });

  test("quit and hint are fair guesses; commands have a slash", () => {
    const snapshot = after({ game: "tiles", secret: "pear" }, "quit", "hint", "/nope");
    expect(snapshot.round.view.guesses).toEqual(["quit", "hint"]);
    expect(snapshot.error.code).toBe("unknown-command");
  });

  test("a clue or a hint marks the game as assisted, and the score stands", () => {
    const outcome = (...lines) =>
      after({ game: "learndle", player: "ann", secret: "pear" }, ...lines, "pear").round.outcome;
    expect(outcome()).toMatchObject({ assisted: false, definition: "Narrow at the top" });
    expect(outcome("/clue").assisted).toBe(true);
    expect(outcome("/hint")).toMatchObject({ assisted: true, lines: expect.arrayContaining(["Score: 30"]) });
    expect(after({ secret: "plum" }, "/clue", "/quit").round.outcome.assisted).toBe(false);
  });

  test("hints come in steps, which begin again after a move", () => {
    const series = open({ game: "tiles", words: ["chant"] });
    const [first, second] = [series.send("/hint"), series.send("/hint")];
    expect([first.hint, second.hint]).toEqual([{ guess: "chant" }, { guess: "chant" }]);
    expect(said(first)).not.toContain("chant");
    expect(said(second)).toContain('Try "chant"');
    series.send("moist");
    expect(said(series.send("/hint"))).not.toContain("chant");
  });

  test("a clue that holds its word has it blanked until the game is over", () => {
    const series = open({ words: [{ word: "otter", clue: "Otters float" }] });
    expect(JSON.stringify(series.send("/clue"))).not.toMatch(/otter/i);
    expect(series.getSnapshot().round.clue).toBe("____s float");
    expect(series.send("/solve Otter").round.outcome.definition).toBe("Otters float");
  });

  test("the setter of a secret can add a clue", () => {
    const { round, messages } = after({ twoPlayers: true }, "Kiwi: a kiwi: bird or fruit");
    expect([round.view.length, round.clue, messages[0].kind]).toEqual([4, "a ____: bird or fruit", "clue"]);
  });

  test("typed commands do what their lines do, and each action names its own", () => {
    const [typed, sent] = [open({ secret: "pear" }), open({ secret: "pear" })];
    expect(typed.dispatch({ type: "guess", text: "p" })).toEqual(sent.send("p"));
    expect(typed.dispatch({ type: "solve", text: "peak" })).toEqual(sent.send("/SOLVE  peak"));
    for (const index of [0, 1, 2, 3, 2, 3, 0]) {
      const { type, command } = typed.getSnapshot().actions[index];
      expect(typed.dispatch({ type })).toEqual(sent.send(command));
    }
    expect(typed.getSnapshot().round.number).toBe(2);
    expect(typed.dispatch({ type: "guess", text: "/quit" }).error.code).toBe("wrong-length");
    expect(typed.dispatch({ type: "play-again" }).error.code).toBe("unknown-command");
    expect(after({ game: "tiles" }, "/solve mango").error.code).toBe("unknown-command");
    for (const command of ["p", { type: "guess" }, { type: "jump" }, undefined]) {
      expect(() => typed.dispatch(command)).toThrow("A command is such as");
    }
  });

  test("there is no hint for a secret in another alphabet than the list", () => {
    const series = open({ secret: "мышка" });
    expect(series.send("/hint").hint).toBeUndefined();
    expect(series.send("/quit").round.outcome.assisted).toBe(false);
  });

  test("a clue cannot write to the terminal", () => {
    expect(said(after({ words: [{ word: "fig", clue: "\x1b[2Jsweet" }] }, "/clue"))).toBe("Clue: \ufffd[2Jsweet");
  });

  test("an evil game says so, and has no clue to give", () => {
    const snapshot = after({ evil: true, words: [FRUIT[0], "yo-y"] }, "/clue");
    expect(snapshot.round.rules.join()).toContain("evil");
    expect(snapshot.round.clue).toBeUndefined();
  });

  test("two players: each game asks for a secret, and a bad one is not repeated back", () => {
    const series = open({ twoPlayers: true });
    expect(JSON.stringify(series.send("r2d2"))).not.toContain("r2d2");
    expect(series.send("Kiwi").round.view.display).toBe("----");
    for (const letter of "kiw") series.send(letter);
    expect(series.send("y").phase).toBe("secret");
  });

  test("Tiles takes guesses from the dictionary and the list, unless the secret is in another alphabet", () => {
    const options = { game: "tiles", dictionary: () => ["slate"] };
    expect(after({ ...options, secret: "crane" }, "slate", "mango", "zzzzz")).toMatchObject({
      error: { code: "not-a-word" },
      round: { view: { guesses: ["slate", "mango"] } },
    });
    expect(after({ ...options, secret: "слово" }, "книга").error).toBeUndefined();
  });
});

describe("a spelling list", () => {
  test("shows progress, sums up, and offers the missed words again", () => {
    const series = open({ words: ["a", "b", "c"], maxWrongGuesses: 1 });
    const playWord = (progress) => {
      expect(factOf(series.getSnapshot(), "progress")).toBe(progress);
      return series.send("a");
    };
    for (const progress of ["word 1 of 3", "word 2 of 3"]) {
      expect(playWord(progress).prompt).toBe("Play the next word?");
      series.send("y");
    }
    const end = playWord("word 3 of 3");
    expect(end.round.list).toEqual({ word: 3, size: 3 });
    expect(end.round.outcome.lines.join(" ")).toMatch(/You got 1 out of 3\. Words you missed: (b, c|c, b)\./);
    expect(end.prompt).toBe("Try the 2 words you missed again?");
    const again = ["word 1 of 2", "word 2 of 2"].map((progress) => {
      series.send("y");
      return playWord(progress).round.view.secret;
    });
    expect(again.sort()).toEqual(["b", "c"]);
  });

  test("Learndle deals each word that suits it once, and says how many do not", () => {
    const series = open({ game: "learndle", player: "ann", words: [...FRUIT, "fig"] });
    expect(said(series.getSnapshot())).toContain("can use 4 of the 5 words in the list");
    const secrets = FRUIT.map(() => [series.send("/quit").round.view.secret, series.send("y")][0]);
    expect(secrets.sort()).toEqual(["banana", "mango", "pear", "plum"]);
  });

  test("stopping between two words sums up those played", () => {
    expect(said(after({}, "/quit", "n"))).toMatch(
      /after word 1 of 4\. You got 0 out of 1\. Words you missed: [a-z]+\./,
    );
  });

  test("the missed words keep their capitals", () => {
    expect(after({ words: ["February"] }, "/quit").round.outcome.lines).toContain("Words you missed: February.");
  });

  test("a list of one word plays, again and again", () => {
    expect(after({ words: ["a"] }, "a").prompt).toBe("Play the list again?");
    expect(after({ words: ["a"] }, "a", "y", "a").round).toMatchObject({ number: 2, view: { status: "won" } });
  });
});

describe("records", () => {
  test("the deal and each move are saved before listeners hear of them, and keep the day of the deal", () => {
    const keeper = makeKeeper();
    const series = open({ keeper, words: ["fig"] }, "zz");
    series.subscribe(() => expect(keeper.records.at(-1).game.moves).toEqual(series.getSnapshot().round.view.guesses));
    keeper.moment = new Date(2030, 0, 6, 0, 1);
    for (const letter of "fig") series.send(letter);
    expect(keeper.records.map(({ game, day }) => `${day} ${game.moves.join("")}`)).toEqual(
      ["", "f", "fi", "fig"].map((moves) => `2030-01-05 ${moves}`),
    );
  });

  test("leaving keeps the game, which resumes with its rules and its clue", () => {
    const keeper = makeKeeper();
    expect(said(open({ keeper, secret: "pear", maxWrongGuesses: 3 }, "p").leave())).toContain("saved");
    const resume = keeper.records.at(-1);
    const series = open({ keeper, resume, words: ["fig"] }, ..."ear");
    expect(series.getSnapshot().round.outcome.definition).toBe("Narrow at the top");
    expect(keeper.records.at(-1)).toMatchObject({ id: resume.id, counted: false });
    expect(series.send("y").round.view.allowed).toBe(3);
  });

  test("a spelling list resumes at its place, with its missed words and its clues", () => {
    const keeper = makeKeeper();
    const words = ["a", "b", "c"];
    const first = open({ keeper, words: words.map((word) => ({ word, clue: `Letter ${word}` })) });
    const missed = first.send("/quit").round.view.secret;
    first.send("y");
    const series = open({ keeper, words, resume: JSON.parse(JSON.stringify(keeper.records.at(-1))) });
    expect(factOf(series.getSnapshot(), "progress")).toBe("word 2 of 3");
    series.send(keeper.records.at(-1).game.setup.secret);
    series.send("y");
    const last = keeper.records.at(-1).game.setup.secret;
    const { definition, lines } = series.send(last).round.outcome;
    expect([definition, lines.join(" ")]).toEqual([
      `Letter ${last}`,
      expect.stringContaining(`2 out of 3. Words you missed: ${missed}.`),
    ]);
  });

  test("a resumed fair game, which is no spelling list, keeps the list's clues", () => {
    const keeper = makeKeeper();
    const options = { game: "learndle", player: "ann", keeper, define: () => "From the dictionary" };
    open({ ...options, fair: true, words: [FRUIT[0]] });
    const snapshot = after({ ...options, words: ["pear"], resume: keeper.records.at(-1) }, "/quit", "y", "/clue");
    expect(snapshot.round.clue).toBe("Narrow at the top");
  });

  test("a daily puzzle keeps the mode that it was begun in", () => {
    const daily = (hard) => ({ setup: { secret: "crane", hard }, daily: "2030-01-05" });
    const options = { game: "tiles", keeper: makeKeeper() };
    open({ ...options, puzzle: daily(false) }, "slate");
    expect(said(after({ ...options, puzzle: daily(true) }))).toContain("without hard mode, so it stays off");
    const { title, round } = after({ ...options, puzzle: daily(true) }, "moist", "crane");
    expect([title, ...round.outcome.share.plain].join()).not.toContain("hard");
  });

  test("a seeded series that is resumed before each new game deals what it would have dealt", () => {
    const words = madeUpList("long", "abcdefgh", 4, 300);
    const secretsOf = (next) => {
      const keeper = makeKeeper();
      let series = open({ words, keeper });
      return Array.from({ length: 8 }, () => {
        const { secret } = series.send("/quit").round.view;
        series = next(series, { words, keeper, resume: JSON.parse(JSON.stringify(keeper.records.at(-1))) });
        series.send("y");
        return secret;
      });
    };
    const alive = secretsOf((series) => series);
    expect(new Set(alive).size).toBe(8);
    expect(secretsOf((_, options) => open(options))).toEqual(alive);
    expect(secretsOf((_, options) => open({ ...options, seed: undefined }))).toEqual(alive);
  });

  test("a spelling list resumes between two words, and at its end", () => {
    const keeper = makeKeeper();
    const resumed = (...lines) => open({ keeper, resume: keeper.records.at(-1) }, ...lines).getSnapshot();
    expect(said(after({ keeper }, "/quit", "n"))).toContain("place in the list is saved");
    for (const word of [2, 3, 4]) expect(factOf(resumed("y", "/quit"), "progress")).toBe(`word ${word} of 4`);
    expect(resumed().prompt).toBe("Try the 4 words you missed again?");
  });

  test.each([
    ["resume", (record) => ({ resume: record })],
    ["an evil puzzle", () => ({ puzzle: { setup: { words: ["mango", "melon"] } } })],
    ["a puzzle with an unset dictionary", () => ({ puzzle: { setup: { secret: "mango", dictionary: undefined } } })],
  ])("the dictionary applies to %s, which has none", (_, first) => {
    const keeper = makeKeeper();
    open({ game: "tiles", keeper });
    expect(after({ game: "tiles", dictionary: ["slate"], ...first(keeper.records[0]) }, "zzzzz").error.code).toBe(
      "not-a-word",
    );
  });

  test("a save that fails late is a warning, and the farewell waits for the truth", async () => {
    const failing = open({ keeper: { ...makeKeeper(), save: () => Promise.reject(new Error("No line")) } }, "z");
    const listener = vi.fn();
    failing.subscribe(listener);
    expect(said(failing.leave())).not.toContain("saved");
    expect(said(await failing.settled())).toBe("This game could not be saved: No line Thanks for playing!");
    expect(listener.mock.calls.length).toBeGreaterThan(1);

    const working = open({ keeper: { ...makeKeeper(), save: async () => "OK" } }, "z");
    expect(said(working.leave())).not.toContain("saved");
    expect(said(await working.settled())).toContain("Your game is saved");
  });

  test("a late warning that nobody listened for comes with the next reply", async () => {
    const series = open({ keeper: { ...makeKeeper(), save: () => Promise.reject("The disk is full.") } });
    await new Promise((resolve) => setTimeout(resolve));
    expect(said(series.send("/help"))).toContain("The disk is full.");
  });

  test("a window that has fallen behind takes up the saved game, and does not play its move", () => {
    const keeper = makeKeeper();
    keeper.progressOf = () => ({ ...keeper.records.at(-1).game, assisted: keeper.records.at(-1).assisted });
    const stale = open({ keeper, secret: "pear" }, "z");
    open({ keeper, resume: keeper.records.at(-1) }, "p", "/hint", "x");
    expect(said(stale.send("q"))).toContain("another window");
    stale.send("e");
    expect(keeper.records.at(-1)).toMatchObject({ assisted: true, game: { moves: ["z", "p", "x", "e"] } });
  });

  test("a daily puzzle ends with the streak, today's bar, the wait and the other puzzles", () => {
    const keeper = makeKeeper(new Date(2030, 0, 4, 9));
    keeper.dailyGames = () => keeper.records;
    const play = (game, daily, ...lines) =>
      after({ game, keeper, puzzle: { setup: { secret: "pear" }, daily } }, ...lines);
    play("tiles", "2030-01-04", "pear");
    keeper.moment = new Date(2030, 0, 5, 21, 30);
    play("hangman", "2030-01-05", "/quit");
    const { daily } = play("tiles", "2030-01-05", "plum", "pear").round.outcome;
    expect(daily.histogram.slice(0, 2)).toEqual([
      { label: "1", count: 1 },
      { label: "2", count: 1, note: "today" },
    ]);
    expect(daily.lines).toEqual([
      "Daily streak: 2 days",
      "The next puzzle comes in 2 hours and 30 minutes.",
      "Still to play today: Word Guess, Learndle, Crossword.",
    ]);
  });

  test.each([
    [9, 0, "15 hours"],
    [23, 59, "1 minute"],
  ])("at %i:%i the wait for the next puzzle is %s", (hour, minute, wait) => {
    const keeper = makeKeeper(new Date(2030, 0, 4, hour, minute));
    keeper.dailyGames = () => keeper.records;
    const { round } = after(
      { game: "tiles", keeper, puzzle: { setup: { secret: "pear" }, daily: "2030-01-04" } },
      "pear",
    );
    expect(round.outcome.daily.lines).toContain(`The next puzzle comes in ${wait}.`);
  });

  test("each language has its own puzzle of a day, even with a keeper that knows nothing of languages", () => {
    const keeper = makeKeeper(new Date(2030, 0, 5, 9));
    keeper.dailyGames = () => keeper.records;
    const play = (game, lang) =>
      after({ game, keeper, puzzle: { setup: { secret: "pera", lang }, daily: "2030-01-05" } }, "/quit");
    play("hangman", "en-GB");
    play("tiles", undefined);
    expect(play("tiles", "pt-BR").round.outcome.daily.stillToPlay).toEqual([
      "hangman",
      "guess",
      "learndle",
      "crossword",
    ]);
    expect([...new Set(keeper.records.map(({ id }) => id))]).toEqual([
      "daily-hangman-2030-01-05",
      "daily-tiles-2030-01-05",
      "daily-tiles-2030-01-05-pt",
    ]);
  });

  test("a resumed series keeps its length and its highest score", () => {
    const keeper = makeKeeper();
    const options = { game: "learndle", player: "ann", keeper, words: ["number", "banana", "pear"] };
    const first = open({ ...options, length: 6 });
    first.send(keeper.records.at(-1).game.setup.secret);
    first.send("y");
    const series = open({ ...options, resume: keeper.records.at(-1) }, "/quit", "y", "/quit", "y");
    expect(factOf(series.getSnapshot(), "progress")).toBe("word 1 of 1");
    expect(keeper.records.at(-1).length).toBe(6);
    expect(said(series.leave())).toContain("Your highest score: 50");
  });

  test("a list that is played at each word's own length resumes so, with its name and its capitals", () => {
    const keeper = makeKeeper();
    open({
      game: "tiles",
      words: ["Otter", "Pike", "Salmon"],
      anyLength: true,
      listName: "river",
      dictionary: ["heron"],
      keeper,
    });
    const [resume] = keeper.records;
    const series = open({ game: "tiles", words: resume.words, resume, keeper });
    const written = resume.words.map(() => [series.send("/quit").round.outcome.written, series.send("y")][0]);
    expect([written.sort(), keeper.records.at(-1).list]).toEqual([["Otter", "Pike", "Salmon"], "river"]);
  });

  test("Tiles keeps the length of a puzzle", () => {
    expect(after({ game: "tiles", puzzle: { setup: { secret: "number" } } }, "/quit", "y").round.view.length).toBe(6);
  });

  test.each([
    [async () => {}, []],
    [() => 2, []],
    [() => JSON.parse("{"), [expect.stringContaining("could not be saved")]],
  ])("%# whatever a keeper returns or throws, the move is shown", (save, warnings) => {
    const { round, messages } = after({ keeper: { ...makeKeeper(), save }, secret: "fig", define: () => null }, "f");
    expect([round.view.display, messages.slice(1).map(({ text }) => text)]).toEqual(["f--", warnings]);
  });

  test("a keeper's warning is shown, and the farewell does not then claim a saved game", () => {
    const series = open({ keeper: { ...makeKeeper(), save: () => "The disk is full." } });
    expect(series.getSnapshot().messages).toContainEqual({ tone: "warning", text: "The disk is full." });
    expect(said(series.leave())).not.toContain("saved");
  });

  test("a daily puzzle is played once by each player, and afterwards shows its result", () => {
    const options = {
      game: "learndle",
      keeper: makeKeeper(),
      puzzle: { setup: { secret: "pear" }, daily: "2030-01-05" },
    };
    open(options, "ann", "pear");
    expect(after(options, "ann")).toMatchObject({ phase: "result", round: { view: { status: "won" } } });
    expect(after(options, "bob").phase).toBe("playing");
  });
});

describe("the keyboard", () => {
  const keys = (options, ...lines) =>
    open(options, ...lines)
      .getKeyboard()
      .map((row) => row.map(({ letter }) => letter).join(""));
  const QWERTY = ["qwertyuiop", "asdfghjkl", "zxcvbnm"];

  test.each([
    [{ words: ["cœur", "mère"], lang: "fr" }, QWERTY],
    [{ words: ["casa"], lang: "es" }, [...QWERTY, "ñ"]],
    [{ words: { ...parseWordList("casa"), lang: "es" } }, [...QWERTY, "ñ"]],
    [{ words: { ...parseWordList("casa"), lang: "es" }, lang: "fr" }, QWERTY],
    [{ words: ["hus", "ŋgo"], lang: "sv" }, [...QWERTY, "åäöŋ"]],
    [{ words: ["ёж"] }, ["йцукенгшщзхъ", "фывапролджэ", "ячсмитьбю"]],
    [{ words: ["σοφός"], lang: "el" }, ["ερτυθιοπ", "ασδφγηξκλ", "ζχψωβνμ"]],
  ])("for %j has the letters of the language and the list, whichever word is dealt", (options, rows) => {
    for (const seed of [1, 2, 3]) expect(keys({ ...options, seed })).toEqual(rows);
  });

  test("a key that stood in for a ligature is right", () => {
    const marked = open({ game: "tiles", secret: "cœur" }, "coco").getKeyboard().flat();
    expect(marked.find(({ letter }) => letter === "o").mark).toBe("right");
  });

  test("a key has the best mark that its letter got", () => {
    const marked = open({ game: "tiles", secret: "crane" }, "éerie").getKeyboard().flat();
    expect(marked.filter(({ mark }) => mark !== "untried")).toEqual([
      { letter: "e", mark: "right" },
      { letter: "r", mark: "elsewhere" },
      { letter: "i", mark: "absent" },
    ]);
  });
});

test.each([
  [{ words: [] }, "The list is empty"],
  [{ game: "learndle", words: ["fig", "avocado"] }, "4 to 6 letters"],
  [{ length: 9 }, "lengths: 4, 5, 6"],
  [{ game: "tiles", words: ["banana"] }, "lengths: 6"],
  [{ game: "tiles", length: 9 }, "4 to 8 letters, not 9"],
  [{ game: "guess", maxGuesses: 2 }, "more than 2 different letters"],
  [{ game: "guess", maxGuesses: 3, secret: "pear" }, "more than 3 different letters"],
  [{ secret: "pear", length: 5 }, "does not have 5 letters"],
  [{ secret: "pear", evil: true }, "secret and evil"],
  [{ lang: "es", puzzle: { setup: { secret: "piña" } } }, "lang must match"],
  [{ evil: true, puzzle: { setup: { secret: "pear" } } }, "evil must match"],
  [{ game: "learndle", puzzle: { setup: { secret: "x" } } }, "4 to 6 letters"],
  [{ puzzle: { setup: { secret: "pear" }, daily: "25/12/2026" } }, "YYYY-MM-DD"],
  [{ words: ["cat", "r2d2"] }, '"r2d2"'],
  [{ resume: {} }, 'The option resume must be a record as a keeper\'s save gets it, but its field "game"'],
  [{ resume: "{}" }, "it is not an object"],
  [{ puzzle: "CODE" }, "not a puzzle code"],
  [{ puzzle: "G29HVJ46VQ2" }, "That code is for Tiles"],
  [{ puzzle: { secret: "pear" } }, "a puzzle code, or { setup }"],
  [{ keeper: {} }, "now() and save(record)"],
  [{ keeper: { now: Date.now, save() {} } }, "must return a Date"],
  [
    {
      keeper: { now: () => new Date(), save() {}, async findDaily() {} },
      puzzle: { setup: { secret: "pear" }, daily: "2030-01-05" },
    },
    "cannot be a promise",
  ],
  [{ game: "tiles", dictionary: new Set() }, "A dictionary is a list"],
  [{ game: "wordle" }, 'There is no game "wordle"'],
  [{ game: { name: "mine" } }, "what defineGame returns"],
  [{ words: "pear plum" }, "Give words as a list"],
  [{ words: [null] }, "must be a string"],
  [{ keyboard: "qwerty" }, "keyboard must be a list"],
  [{ game: "tiles", puzzle: { setup: {} } }, "has no secret"],
  [
    { game: defineGame({ name: "mine", title: "Mine", start: gameNamed("hangman").start }) },
    'whose view has the name "mine"',
  ],
  [{ game: defineGame({ name: "mine", title: "Mine", start: () => ({}) }) }, "must return a Game"],
  [{ player: 7 }, "player must be a string"],
  [{ fair: true }, "Hangman has no option fair"],
  [{ player: "\x1b[2J" }, "all on one line"],
])("%j is refused", (options, cause) => {
  expect(() => open(options)).toThrow(cause);
});

test("a length that the list has is not blamed when the limit on guesses leaves its words out", () => {
  const options = { game: "guess", words: ["noon", "blacksmith"], length: 10, maxGuesses: 4 };
  expect(() => new Series(options)).toThrow('"blacksmith" does not, because it has more than 4 different letters');
});
