import type { SheetKind } from "./kind.ts";
import { crossword } from "./kinds/crossword.ts";
import { search } from "./kinds/search.ts";
import { spell } from "./kinds/spell.ts";
import { unscramble } from "./kinds/unscramble.ts";
import type { KindName } from "./request.ts";

export const KINDS: Readonly<Record<KindName, SheetKind>> = { crossword, search, unscramble, spell };
