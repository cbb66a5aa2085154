import { countingIn } from "../counting.ts";

/** The sentences of the teacher's screens, and of those that her pupils see around a game. */
export interface TeacherTexts {
  readonly title: string;
  readonly steps: Readonly<Record<"label" | "notes" | "words" | "game" | "share" | "results", string>>;
  readonly copied: string;
  readonly copyByHand: string;
  readonly openFile: string;
  cannotOpen(file: string): string;
  readonly notes: {
    readonly heading: string;
    readonly lead: string;
    readonly field: string;
    /** Three lines, as a teacher would write them. */
    readonly example: string;
    /** Stands for pasted notes where a file's name would. */
    readonly name: string;
    readonly read: string;
    readonly reading: string;
    readonly typeThem: string;
    readonly formats: string;
    readonly privacy: string;
    readonly askReplace: string;
    readonly replaceMeans: string;
    readonly replace: string;
    readonly keep: string;
  };
  readonly reading: {
    readonly heading: string;
    found(source: string, words: number, clues: number): string;
    columns(word: string, clue: string | undefined): string;
    tooMany(words: number, most: number): string;
    readonly openAgain: string;
    readonly language: string;
    readonly languageMeans: string;
    readonly wordColumn: string;
    readonly clueColumn: string;
    readonly automatic: string;
    readonly group: string;
    readonly everyGroup: string;
    readonly phrases: string;
    skipped(count: number): string;
    skippedBecause(line: number, reason: string): string;
    readonly add: string;
    addNamed(text: string): string;
  };
  readonly words: {
    heading(count: number): string;
    readonly word: string;
    readonly clue: string;
    wordOf(row: number): string;
    clueOf(row: number): string;
    remove(row: number): string;
    leftOut(reason: string): string;
    readonly repeated: string;
    readonly add: string;
    showMore(hidden: number): string;
    readonly next: string;
    readonly none: string;
  };
  readonly game: {
    readonly heading: string;
    suits(count: number, listSize: number): string;
    notPlayed(words: string): string;
    withoutClue(count: number): string;
    endless(most: number): string;
    readonly listName: string;
    readonly listNameExample: string;
    readonly next: string;
    readonly noneSuits: string;
  };
  readonly share: {
    summary(game: string, words: number): string;
    readonly link: string;
    readonly linkMeans: string;
    readonly copyLink: string;
    readonly tryIt: string;
    readonly linkTooLong: string;
    readonly onlyHere: string;
    readonly qr: string;
    readonly qrMeans: string;
    readonly qrTooLong: string;
    readonly enlarge: string;
    readonly savePicture: string;
    readonly file: string;
    readonly fileMeans: string;
    readonly saveFile: string;
    readonly fileFailed: string;
    readonly afterwards: string;
    readonly next: string;
  };
  readonly pupil: {
    readonly name: string;
    readonly nameAdvice: string;
    readonly start: string;
    readonly handIn: string;
    readonly getCode: string;
    readonly askMore: string;
    readonly playOn: string;
    readonly code: string;
    readonly codeMeans: string;
    readonly noCode: string;
    played(words: number, listSize: number): string;
    readonly copyCode: string;
    readonly nextPupil: string;
    /** All that shows of a page whose script does not run. */
    readonly notRunning: string;
  };
  readonly report: {
    readonly field: string;
    readonly lead: string;
    readonly clear: string;
    readonly tooLarge: string;
    readonly noCodes: string;
    counted(codes: number): string;
    severalResults(names: string): string;
    readonly list: string;
    readonly everyList: string;
    readonly saveCsv: string;
    readonly savePage: string;
  };
}

const { plural } = countingIn("en");
const someWords = (count: number): string => plural(count, { one: "word", other: "words" });

export const englishTexts: TeacherTexts = {
  title: "For teachers",
  steps: { label: "Steps", notes: "Notes", words: "Words", game: "Game", share: "Hand out", results: "Results" },
  copied: "Copied.",
  copyByHand: "It is selected: copy it with Ctrl+C, or by holding it.",
  openFile: "Open a file",
  cannotOpen: (file) => `"${file}" could not be opened. Check the file and the connection, and try again.`,
  notes: {
    heading: "Turn your word list into a game",
    lead: "Pupils play it from a link, a QR code or a file, and hand in a code that gives you the class report.",
    field: "Paste your notes",
    example:
      "February - the second month\nisland - land with water all round it\nrhythm - the beat of a piece of music",
    name: "notes",
    read: "Read the words",
    reading: "Reading…",
    typeThem: "Type them one by one",
    formats: "A file can be Word, Excel, CSV, plain text, Markdown, JSON, KVTML, or an export from Anki or Quizlet.",
    privacy: "Nothing is uploaded. Your list stays in this browser, and in what you hand out.",
    askReplace: "Replace your words?",
    replaceMeans: "You have corrected this list. Your corrections will be lost.",
    replace: "Replace them",
    keep: "Keep them",
  },
  reading: {
    heading: "How it was read",
    found: (source, words, clues) =>
      `${someWords(words)} and ${plural(clues, { one: "clue", other: "clues" })} from "${source}".`,
    columns: (word, clue) => `Words: ${word}. Clues: ${clue ?? "none"}.`,
    tooMany: (words, most) =>
      `There are ${someWords(words)}, and a list can have ${someWords(most)}. Choose a group, or split the file.`,
    openAgain: "To read this file in another way, open it again.",
    language: "Language of the words",
    languageMeans: "It decides which letters are the same, and which voice says the words.",
    wordColumn: "Words' column",
    clueColumn: "Clues' column",
    automatic: "Automatic",
    group: "Group",
    everyGroup: "All groups",
    phrases: "Each line is one word or phrase",
    skipped: (count) => `${plural(count, { one: "entry", other: "entries" })} skipped`,
    skippedBecause: (line, reason) => `Line ${line}: ${reason}.`,
    add: "Add",
    addNamed: (text) => `Add "${text}"`,
  },
  words: {
    heading: someWords,
    word: "Word",
    clue: "Clue, if you like",
    wordOf: (row) => `Word ${row}`,
    clueOf: (row) => `Clue ${row}`,
    remove: (row) => `Remove word ${row}`,
    leftOut: (reason) => `Left out: ${reason}.`,
    repeated: "it is in the list already",
    add: "Add a word",
    showMore: (hidden) => `Show more (${hidden} to go)`,
    next: "Choose a game",
    none: "There are no words yet.",
  },
  game: {
    heading: "Choose a game",
    suits: (count, listSize) => `Plays ${count} of ${someWords(listSize)}`,
    notPlayed: (words) => `This game leaves out: ${words}`,
    withoutClue: (count) =>
      `${plural(count, { one: "word has", other: "words have" })} no clue: pupils look, cover, and then spell.`,
    endless: (most) => `A list of more than ${most} words has no end. Pupils hand in when you say.`,
    listName: "The list's name",
    listNameExample: "Week 3",
    next: "Hand it out",
    noneSuits: "None of the words suits this game. Choose another.",
  },
  share: {
    summary: (game, words) => `${game}, with ${someWords(words)}`,
    link: "Link",
    linkMeans: "Post it where your class will see it. The words travel inside it.",
    copyLink: "Copy the link",
    tryIt: "Try it",
    linkTooLong: "This list is too long for a link. Use the file.",
    onlyHere:
      "The games are running on this computer, so the link and the QR code work only here. Give pupils the file.",
    qr: "QR code",
    qrMeans: "Show it on the board, or put it on a worksheet.",
    qrTooLong: "This list is too long for a QR code. Use the file.",
    enlarge: "Enlarge",
    savePicture: "Save it",
    file: "File",
    fileMeans: "One page that plays with no internet, from a download or a USB stick.",
    saveFile: "Save the file",
    fileFailed: "The file could not be made. Check the connection, and try again.",
    afterwards: "Each pupil gets a result code. Collect the codes in a form or by e-mail.",
    next: "See the results",
  },
  pupil: {
    name: "Your name",
    nameAdvice:
      "If someone in your class has the same name, add a letter of your surname. To go on, type it as before.",
    start: "Start",
    handIn: "Hand in",
    getCode: "Get my result code",
    askMore: "Practise some more",
    playOn: "Play on",
    code: "Your result code",
    codeMeans: "Give the whole code to your teacher. If you play on, hand in the new one.",
    noCode: "Finish a word, and your result code will be here.",
    played: (words, listSize) => `You have played ${words} of ${someWords(listSize)}.`,
    copyCode: "Copy the code",
    nextPupil: "Someone else's turn",
    notRunning: "Save this file, and open it in a web browser. If you still see this, it is damaged: ask for it again.",
  },
  report: {
    field: "Paste the result codes",
    lead: "Any text that holds them will do, such as a form's export or a pile of e-mails. It stays in this browser.",
    clear: "Clear",
    tooLarge: "That file is too large. Paste just the part with the codes.",
    noCodes: "There is no result code in this text. A code begins with WGR.",
    counted: (codes) => `${plural(codes, { one: "code", other: "codes" })} read. No game counts twice.`,
    severalResults: (names) => `These names have more than one result, and each is taken as one pupil: ${names}.`,
    list: "List",
    everyList: "All lists",
    saveCsv: "Save as CSV",
    savePage: "Save a page to print",
  },
};
