import { shapeOf } from "../engine/evil.ts";
import type { GameSetup } from "../engine/game.ts";
import { keepSuitable, NoWordError, whyUnsuitable, wordsToDeal } from "../engine/suitability.ts";
import { MAX_SPELLING_LIST, wordsOfDictionary } from "../lists/word-input.ts";
import { blankInSentence } from "../words/blank-word.ts";
import { groupBy } from "../words/group-by.ts";
import { freshSeed, makeRandom, pick, shuffled } from "../words/random.ts";
import { scriptOf } from "../words/scripts.ts";
import { withoutUndefined } from "../words/without-undefined.ts";
import { asWritten, checkWord } from "../words/word-entry.ts";
import { type CheckedOptions, clueOf, firstWordOf, otherSpellingsOf, writtenForm } from "./checked-options.ts";
import { wordsOfTurn } from "./cycle.ts";
import { Deck } from "./deck.ts";
import { SpellingList, type SpellingPlace } from "./spelling-list.ts";

/** All that a dealer must remember: the order of the words follows from the seed. */
export interface DealerState {
  readonly seed: string;
  readonly deals: number;
  readonly spelling?: SpellingPlace;
}

/** The setup of a game, or why none can be dealt. */
type Deal = { readonly setup: GameSetup; readonly unplaced?: readonly string[] } | { readonly problem: string };

/** Turns a series' options into the setup of each game. */
export class Dealer {
  /** The present pass through the list, if it is short enough to have an end. */
  spelling: SpellingList | undefined;
  readonly #options: CheckedOptions;
  readonly #seed: string;
  readonly #length: number | undefined;
  readonly #dictionaries = new Map<number, readonly string[] | undefined>();
  #suitable: readonly string[] | undefined;
  #pool: readonly string[] | undefined;
  #deck: Deck | undefined;
  #deals: number;

  constructor(options: CheckedOptions, saved?: DealerState) {
    const { seed, resume, length, anyLength, game } = options;
    this.#options = options;
    this.#length = length ?? (anyLength ? undefined : game.lengths?.usual);
    this.#seed = saved?.seed ?? String(seed ?? resume?.dealing?.seed ?? freshSeed());
    // A record that does not say how many games were dealt stands for at least its own.
    this.#deals = saved?.deals ?? resume?.dealing?.deals ?? Number(resume !== undefined);
    const place = saved ? saved.spelling : resume?.spelling && SpellingList.placeOf(resume.spelling, this.playable());
    this.spelling = place && new SpellingList(this.playable(), place);
  }

  /** Why no game can be dealt from the list, if none can. */
  problem(): string | undefined {
    const { list, game, text, language, messages } = this.#options;
    const { words } = list;
    const says = messages.dealing;
    if (this.playable().length > 0) {
      const hasEnough = game.secrets === 1 || this.#piles(this.playable()).size > 0;
      return hasEnough ? undefined : says.tooFew(text.title, game.secrets);
    }
    const [first] = words;
    if (first === undefined) return says.emptyList(text.title);
    const suitable = this.#keepSuitable(words, undefined);
    if (suitable.length === 0) return says.noneSuits(text.title, first, this.#whyUnsuitable(first) ?? "");
    // The list may have words of the length, which another rule leaves out.
    const ofLength = words.find((word) => language.count(word) === this.#length);
    const reason = ofLength && this.#whyUnsuitable(ofLength);
    if (ofLength && reason) return says.noneSuits(text.title, ofLength, reason);
    const lengths = [...groupBy(suitable, language.count).keys()].sort((a, b) => a - b);
    return says.noneOfLength(text.title, this.#length ?? 0, lengths);
  }

  /** The words of the list that this game can deal. */
  playable(): readonly string[] {
    this.#pool ??= this.#options.game.drawable?.(this.#suitableWords());
    // With none to draw, the game's own `deal` is left to say why.
    return this.#pool?.length ? this.#pool : this.#suitableWords();
  }

  /** Sentences that name each word of a short list that the game cannot deal, other than for its length. */
  leftOut(): string[] {
    const { list, game, language, messages } = this.#options;
    const says = messages.dealing;
    const words = wordsToDeal(list, game, language).filter((word) => this.#whyUnsuitable(word) !== undefined);
    const withoutClue = words.filter((word) => this.#lacksClue(word));
    const others = words.filter((word) => !this.#lacksClue(word));
    return [
      ...(withoutClue.length > 0
        ? [says.withoutClue?.(withoutClue.map((word) => writtenForm(word, this.#options)))]
        : []),
      ...others.map((word) => says.leftOut?.(writtenForm(word, this.#options), this.#whyUnsuitable(word) ?? "")),
    ].filter((sentence) => sentence !== undefined);
  }

  /** The next game from the list. */
  deal(): Deal {
    const problem = this.problem();
    if (problem !== undefined) return { problem };
    const { list, game, evil, fair, language } = this.#options;
    const seed = `${this.#seed}:${this.#deals}`;
    // An evil game has no word to tick off, and a fair one must be free to draw any word of its bank.
    const hasEnd = list.words.length <= MAX_SPELLING_LIST && !evil && !fair && game.secrets === 1;
    const drawn = hasEnd ? this.#nextToSpell(seed) : this.#draw(this.#deck ?? this.#shuffle());
    this.#deals++;
    if (evil) return { setup: this.complete({ words: this.shapedLike(drawn[0] as string) }) };
    if (!fair) return this.#setUp(drawn, seed);
    const bank = game.fairBank?.(drawn, { seed: `${seed}:bank`, ...language.rules }) ?? drawn;
    return { setup: this.complete({ secret: pick(bank, makeRandom(`${seed}:secret`)), bank }) };
  }

  /** The game at a place in the list's cycle, in which no word comes again until all have been dealt. */
  dealInCycle(turn: number): Deal {
    const problem = this.problem();
    if (problem !== undefined) return { problem };
    const { game } = this.#options;
    const words = this.playable();
    const isWhole = words.length <= (game.wholeList ?? 0);
    const piles = game.secrets === 1 ? [words] : [...this.#piles(words).values()];
    return this.#setUp(isWhole ? words : wordsOfTurn(piles, game.secrets, turn), this.#seed);
  }

  /** The game of a secret that a person chose. If they gave a clue, the text of a grid is its one entry. */
  dealChosen(text: string, clue = ""): Deal {
    const { game, length, language, messages } = this.#options;
    const refuse = (reason: string): Deal => ({ problem: messages.dealing.badSecret(reason) });
    const words = new Map<string, string | undefined>();
    const hasClue = clue !== "" && game.wholeList !== undefined;
    for (const part of game.secrets > 1 && !hasClue ? text.trim().split(/[\s,]+/) : [text]) {
      const check = checkWord(part, language, messages.words);
      if (!check.ok) return refuse(check.reason);
      const isOtherLength = length !== undefined && language.count(check.word) !== length;
      const why = isOtherLength ? messages.words.notOfLength(length) : this.#whyUnsuitable(check.word, hasClue);
      if (why !== undefined) return refuse(why);
      words.set(check.word, asWritten(part, check.word, language));
    }
    const fits = game.deal
      ? words.size <= (game.wholeList ?? game.secrets)
      : words.size === game.secrets && new Set([...words.keys()].map(language.count)).size === 1;
    if (!fits) return refuse(messages.words.notAsManyWords(game.secrets));
    const deal = this.#setUp([...words.keys()], `${this.#seed}:${text}`, words);
    return hasClue && "setup" in deal ? { setup: { ...deal.setup, clues: [clue] } } : deal;
  }

  /** A setup with the series' rules and dictionary, wherever it does not bring its own. */
  complete(setup: GameSetup): GameSetup {
    const { maxWrongGuesses, maxGuesses, hard, strict, dictation, language, game } = this.#options;
    const clues = game.needsClues?.(setup)
      ? setup.secrets?.map((word, at) => setup.clues?.[at] || this.#clueToAsk(word))
      : undefined;
    const dictionary = setup.dictionary ?? this.#dictionaryFor(firstWordOf(setup));
    return {
      ...language.rules,
      maxWrongGuesses,
      maxGuesses,
      hard,
      strict,
      dictation,
      dictionary,
      ...withoutUndefined(setup),
      ...(clues && { clues }),
    };
  }

  /** The words of the list that an evil game on this word's shape begins with. */
  shapedLike(word: string): string[] {
    const { language } = this.#options;
    const [length, shape] = [language.count(word), shapeOf(word, language)];
    return this.playable().filter((other) => language.count(other) === length && shapeOf(other, language) === shape);
  }

  toJSON(): DealerState {
    return { seed: this.#seed, deals: this.#deals, ...(this.spelling && { spelling: this.spelling.toJSON() }) };
  }

  /** `written` has the capitals of words that a person chose. */
  #setUp(drawn: readonly string[], seed: string, written?: ReadonlyMap<string, string | undefined>): Deal {
    const options = this.#options;
    const { game, language, excluded } = options;
    if (!game.deal) return { setup: this.complete(game.secrets > 1 ? { secrets: drawn } : { secret: drawn[0] }) };
    const random = makeRandom(`${seed}:own`);
    try {
      const setup = game.deal({
        drawn,
        words: this.#suitableWords(),
        language,
        excluded: excluded?.() ?? [],
        rules: options,
        seed,
        shuffled: (items) => shuffled(items, random),
        clueOf: (word) => clueOf(word, options),
        spellingsOf: (word) => [written?.get(word) ?? writtenForm(word, options), ...otherSpellingsOf(word, options)],
      });
      const unplaced = game.wholeList ? drawn.filter((word) => !setup.secrets?.includes(word)) : [];
      return { setup: this.complete(setup), unplaced };
    } catch (error) {
      if (error instanceof NoWordError) return { problem: error.message };
      throw error;
    }
  }

  #suitableWords(): readonly string[] {
    const { list, game, language } = this.#options;
    this.#suitable ??= this.#keepSuitable(wordsToDeal(list, game, language), this.#length);
    return this.#suitable;
  }

  #whyUnsuitable(word: string, hasClue = false): string | undefined {
    const { game, language, messages } = this.#options;
    const why = whyUnsuitable(word, game, this.#options, language, messages);
    return why ?? (!hasClue && this.#lacksClue(word) ? messages.words.noClue : undefined);
  }

  #lacksClue(word: string): boolean {
    const { game, list, define } = this.#options;
    return game.needsClues?.(this.#options) === true && !list.clues.has(word) && define?.(word) === undefined;
  }

  #keepSuitable(words: readonly string[], length: number | undefined): readonly string[] {
    const { game } = this.#options;
    const suitable = keepSuitable(words, game, { ...this.#options, length });
    return game.needsClues ? suitable.filter((word) => !this.#lacksClue(word)) : suitable;
  }

  /** A clue that is an example sentence may have the word with an ending, which only the series knows to look for. */
  #clueToAsk(word: string): string {
    const { list, language } = this.#options;
    const clue = clueOf(word, this.#options) ?? "";
    return list.sentences.get(word) === clue ? blankInSentence(clue, [word], language) : clue;
  }

  /** One pile for each length, if a game has certain lengths or needs several words of one. Otherwise, a single pile. */
  #piles(words: readonly string[]): Map<number, readonly string[]> {
    const { game, language } = this.#options;
    if (game.secrets === 1 ? !game.lengths : game.deal) return new Map([[1, words]]);
    const piles = groupBy(words, language.count);
    return new Map([...piles].filter(([, pile]) => pile.length >= game.secrets));
  }

  /** The deck as it stands after the deals so far, which a restored series must draw again. */
  #shuffle(): Deck {
    this.#deck = new Deck(this.#piles(this.playable()), `${this.#seed}:0`);
    for (let deal = 0; deal < this.#deals; deal++) this.#draw(this.#deck);
    return this.#deck;
  }

  /** The secrets of a game or, for a fair one, the words to make its bank from. */
  #draw(deck: Deck): readonly string[] {
    const { fair, game } = this.#options;
    if (this.playable().length <= (game.wholeList ?? 0)) return this.playable();
    return fair ? deck.choosePile() : deck.deal(Math.min(game.secrets, this.playable().length));
  }

  #nextToSpell(seed: string): string[] {
    this.spelling ??= new SpellingList(this.playable());
    if (this.spelling.isAtEnd) this.spelling.beginNextPass();
    const words = new Deck(this.#piles(this.spelling.left), seed).deal(1);
    for (const word of words) this.spelling.tickOff(word);
    return words;
  }

  #dictionaryFor(secret: string): readonly string[] | undefined {
    const { game, language } = this.#options;
    if (!game.takesDictionary) return undefined;
    const length = language.count(secret);
    if (!this.#dictionaries.has(length)) this.#dictionaries.set(length, this.#acceptedWords(length));
    const accepted = this.#dictionaries.get(length);
    // A dictionary in another alphabet would refuse every useful guess at a secret that a person chose.
    const script = scriptOf(secret);
    return accepted?.some((word) => scriptOf(word) === script) ? accepted : undefined;
  }

  #acceptedWords(length: number): readonly string[] | undefined {
    const { dictionary, list, language } = this.#options;
    const given = wordsOfDictionary(dictionary, length);
    if (given === undefined) return undefined;
    const unlisted = new Set(list.words.filter((word) => language.count(word) === length));
    for (const word of given) unlisted.delete(word);
    return given.concat([...unlisted]);
  }
}
