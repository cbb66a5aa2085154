export { texts as messages } from "./texts/library.ts";
