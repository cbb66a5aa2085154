import type { SearchBoard } from "@wordgames/core";
import type { ComponentChildren } from "preact";
import type { BoardProps } from "../board-props.ts";

export default function WordSearch({ board }: BoardProps & { readonly board: SearchBoard }): ComponentChildren {
  return <p>{board.progress}</p>;
}
