// Stands for core's list of grid games in the smaller template.
import type { GameDefinition } from "@wordgames/core";

export const gridGames: readonly GameDefinition[] = [];
