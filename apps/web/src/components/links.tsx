import type { Labelled } from "@wordgames/core/messages";
import type { ComponentChildren } from "preact";
import { addressOf } from "../routes.ts";
import { Icon, type IconName } from "./icon.tsx";

/** Entries of a menu. The `kind` of each names both its screen and its icon. */
export function Links({
  entries,
}: {
  readonly entries: readonly (Labelled & { readonly kind: IconName })[];
}): ComponentChildren {
  return (
    <ul className="more">
      {entries.map(({ kind, label, summary }) => (
        <li key={kind}>
          <a href={addressOf(kind)}>
            <Icon name={kind} />
            <b>{label}</b> <span>{summary}</span>
          </a>
        </li>
      ))}
    </ul>
  );
}
