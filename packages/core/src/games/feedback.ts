/** What a whole word's guess shows: the letters in place, as in Learndle, or also those elsewhere, as in Tiles. */
export type GridFeedback = "in-place" | "right-or-elsewhere";
