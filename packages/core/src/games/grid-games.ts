// These have a module of their own so that a page of one file, which is sent by mail, can be built without them.
import type { GameDefinition } from "../engine/definition.ts";
import { crossword } from "./crossword/definition.ts";
import { search } from "./search/definition.ts";

/** The games that lay a whole list out in a grid. */
export const gridGames: readonly GameDefinition[] = [crossword, search];
