import type { ApplicationTexts } from "./en/texts/application.ts";
import type { CommandLineTexts } from "./en/texts/command-line.ts";
import type { DoubtTexts } from "./en/texts/doubts.ts";
import type { ElementTexts } from "./en/texts/element.ts";
import type { InkTexts } from "./en/texts/ink-ui.ts";
import type { PupilTexts } from "./en/texts/pupil.ts";
import type { ResultsTexts } from "./en/texts/results.ts";
import type { TeacherTexts } from "./en/texts/teacher.ts";
import type { TextUiTexts } from "./en/texts/text-ui.ts";
import type { WebTexts } from "./en/texts/web.ts";
import type { WordFileTexts } from "./en/texts/word-files.ts";
import type { WorksheetTexts } from "./en/texts/worksheets.ts";
import { folderOf } from "./languages.ts";
import type { Translation } from "./translation.ts";

/** Every sentence of a language, in parts. Each part is the file of that name in the language's `texts` folder. */
export interface Catalogue {
  /** Undefined for English, which is core's own. */
  readonly library: Translation | undefined;
  readonly application: ApplicationTexts;
  readonly "command-line": CommandLineTexts;
  readonly doubts: DoubtTexts;
  readonly "text-ui": TextUiTexts;
  readonly "ink-ui": InkTexts;
  readonly web: WebTexts;
  readonly element: ElementTexts;
  readonly teacher: TeacherTexts;
  readonly pupil: PupilTexts;
  readonly results: ResultsTexts;
  readonly worksheets: WorksheetTexts;
  readonly "word-files": WordFileTexts;
}

export type Part = keyof Catalogue;

/** Loads only the parts that are asked for. A language that is not bundled gets English. */
export async function loadCatalogue<Name extends Part>(
  tag: string | undefined,
  parts: readonly Name[],
): Promise<Pick<Catalogue, Name>> {
  const folder = folderOf(tag);
  // A bundler makes a chunk of every file that this path can match, so a new language needs no line here.
  const loading = parts.map(async (part) => [part, (await import(`./${folder}/texts/${part}.ts`)).texts]);
  return Object.fromEntries(await Promise.all(loading));
}
