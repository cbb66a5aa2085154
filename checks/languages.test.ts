import { readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { packPuzzle } from "@wordgames/core/menu";
import { LANGUAGES, loadMessages, loadPack } from "@wordgames/languages";
import { describe, expect, test, vi } from "vitest";
import { fromRoot, useWordgames } from "./support/wordgames.ts";

const { options, run, runJson, write } = useWordgames();
const DAY = "2026-01-05";
const said = (args: string, ...lines: string[]) => run(args, ...lines).stdout.replace(/[ \n]+/g, " ");

/** A daily secret of Tiles that matches a pattern, as the arguments that deal it. */
async function dailyWith(lang: string, pattern: RegExp) {
  const days = (await loadPack(lang)).schedules.tiles.split("\n");
  const at = days.findIndex((secret) => pattern.test(secret));
  // A cycle runs backwards too, and a day to come cannot be played.
  const day = new Date(Date.UTC(2026, 0, 1 + at - 400)).toISOString().slice(0, 10);
  return { secret: days[at], args: `tiles --lang ${lang} --daily ${day} --no-save` };
}

describe.each(LANGUAGES.slice(1))("$name", async ({ lang }) => {
  const [pack, messages] = [await loadPack(lang), await loadMessages(lang)];
  const both = `--lang ${lang} --ui-lang ${lang}`;

  test.each(["hangman", "hangman --evil", "guess --level easy", "learndle --fair", "tiles --hard", "tiles --evil"])(
    "%s deals the pack's words, with hints and a review",
    { tags: "slow" },
    (game) => {
      const [, , { hint }, { secret }] = runJson(`${game} --lang ${lang} --seed 1`, "/hint", "/hint", "/quit");
      expect(pack.answers("normal")).toContain(secret);
      const shown = said(`${game} ${both} --seed 1 --player ana`, hint.guess, "/quit", "r", "n");
      expect(shown).not.toMatch(/\b(the|you|word)\b/i);
      expect(shown).toContain(messages.review.counts(game.includes("fair") ? "bank" : "list"));
    },
  );

  test("a daily puzzle is its own, checks guesses, resumes, and has a code that deals it again", () => {
    const { secret } = packPuzzle(pack, "tiles", DAY).setup;
    const other = pack.answers("easy").find((word) => word.length === 5 && word !== secret);
    run(`tiles --daily ${DAY}`, "/quit", "n");
    expect(runJson(`tiles --lang ${lang} --daily ${DAY}`, "qqqqq", other).map(({ error }) => error?.code)).toEqual([
      undefined,
      "not-a-word",
      undefined,
    ]);
    const code = said("resume", secret, "/share", "n").match(/--puzzle (\S+)/)[1];
    expect(runJson(`tiles --lang ${lang} --daily ${DAY}`)[0]).toMatchObject({ status: "won", secret });
    expect(runJson(`tiles --daily ${DAY}`)[0].status).toBe("quit");
    const [, refused, won] = runJson(`tiles --puzzle ${code} --player ana`, "qqqqq", secret);
    expect([refused.error.code, won.status]).toEqual(["not-a-word", "won"]);
  });

  test("a word of a theme that is missed in Spell comes back in practice", () => {
    const [{ question }, { secret }] = runJson(`spell --theme animals --lang ${lang}`, "/quit");
    expect(question).toBe(pack.define(secret));
    expect(said(`--practise ${both}`, secret, "n")).toContain(
      messages.series.reveal([pack.capitals(secret) ?? secret]),
    );
  });

  test.each(["--length 6", "--length 7", "--theme food --any-length --seed 1"])(
    "Tiles checks guesses with %s",
    { tags: "slow" },
    (flags) => {
      const [{ length }] = runJson(`tiles --lang ${lang} ${flags}`);
      const [, { error }] = runJson(`tiles --lang ${lang} ${flags}`, "q".repeat(length));
      expect(error?.code).toBe(length <= 6 ? "not-a-word" : undefined);
    },
  );

  test("the coach knows the pack's words", () => {
    const [{ words }] = runJson(`coach hangman ___a_ --lang ${lang}`);
    expect(pack.answers("normal")).toContain(words[0]);
  });
});

test.each([
  ["es", "s", ["s", "sí", "SI", "y"], "no"],
  ["fr", "o", ["o", "Oui"], "non"],
  ["de", "j", ["j", "ja"], "nein"],
  ["pt", "s", ["s", "sim"], "não"],
])("%s offers %s, and takes %j for yes and %s for no", async (lang, offered, yeses, no) => {
  const { askAgain, gaveUp, farewell } = (await loadMessages(lang)).series;
  const shown = said(`hangman --ui-lang ${lang}`, "/quit", ...yeses.flatMap((yes) => [yes, "/quit"]), no, "y", "/quit");
  expect(shown).toContain(`${askAgain} (${offered}, n`);
  expect(shown.split(gaveUp)).toHaveLength(yeses.length + 2);
  expect(shown).toContain(farewell(undefined));
});

describe("accents", () => {
  const bare = (word: string) => word.normalize("NFD").replace(/\p{M}/gu, "");

  test.each([
    ["es", /[áéíóú]/],
    ["fr", /[éèê]/],
    ["pt", /ç/],
  ])("need not be typed in %s, in hard mode either", async (lang, accent) => {
    const { secret, args } = await dailyWith(lang, new RegExp(`^(?!.*ñ).*${accent.source}`));
    const at = secret.search(accent);
    const words = (await (await loadPack(lang)).withDictionaries([5])).dictionary(5);
    const first = words.find((word) => word[at] === secret[at] && bare(word) !== bare(secret));
    expect(runJson(`${args} --hard`, first, bare(secret)).at(-1)).toMatchObject({ status: "won", secret });
  });

  test.each([
    ["es", /ñ/],
    ["de", /[äöü]/],
  ])("make a letter of its own in %s", async (lang, letter) => {
    const { secret, args } = await dailyWith(lang, letter);
    expect(runJson(args, bare(secret), secret).map(({ status }) => status)).toEqual(["playing", "playing", "won"]);
  });

  test.each(["--secret bäume", "--words list.txt"])(
    "follow the language's collation with %s, and any letters are a guess",
    (source) => {
      write("list.txt", "bäume\n");
      const [, madeUp, last] = runJson(`tiles --lang de ${source}`, "qqqqq", "baume");
      expect([madeUp.error, last.status]).toEqual([undefined, "won"]);
    },
  );
});

test.each(["hangman", "tiles --daily", "coach tiles", "selfplay hangman", "words themes", ""])(
  '"%s --lang fi" says which languages are bundled',
  (command) => {
    const { status, stderr } = run(`${command} --lang fi`);
    expect(stderr).toMatch(/"fi".*en English, es Español, fr Français, de Deutsch, pt-BR Português/);
    expect(status).toBe(2);
  },
);

test("messages follow the flag, then the setting, then the system, and --json only the flag", ({ onTestFinished }) => {
  vi.stubEnv("LC_ALL", "pt_PT.UTF-8");
  onTestFinished(() => void vi.unstubAllEnvs());
  const refusal = (flags: string) => runJson(`hangman ${flags}`, "7")[1].error.message;
  expect(said("hangman")).toContain("Forca");
  run("settings ui-lang de");
  run("settings lang fr");
  expect(said("hangman")).toContain("Galgenraten");
  expect(said("hangman --ui-lang es")).toContain("Ahorcado");
  expect([refusal("--no-save"), refusal("--ui-lang es")]).toEqual(["That is not a letter.", "Eso no es una letra."]);
  expect(runJson("hangman --seed 1", "/quit")).toEqual(runJson("hangman --seed 1 --lang en", "/quit"));
  run("settings ui-lang system");
  expect(said("hangman")).toContain("Forca");
  expect(run("hangman --ui-lang fi").stderr).toContain("en, es, fr, de, pt-BR");
});

test("a word file is explained in the language of the messages, but not to a program", ({ onTestFinished }) => {
  vi.stubEnv("LC_ALL", "es_ES.UTF-8");
  onTestFinished(() => void vi.unstubAllEnvs());
  write("semana.csv", "palabra;pista\nnutria;nada bien\nb4;\n;sin palabra\n");
  write("lista.pdf", "%PDF-1.7");
  const report = said("words check semana.csv");
  expect(report).toMatch(/línea 3: «b4» \(contiene .*\) línea 4: «sin palabra» \(le falta la palabra\)/);
  expect(report).toContain("Las celdas están separadas por puntos y comas.");
  expect(run("hangman --words semana.csv").stderr).toContain("2 entradas del archivo. Para ver por qué");
  expect(run("hangman --words lista.pdf").stderr).toContain("El archivo «lista.pdf» es un documento PDF.");
  expect(run("words check nada.txt --ui-lang de").stderr).toContain("Die Datei „nada.txt“ existiert nicht.");
  expect(runJson("words check semana.csv")[0].skipped[1].reason).toBe("its word is missing");
});

test("the data folder's warnings and the lines of import are in the language of the messages", () => {
  run("hangman", "/quit");
  const players = join(options().cwd, "home/players");
  writeFileSync(join(players, readdirSync(players)[0], "finished/cut.json"), "");
  expect(run("stats --ui-lang es").stderr).toMatch(/La partida guardada .*cut.json está dañada \(está vacía\)/);
  run("settings ui-lang de");
  expect(run("import home")).toMatchObject({
    stdout: "home: „player“, 0 neu, 1 schon vorhanden\n0 Spiele hinzugefügt. Schon vorhanden: 1.\n",
    stderr: expect.stringContaining("cut.json ist beschädigt (es ist leer)"),
  });
  expect(run("import home --json").stderr).toContain("cut.json is damaged (it is empty)");
  rmSync(players, { recursive: true });
  write("home/players", "");
  expect(run("hangman --ui-lang pt", "/quit").stderr).toContain("porque há um arquivo onde deveria haver uma pasta");
});

test("the menu changes both languages at once", async () => {
  const shown = said("", "more", "settings", "1", "2", "2", "5", "q", "2", "/quit", "n", "q");
  expect((await loadPack("es")).answers("normal")).toContain(shown.match(/Das Wort war „(.*?)“/)[1]);
});

test.each(["text-ui", "ink-ui"])("%s ships the packs' notices", (app) => {
  const notices = readFileSync(fromRoot(`apps/${app}/dist/NOTICES.md`), "utf8");
  for (const credit of ["Mozilla Public License Version 2.0", "Santiago Bosio", "german-wordlist", "ODC-BY"])
    expect(notices).toContain(credit);
});
