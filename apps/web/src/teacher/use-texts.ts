// Each of these sentences is there only inside a `WithTexts` that names it. The page of one file has the pupil's.
import type { Catalogue } from "@wordgames/languages/catalogue";
import { useSentences } from "../hooks/use-sentences.ts";

export function useTexts(): Catalogue["teacher"] {
  return useSentences().teacher as Catalogue["teacher"];
}

export function usePupilTexts(): Catalogue["pupil"] {
  return useSentences().pupil as Catalogue["pupil"];
}

export function useResultsTexts(): Catalogue["results"] {
  return useSentences().results as Catalogue["results"];
}

export function useWorksheetTexts(): Catalogue["worksheets"] {
  return useSentences().worksheets as Catalogue["worksheets"];
}
