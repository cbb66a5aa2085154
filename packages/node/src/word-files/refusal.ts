/** Why a file cannot be read, as the rest of a sentence that begins with the file's name, and then the cure. */
export class Refusal extends Error {}
