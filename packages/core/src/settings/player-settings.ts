/** What wrong guesses draw. Each has seven parts. */
export type Figure = "gallows" | "snowman" | "flower";

/** The colours of a front end that has its own background. */
export type Look = "system" | "light" | "dark";

/** What a player can have remembered. Each front end uses those that mean something to it. */
export interface PlayerSettings {
  /** Whose games these are. */
  readonly player?: string;
  /** The language of the words. */
  readonly lang?: string;
  /** The language of the messages. Unset, it follows the system's. */
  readonly "ui-lang"?: string;
  /** The gallows by default. */
  readonly figure?: Figure;
  /** Hard mode, in the games that have it. */
  readonly hard?: boolean;
  /** It follows the system's by default. */
  readonly look?: Look;
  /** On by default. */
  readonly animation?: boolean;
  /** Stronger colours. */
  readonly "high-contrast"?: boolean;
  /** Drawing with ASCII only. */
  readonly ascii?: boolean;
  /** Sentences in place of drawings. */
  readonly "screen-reader"?: boolean;
}

/** The name of a setting. */
export type SettingName = keyof PlayerSettings;

/** Every figure, the usual one first. */
export const FIGURES: readonly Figure[] = ["gallows", "snowman", "flower"];
