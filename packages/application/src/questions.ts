// The port for questions that are answered with yes or no.

export interface Question {
  readonly text: string;
  /** What follows from the answer. */
  readonly detail?: string;
  /** The answer that Enter gives. */
  readonly usual: boolean;
}

/** Gives undefined if the user leaves without an answer. */
export type Ask = (question: Question) => Promise<boolean | undefined>;

export interface OpenQuestion extends Question {
  answer(isYes: boolean | undefined): void;
}

/** The questions that wait for a screen to draw them, one at a time. */
export class Questions {
  readonly #waiting: OpenQuestion[] = [];
  readonly #listeners = new Set<() => void>();

  readonly ask: Ask = (question) =>
    new Promise((resolve) => {
      const open: OpenQuestion = {
        ...question,
        answer: (isYes) => {
          if (this.#waiting[0] !== open) return;
          this.#waiting.shift();
          resolve(isYes);
          this.#notify();
        },
      };
      this.#waiting.push(open);
      this.#notify();
    });

  readonly current = (): OpenQuestion | undefined => this.#waiting[0];

  readonly subscribe = (listener: () => void): (() => void) => {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  };

  #notify(): void {
    for (const listener of [...this.#listeners]) listener();
  }
}
