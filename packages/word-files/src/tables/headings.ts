import { isNumberedHeading } from "@wordgames/core/words/lists";
import { nameWords } from "../names.ts";

/**
 * What a column's heading says that it holds. A `maybe-word` heading, such as "Name", is as likely to be a word of
 * the list, so it counts only beside another heading. So does a `maybe-clue`.
 */
export type Role = "word" | "maybe-word" | "clue" | "maybe-clue" | "group" | "other";

/** In lower case and without accents. */
const HEADINGS: Readonly<Record<Role, string>> = {
  word: `word words wordlist vocabulary vocab keyword keywords headword wort worter woerter vokabel vokabeln lernwort
    lernworter begriff mot mots vocabulaire palabra palabras vocabulario parola parole vocabolo palavra palavras
    paraula woord woorden ord ordet orð sana sanat sona slowo słowo słowa wyraz slovo slova beseda rijec cuvant cuvinte
    szo szavak kelime kelimeler sozcuk zodis vards gair focal kata слово слова дума думи реч λεξη λεξεις كلمة الكلمة
    מילה शब्द 单词 單詞 词语 単語 言葉 단어`,
  "maybe-word": `term terms answer answers name entry text item spelling spellings singular einzahl singulier phrase solution secret lemma front
    antwort losung terme reponse termino respuesta termine risposta termo resposta haslo hasło ответ термин`,
  clue: `clue clues hint hints definition definitions meaning meanings description explanation translation translate question
    hinweis hinweise tipp bedeutung beschreibung erklarung ubersetzung frage indice indices sens signification
    traduction devinette pista pistas definicion significado descripcion traduccion pregunta indizio suggerimento
    definizione significato traduzione dica definicao traducao definicio aanwijzing betekenis omschrijving vertaling
    ledtrad forklaring betydning betydelse ledetrad vihje selitys maaritelma podpowiedz wskazowka definicja znaczenie
    napoveda vyznam indiciu definitie jelentes ipucu anlam anlamı tanım acıklama подсказка определение значение
    описание перевод підказка визначення значення υποδειξη ορισμος στοιχειο βοηθεια σημασια تلميح معنى רמז 提示 释义 意味 ヒント 힌트 뜻`,
  "maybe-clue": "back ruckseite verso def",
  group: `category topic theme week unit lesson chapter group deck level difficulty kategorie thema woche lektion kapitel
    gruppe categorie semaine lecon chapitre groupe categoria tema semana unidad leccion grupo`,
  other: `no nr num number nummer numero id count frequency freq rank length example sentence notes tags pos ipa plural
    mehrzahl pluriel`,
};
/** These have no role: a column of sentences may be the clues as well, and "Phrase" may head the words. */
const SENTENCE_HEADINGS = new Set(
  nameWords(`sentence sentences example examples usage context dictation beispiel beispiele beispielsatz beispielsatze
    beispielsaetze satz satze diktatsatz luckensatz kontext phrase phrases exemple exemples contexte dictee ejemplo
    ejemplos oracion oraciones frase frases contexto dictado exemplo exemplos oracao sentenca ditado esempio voorbeeld
    voorbeeldzin zin exempel eksempel przykład zdanie пример предложение 例句 例文 예문`),
);
const LONGEST_HEADING = 40;

const ROLES = new Map(
  Object.entries(HEADINGS).flatMap(([role, names]) => nameWords(names).map((name) => [name, role as Role] as const)),
);

function rolesIn(heading: string): (Role | undefined)[] {
  return heading.length > LONGEST_HEADING ? [] : nameWords(heading).map((word) => ROLES.get(word));
}

/** The role of a heading that is one known word. */
export function roleOf(heading: string): Role | undefined {
  if (heading === "#") return "other";
  const found = rolesIn(heading);
  return found.length === 1 ? found[0] : undefined;
}

/** The role of a short heading that has a known word in it, as "Spelling word" and "Clue (optional)" do. */
export function looseRoleOf(heading: string): Role | undefined {
  const found = rolesIn(heading);
  if (found.length > 3 || isNumberedHeading(heading)) return undefined;
  // "Example translation" is no clue.
  if (/(example|sentence)s?[ _]?(translation|meaning)/i.test(heading)) return "other";
  return (["clue", "other", "group", "word", "maybe-word"] as const).find((role) => found.includes(role));
}

/** Whether a heading or a key is that of example sentences. "Example translation" is not. */
export function namesSentence(heading: string): boolean {
  const words = heading.length > LONGEST_HEADING ? [] : nameWords(heading);
  const isNamed = words.some((word) => SENTENCE_HEADINGS.has(word)) || words.join("") === "eg";
  return isNamed && !rolesIn(heading).includes("clue");
}

/** Whether these cells must be headings: at least two are known headings, and one names the word or the clue. */
export function isPlainlyHeader(cells: readonly string[]): boolean {
  const found = new Set(cells.map(roleOf));
  found.delete(undefined);
  return (
    found.size >= 2 && (found.has("word") || found.has("clue") || (found.has("maybe-word") && !found.has("group")))
  );
}
