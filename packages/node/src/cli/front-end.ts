import type { Command } from "commander";
import type {
  CoachRequest,
  MenuOptions,
  PlayerOptions,
  PlayOptions,
  ReportRequest,
  ReviewRequest,
  StatsOptions,
} from "../play/request.ts";

/** `options` has the saved settings under the flags, and `notes` tells of any trouble with the settings file. */
export type Handler<Options> = (options: Options, notes: readonly string[]) => void | Promise<void>;

/** A front end, as the command line sees it. `Own` holds the options that `configure` adds. */
export interface FrontEnd<Own extends object = object> {
  readonly name: string;
  readonly description: string;
  /** Called for the program and for each shared command, to add the front end's own options. */
  configure?(command: Command): void;
  /** Called as well for each command that plays games. */
  configurePlay?(command: Command): void;
  /** Adds commands that only this front end has. */
  extend?(program: Command): void;
  readonly menu: Handler<MenuOptions & Own>;
  readonly play: Handler<PlayOptions & Own>;
  readonly resume: Handler<PlayerOptions & Own>;
  readonly review: Handler<ReviewRequest & Own>;
  readonly stats: Handler<StatsOptions & Own>;
  readonly coach?: Handler<CoachRequest & Own>;
  /** Shows the report. As JSON, as CSV or in a file, it needs no front end. */
  readonly report?: Handler<ReportRequest & Own>;
  /** A screen for `settings` with no name. Without one, the settings are printed. */
  readonly settings?: Handler<PlayerOptions & Own>;
}
