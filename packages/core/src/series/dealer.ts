import { GAMES, whyUnsuitable } from "../games/catalogue.ts";
import { shapeOf } from "../games/evil.ts";
import type { GameSetup } from "../games/game.ts";
import { fairBank } from "../solver/bank/fair-bank.ts";
import { groupBy } from "../words/group-by.ts";
import { type Language, languageFor, languageOfList } from "../words/language.ts";
import { plural } from "../words/plural.ts";
import { freshSeed, makeRandom, pick } from "../words/random.ts";
import { scriptOf } from "../words/scripts.ts";
import { checkWord } from "../words/word-entry.ts";
import { Deck } from "./deck.ts";
import type { Settings } from "./options.ts";
import { MAX_SPELLING_LIST, SpellingList } from "./spelling-list.ts";

/** The list and the options together leave no word to deal. */
export class NoWordError extends RangeError {}

/** Turns a series' settings into the setup of each game. */
export class Dealer {
  /** The present pass through the list, if it is short enough to have an end. */
  spelling: SpellingList | undefined;
  readonly #settings: Settings;
  readonly #language: Language;
  /** Quicker at counting letters, but only those of the list's own words. */
  readonly #listLanguage: Language;
  readonly #seed: string;
  readonly #length: number | undefined;
  readonly #dictionaries = new Map<number, readonly string[]>();
  #pool: readonly string[] | undefined;
  #deck: Deck | undefined;
  #deals = 0;

  constructor(settings: Settings) {
    this.#settings = settings;
    this.#language = languageFor(settings.lang);
    const countsLetters = GAMES[settings.game].grid !== undefined || settings.length !== undefined;
    this.#listLanguage = countsLetters ? languageOfList(settings.words, this.#language) : this.#language;
    this.#seed = String(settings.seed ?? freshSeed());
    this.#length = settings.length ?? GAMES[settings.game].grid?.usual;
    const place = settings.resume?.spelling;
    if (place) {
      const stillThere = (word: string): boolean => this.#playable().includes(word);
      this.spelling = new SpellingList(place.size, place.left.filter(stillThere), place.missed.filter(stillThere));
    }
  }

  /** Why no word of the list can be dealt, if none can. */
  problem(): string | undefined {
    if (this.#playable().length > 0) return undefined;
    const { words, game } = this.#settings;
    const suitable = words.filter((word) => this.#whyUnsuitable(word) === undefined);
    const [first] = words;
    const none = `No word can be dealt for ${GAMES[game].title}`;
    if (first === undefined) return `${none}: the list is empty.`;
    if (suitable.length === 0)
      return `${none}: none of the list suits it. For example, "${first}" ${this.#whyUnsuitable(first)}.`;
    const lengths = [...groupBy(suitable, this.#language.count).keys()].sort((a, b) => a - b);
    return `${none} with ${plural(this.#length ?? 0, "letter")}. With --length, choose one of these lengths: ${lengths.join(", ")}.`;
  }

  /** How many words of the list this game cannot deal. */
  countLeftOut(): number {
    return this.#settings.words.length - this.#playable().length;
  }

  /** The next game from the list. Check `problem()` first. */
  deal(): GameSetup {
    const { words, evil, fair, lang } = this.#settings;
    const seed = `${this.#seed}:${this.#deals++}`;
    // An evil game has no word to tick off, and a fair one must be free to draw any word of its bank.
    if (words.length <= MAX_SPELLING_LIST && !evil && !fair) return this.setUp(this.#nextToSpell(seed));
    this.#deck ??= this.#makeDeck(this.#playable(), seed);
    if (fair) {
      const bank = fairBank(this.#deck.choosePile(), { seed: `${seed}:bank`, lang });
      return { ...this.setUp(pick(bank, makeRandom(`${seed}:secret`))), bank };
    }
    const word = this.#deck.deal();
    if (!evil) return this.setUp(word);
    const { secret: _, ...rules } = this.setUp(word);
    return { ...rules, words: this.#shapedLike(word) };
  }

  /** A secret that a person chose, in the form that games hold, or why it cannot be played. */
  checkSecret(text: string): { word: string } | { problem: string } {
    const check = checkWord(text, this.#language);
    if (!check.ok) return { problem: `That secret cannot be played: ${check.reason}.` };
    const { length } = this.#settings;
    const isOtherLength = length !== undefined && this.#language.count(check.word) !== length;
    const why = isOtherLength ? `does not have ${plural(length, "letter")}` : this.#whyUnsuitable(check.word);
    return why === undefined ? { word: check.word } : { problem: `That secret cannot be played: it ${why}.` };
  }

  /** The game with this secret, under the series' rules. */
  setUp(secret: string): GameSetup {
    const { lang, maxWrongGuesses, maxGuesses, hard } = this.#settings;
    return { secret, lang, maxWrongGuesses, maxGuesses, hard, dictionary: this.#dictionaryFor(secret) };
  }

  #whyUnsuitable(word: string, language = this.#language): string | undefined {
    return whyUnsuitable(word, GAMES[this.#settings.game], this.#settings, language);
  }

  #playable(): readonly string[] {
    const [length, language] = [this.#length, this.#listLanguage];
    this.#pool ??= this.#settings.words.filter(
      (word) => (length === undefined || language.count(word) === length) && !this.#whyUnsuitable(word, language),
    );
    return this.#pool;
  }

  /** A grid game chooses the length first. The others draw from all the words at once. */
  #makeDeck(words: readonly string[], seed: string): Deck {
    const { grid } = GAMES[this.#settings.game];
    return new Deck(grid ? groupBy(words, this.#listLanguage.count) : new Map([[1, words]]), seed);
  }

  #nextToSpell(seed: string): string {
    if (this.spelling === undefined || this.spelling.isAtEnd()) {
      const pass = this.spelling?.missed.length ? this.spelling.missed : this.#playable();
      this.spelling = new SpellingList(pass.length, pass);
    }
    const word = this.#makeDeck(this.spelling.left, seed).deal();
    this.spelling.tickOff(word);
    return word;
  }

  #shapedLike(word: string): string[] {
    const language = this.#language;
    const [length, shape] = [language.count(word), shapeOf(word, language)];
    return this.#playable().filter((other) => language.count(other) === length && shapeOf(other, language) === shape);
  }

  #dictionaryFor(secret: string): readonly string[] | undefined {
    const { dictionary, words } = this.#settings;
    if (dictionary === undefined) return undefined;
    const length = this.#language.count(secret);
    let accepted = this.#dictionaries.get(length);
    if (accepted === undefined) {
      const given = dictionary(length);
      const unlisted = new Set(words.filter((word) => this.#listLanguage.count(word) === length));
      for (const word of given) unlisted.delete(word);
      accepted = given.concat([...unlisted]);
      this.#dictionaries.set(length, accepted);
    }
    // A dictionary in another alphabet would refuse every useful guess at a secret that a person chose.
    const script = scriptOf(secret);
    return accepted.some((word) => scriptOf(word) === script) ? accepted : undefined;
  }
}
