import { Questions } from "@wordgames/application";

/** A series is opened before Ink has started, and may ask later. So the questions wait here, outside React. */
export const questions: Questions = new Questions();
