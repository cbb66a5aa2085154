import type { DealingMessages } from "../engine/dealing-messages.ts";
import type { GameRecord } from "../records/record.ts";
import { type CheckedOptions, writtenForm } from "./checked-options.ts";

/** A place in a pass. It names only words that have been played, so it holds no list and outlives edits to one. */
export interface SpellingPlace {
  /** In a pass over the words that were missed, those words. */
  readonly only?: readonly string[];
  readonly dealt: readonly string[];
  readonly missed: readonly string[];
}

type RecordedPlace = NonNullable<GameRecord["spelling"]>;

/** One pass through a short list: how far it has got, and which words were missed. */
export class SpellingList {
  readonly #playable: readonly string[];
  #place: SpellingPlace;

  constructor(playable: readonly string[], place: SpellingPlace = { dealt: [], missed: [] }) {
    this.#playable = playable;
    this.#place = place;
  }

  /** A record tells only how many words were found, so the first of those that are neither left nor missed stand in. */
  static placeOf({ size, left, missed }: RecordedPlace, playable: readonly string[]): SpellingPlace {
    const others = playable.filter((word) => !left.includes(word) && !missed.includes(word));
    const dealt = [...missed, ...others].slice(0, Math.max(0, size - left.length));
    return { ...(size !== playable.length && { only: [...dealt, ...left] }), dealt, missed };
  }

  /** The words that are still to come. */
  get left(): string[] {
    const { only = this.#playable, dealt } = this.#place;
    return only.filter((word) => !dealt.includes(word) && this.#playable.includes(word));
  }

  get isAtEnd(): boolean {
    return this.left.length === 0;
  }

  /** Goes over the missed words, if there are any, or else over the whole list again. */
  beginNextPass(): void {
    const only = this.#place.missed.filter((word) => this.#playable.includes(word));
    this.#place = { ...(only.length > 0 && { only }), dealt: [], missed: [] };
  }

  tickOff(word: string): void {
    this.#place = { ...this.#place, dealt: [...this.#place.dealt, word] };
  }

  miss(word: string): void {
    this.#place = { ...this.#place, missed: [...this.#place.missed, word] };
  }

  progress(): { word: number; size: number } {
    return { word: this.#place.dealt.length, size: this.toRecord().size };
  }

  summary(options: CheckedOptions): string[] {
    const says = options.messages.dealing;
    const { dealt, missed } = this.#place;
    const [found, played] = [dealt.length - missed.length, dealt.length];
    const sum = this.isAtEnd ? says.listEnded(found, played) : says.listStopped(found, played, this.toRecord().size);
    return missed.length === 0 ? [sum] : [sum, says.missed(missed.map((word) => writtenForm(word, options)))];
  }

  question(says: DealingMessages): string {
    if (!this.isAtEnd) return says.askNextWord;
    const { length } = this.#place.missed;
    return length === 0 ? says.askListAgain : says.askMissedAgain(length);
  }

  toRecord(): RecordedPlace {
    const { left } = this;
    return { size: this.#place.dealt.length + left.length, left, missed: this.#place.missed };
  }

  toJSON(): SpellingPlace {
    return this.#place;
  }
}
