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

/** A card for each puzzle of a day. */
export function DayPuzzles({ puzzles }: Pick<Day, "puzzles">): ComponentChildren {
  const app = useApp();
  return (
    <ul className="dailies">
      {puzzles.map(({ game, status, label, summary, request, otherMode }) => (
        <li key={game} data-game={game} data-status={status}>
          <a href={gameAddress(app, request)}>
            <Icon name={STATUS_ICONS[status]} />
            <b>{label}</b> <span>{summary}</span>
          </a>
          {otherMode && (
            <a className="chip" href={gameAddress(app, otherMode.request)} title={otherMode.label}>
              {app.messages.menu.modes[otherMode.request.hard ? "hard" : "classic"].label}
            </a>
          )}
        </li>
      ))}
    </ul>
  );
}
