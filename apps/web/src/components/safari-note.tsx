import type { ComponentChildren } from "preact";
import { useSentences } from "../hooks/use-sentences.ts";
import { addressOf } from "../routes.ts";
import { isClearedAfterAWeek } from "../storage/persistence.ts";

/** Warns that Safari deletes what a site keeps. It shows nothing in other browsers. */
export function SafariNote({ offersBackup = true }: { readonly offersBackup?: boolean }): ComponentChildren {
  const says = useSentences().texts.transfer;
  return (
    isClearedAfterAWeek() && (
      <p className="notice">
        {says.safari} {offersBackup && <a href={addressOf("settings", "backup")}>{says.saveBackup}</a>}
      </p>
    )
  );
}
