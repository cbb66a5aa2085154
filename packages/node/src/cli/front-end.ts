import type { Command } from "commander";
import type { MenuOptions, PlayerOptions, PlayRequest, StatsOptions } from "../play/request.ts";

type Handler<Options> = (options: Options) => void | Promise<void>;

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
  readonly play: Handler<PlayRequest & Own>;
  readonly resume: Handler<PlayerOptions & Own>;
  readonly review: Handler<PlayerOptions & Own>;
  readonly stats: Handler<StatsOptions & Own>;
}
