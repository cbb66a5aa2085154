// Which words a request deals, and the dictionary, definitions and keyboard that go with them.
import type { AnySeriesOptions, GameDefinition, GameRules, LanguageOptions, Puzzle, WordList } from "@wordgames/core";
import { packOptions, packPuzzle } from "@wordgames/core/menu";
import { languageFor, printable } from "@wordgames/core/words";
import type { App } from "./app.ts";
import { UsageError } from "./errors.ts";
import type { Pack, PackNeeds } from "./packs.ts";
import type { PlayRequest } from "./request.ts";
import { gameRulesOf } from "./rules.ts";

type Lexicon = Pick<AnySeriesOptions, "keyboard" | "dictionary" | "capitals"> &
  Partial<Pick<Pack, "define" | "spellings" | "moreWords" | "excluded" | "loadLater" | "lookUp">>;

export interface WordSource extends Lexicon, Pick<AnySeriesOptions, "words" | "lang" | "ownLetters" | "listName"> {
  readonly puzzle?: Puzzle;
}

/** Words that are known to be playable, in the form that a series does not check again. */
export function checkedList(words: readonly string[]): WordList {
  return { words, clues: new Map(), skipped: [], notes: [] };
}

/** The bundled words of a language, or of the one in the settings. Throws a UsageError if there are none. */
export async function requirePack(app: App, asked: string | undefined, needs: PackNeeds = {}): Promise<Pack> {
  const lang = asked ?? app.prefers?.lang ?? "en";
  const pack = await app.loadPack(lang, needs);
  if (pack) return pack;
  throw new UsageError(app.texts.noWordsIn(printable(lang, 40)));
}

/**
 * What a pack adds to a game. Its keyboard and capitals depend on its rule for accents, so words that are played under
 * another rule do without those, and without its dictionary unless they `needRealWords`.
 */
function lexiconOf(pack: Pack | undefined, { ownLetters }: LanguageOptions, needRealWords = false): Lexicon {
  const alike = pack?.ownLetters === ownLetters ? pack : undefined;
  const { keyboard, capitals } = alike ?? {};
  const dictionary = (needRealWords ? pack : alike)?.dictionary;
  const { define, spellings, moreWords, excluded, loadLater, lookUp } = pack ?? {};
  return { keyboard, dictionary, capitals, define, spellings, moreWords, excluded, loadLater, lookUp };
}

/** Only a game that begins with a clue needs its definitions at once, and a theme has clues of its own. */
function definitionsFor(game: GameDefinition, rules: GameRules, request?: PlayRequest): PackNeeds["definitions"] {
  if (!(game.needsClues?.(rules) ?? game.givesClues) || request?.theme !== undefined) return "later";
  const dealsFromLevel = request && !(request.puzzle || request.secret || request.twoPlayers || request.practise);
  return dealsFromLevel ? "of-levels" : "all";
}

/** A game that asks by clues shows no letters of its own making, so it has no use for the excluded words. */
export function lexiconFor({ usesLexicon, usesExcluded, givesClues }: GameDefinition): PackNeeds {
  return { lexicon: usesLexicon, excluded: usesExcluded ?? (usesLexicon && !givesClues) };
}

/** What a pack adds to words that do not come from it. A French `pain` must not get the English definition. */
export async function loadLexicon(
  app: App,
  game: GameDefinition,
  rules: LanguageOptions & GameRules,
  dictionaries?: PackNeeds["dictionaries"],
): Promise<Lexicon> {
  const needs = { definitions: definitionsFor(game, rules), dictionaries, ...lexiconFor(game) };
  const pack = await app.loadPack(rules.lang ?? "en", needs);
  return lexiconOf(pack, rules, game.usesLexicon || !!dictionaries?.length);
}

/** The one length at which all of a request's games are played, if that is known before they are dealt. */
function onlyLength(request: PlayRequest, game: GameDefinition, puzzle?: Puzzle): number | undefined {
  const secret = puzzle?.setup.secret;
  if (game.lengths?.usual && secret !== undefined) return languageFor(puzzle?.setup.lang).count(secret);
  const isChosen = request.twoPlayers || request.secret !== undefined;
  // With a theme, the player may yet be asked whether to play each word at its own length.
  const mayVary = isChosen || (request.anyLength ?? (request.theme !== undefined || request.practise));
  return request.length ?? (mayVary ? undefined : game.lengths?.usual);
}

export function needsOf(request: PlayRequest, game: GameDefinition, puzzle?: Puzzle): PackNeeds {
  const length = onlyLength(request, game, puzzle);
  // If a person chose the word it may not be in the list, and the review then falls back on the dictionary.
  const needsDictionary = !game.wholeList && (game.takesDictionary || request.twoPlayers || puzzle);
  const dictionaryLength = puzzle?.setup.secret === undefined ? length : languageFor().count(puzzle.setup.secret);
  return {
    levels: [request.level ?? "normal"],
    dictionaries: needsDictionary ? (dictionaryLength === undefined ? "all" : [dictionaryLength]) : [],
    daily: request.daily === undefined ? undefined : game.name,
    themes: request.theme !== undefined,
    definitions: definitionsFor(game, puzzle?.setup ?? request, request),
    ...lexiconFor(game),
  };
}

export function wordsOfPack(
  { texts }: App,
  pack: Pack,
  { theme: typed, level }: Pick<PlayRequest, "theme" | "level">,
): WordSource {
  if (level && !pack.levels.includes(level)) throw new UsageError(texts.noLevel(pack.name, pack.levels));
  const theme = typed
    ?.trim()
    .toLowerCase()
    .replace(/[\s_]+/g, "-");
  const names = theme === undefined ? [] : pack.themes().map(({ name }) => name);
  if (theme !== undefined && !names.includes(theme))
    throw new UsageError(texts.noTheme(printable(typed ?? "", 40), names));
  const { words, listName } = packOptions(pack, { level, theme });
  return { words, listName };
}

async function bundledWords(
  app: App,
  request: PlayRequest,
  game: GameDefinition,
  shared?: Puzzle,
): Promise<WordSource> {
  const { secret, twoPlayers, practise, daily } = request;
  const lang = shared ? (shared.setup.lang ?? "en") : request.lang;
  // These bring their own words, in any language. Where that has no pack, the coach reasons from the English words.
  const bringsWords = shared || secret !== undefined || twoPlayers || practise;
  const needs = needsOf(request, game, shared);
  const own = bringsWords
    ? await app.loadPack(lang ?? app.prefers?.lang ?? "en", needs)
    : await requirePack(app, lang, needs);
  const pack = own ?? (await requirePack(app, "en", needs));
  const puzzle = typeof daily === "string" ? packPuzzle(pack, game.name, daily) : shared;
  // The word of `--secret` is played by the general rule for accents, which programs rely on.
  const followsPack = secret === undefined && pack.ownLetters !== undefined;
  const rules = puzzle
    ? { lang: puzzle.setup.lang ?? "en", ownLetters: puzzle.setup.ownLetters }
    : followsPack
      ? { lang: pack.lang, ownLetters: pack.ownLetters }
      : { lang: lang ?? pack.lang };
  return { ...wordsOfPack(app, pack, request), ...rules, ...lexiconOf(own, rules, game.usesLexicon), puzzle };
}

/** The words of a request, whose `daily`, if any, is a date. Throws a UsageError if there are none. */
export async function wordsFor(
  app: App,
  request: PlayRequest,
  game: GameDefinition,
  shared?: Puzzle,
): Promise<WordSource> {
  const { list, dictionary, realWords, length } = request;
  const lengthsToCheck = !realWords ? [] : length === undefined ? "all" : [length];
  const source = list
    ? { ...list, ...(await loadLexicon(app, game, { ...gameRulesOf(request), lang: list.lang }, lengthsToCheck)) }
    : await bundledWords(app, request, game, shared);
  if (dictionary) return { ...source, dictionary: () => dictionary };
  if (realWords && !source.dictionary) throw new UsageError(app.texts.noDictionary);
  // Unless asked to, the bundled dictionary refuses no guess at the player's own words. In other games it refuses none.
  return list && game.takesDictionary && !realWords ? { ...source, dictionary: undefined } : source;
}
