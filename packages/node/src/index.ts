export { DataError, UsageError } from "./errors.ts";
