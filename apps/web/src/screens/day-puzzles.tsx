import type { DailyPuzzle, Day } from "@wordgames/application";
import type { ComponentChildren } from "preact";
import { Icon, type IconName } from "../components/icon.tsx";
import { useApp } from "../hooks/use-app.ts";
import { gameAddress } from "./game.tsx";

const STATUS_ICONS: Readonly<Record<DailyPuzzle["status"], IconName>> = {
  new: "play",
  playing: "play",
  won: "tick",
  lost: "close",
  quit: "close",
};

export interface PuzzleCardProps extends Pick<DailyPuzzle, "game" | "status" | "label" | "summary"> {
  readonly href: string;
  readonly children?: ComponentChildren;
}

export function PuzzleCard({ game, status, label, summary, href, children }: PuzzleCardProps): ComponentChildren {
  return (
    <li data-game={game} data-status={status}>
      <a href={href}>
        <Icon name={STATUS_ICONS[status]} />
        <b>{label}</b> <span>{summary}</span>
      </a>
      {children}
    </li>
  );
}

/** A card for each puzzle of a day. */
export function DayPuzzles({ puzzles }: Pick<Day, "puzzles">): ComponentChildren {
  const app = useApp();
  return (
    <ul className="dailies">
      {puzzles.map(({ request, otherMode, ...puzzle }) => (
        <PuzzleCard key={puzzle.game} {...puzzle} href={gameAddress(app, request)}>
          {otherMode && (
            <a className="chip" href={gameAddress(app, otherMode.request)} title={otherMode.label}>
              {app.messages.menu.modes[otherMode.request.hard ? "hard" : "classic"].label}
            </a>
          )}
        </PuzzleCard>
      ))}
    </ul>
  );
}
