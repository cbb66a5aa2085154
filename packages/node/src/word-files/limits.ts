export const MAX_MEGABYTES = 16;
export const MAX_BYTES: number = MAX_MEGABYTES * 1024 * 1024;
/** For JSON and XML. A real word list is nested less than a third as deep. */
export const MAX_DEPTH = 32;
