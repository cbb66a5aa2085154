// Laying out crosswords and word searches.
export {
  type Directions,
  type Layout,
  MAX_GRID_WORDS,
  type Placement,
  type Square,
  type Step,
  type WordSearchLayout,
} from "./layout.ts";
