import { DataError } from "@wordgames/application";
import { exportGames, importGames } from "@wordgames/application/transfer";
import { parseExportFile } from "@wordgames/core/records";
import { type ReactNode, useState } from "react";
import { download } from "../components/download.ts";
import { OpenFile } from "../components/open-file.tsx";
import { useApp } from "../hooks/use-app.ts";
import { useSentences } from "../hooks/use-sentences.ts";
import { useToday } from "../hooks/use-today.ts";
import { countUnreadable } from "../storage/store.ts";

/** Several times all that a browser lets a site store. */
const MAX_BYTES = 30e6;

/** Takes the games out of this browser, or brings them in. */
export function Transfer({ onImport }: { readonly onImport: () => void }): ReactNode {
  const says = useSentences().texts.transfer;
  const app = useApp();
  const today = useToday();
  const [notes, setNotes] = useState<readonly string[]>([]);
  const unreadable = countUnreadable();

  async function take(file: File): Promise<string[]> {
    const found = parseExportFile(file.size > MAX_BYTES ? "" : await file.text().catch(() => ""));
    if (found.kind !== "export") return [says.problems[found.kind]];
    try {
      const { parts, notes } = await importGames(app, [
        { ...found, path: file.name, label: file.name.replace(/\.\w+$/, "") },
      ]);
      return [
        ...parts.map(({ player, added, alreadyThere }) => says.imported(player, added.length, alreadyThere.length)),
        ...(parts.length === 0 ? [says.noGames] : []),
        ...new Set([...notes, ...(found.unreadable > 0 ? [says.unreadable(found.unreadable)] : [])]),
      ];
    } catch (error) {
      if (error instanceof DataError) return [error.message];
      throw error;
    } finally {
      onImport();
    }
  }

  return (
    <section className="card stack">
      <h2>{says.title}</h2>
      <p className="quiet">{says.about}</p>
      {unreadable > 0 && <p className="warning">{says.unreadable(unreadable)}</p>}
      <div className="buttons">
        <button
          type="button"
          className="button"
          onClick={async () => download(`wordgames-${today}.json`, await exportGames(app), "application/json")}
        >
          {says.export}
        </button>
        <OpenFile label={says.import} accept=".json,application/json" onOpen={(file) => take(file).then(setNotes)} />
      </div>
      <div role="status">
        {notes.map((note) => (
          <p key={note}>{note}</p>
        ))}
      </div>
    </section>
  );
}
