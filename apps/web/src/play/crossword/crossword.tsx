import type { CrosswordBoard } from "@wordgames/core";
import type { ComponentChildren } from "preact";
import type { BoardProps } from "../board-props.ts";

export default function Crossword({ board }: BoardProps & { readonly board: CrosswordBoard }): ComponentChildren {
  return <p>{board.progress}</p>;
}
