import type { Translation } from "../../translation.ts";
import { coaching } from "../messages/coaching.ts";
import { flow } from "../messages/flow.ts";
import { menus } from "../messages/menus.ts";
import { rules } from "../messages/rules.ts";

/** Core's messages in German. */
export const texts: Translation = { ...rules, ...flow, ...coaching, ...menus };
