import type { Command, Option } from "commander";
import type {
  CoachRequest,
  DailyOptions,
  MenuOptions,
  PlayerOptions,
  PlayOptions,
  ReportRequest,
  ReviewRequest,
  StatsOptions,
} from "../play/request.ts";

/** `options` has the saved settings under the flags, and `notes` tells of any trouble with the settings file. */
export type Handler<Options> = (options: Options, notes: readonly string[]) => void | Promise<void>;

/** A front end, as the command line sees it. */
export interface FrontEnd {
  readonly name: string;
  readonly description: string;
  /** Its own options, for the program and for each shared command. */
  options(): Option[];
  /** More of them, for each command that plays games. */
  playOptions?(): Option[];
  /** Adds commands that only this front end has. */
  extend?(program: Command): void;
  readonly menu: Handler<MenuOptions>;
  readonly play: Handler<PlayOptions>;
  /** Shows the day's puzzles and plays them. As JSON, it needs no front end. */
  readonly daily: Handler<DailyOptions>;
  readonly resume: Handler<PlayerOptions>;
  readonly review: Handler<ReviewRequest>;
  readonly stats: Handler<StatsOptions>;
  readonly coach: Handler<CoachRequest>;
  /** Shows the report. As JSON, as CSV or in a file, it needs no front end. */
  readonly report: Handler<ReportRequest>;
  /** A screen for `settings` with no name. Without one, the settings are printed. */
  readonly settings?: Handler<PlayerOptions>;
  /** The same for `players` with no command after it. */
  readonly players?: Handler<PlayerOptions>;
}
