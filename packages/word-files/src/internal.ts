// What only our own apps need. They build it from source, and the packed package does not export it.
export type { ReaderOptions } from "./content.ts";
export type { ExaminedDoubt } from "./describe-doubts.ts";
export { type Cure, WordFileError } from "./errors.ts";
export { type ExaminedFile, examineBytes } from "./examine-bytes.ts";
export { MAX_BYTES } from "./limits.ts";
export { textOfResults } from "./results-text.ts";
export type { ListRow } from "./saved-list.ts";
