import { type Folder, fold } from "./data-files.ts";

interface Grammar {
  /** What inflection and the commonest derivations add to a stem. */
  readonly ending: RegExp;
  /** Words that hint at nothing, though an answer may happen to look like one. */
  readonly filler: string;
  /** Families whose members share too few letters to be caught by spelling, with commas between them. */
  readonly families: string;
}

/** All without accents, since a change of accent hides no stem: `Bäcker`, `backen`. */
const GRAMMARS: Readonly<Record<Folder, Grammar>> = {
  es: {
    ending: /(?:[ai]d[oa]s?|ador|er[oa]s?|it[oa]s?|os[oa]s?|ando|iendo|[aei]r(?:se)?|[ae]n|[aeo]s?|s)$/,
    filler: "con del las los que una uno por para como pero sin sobre entre cada algo esta este tiene cuando donde",
    families: `jugar juego juega juguete, volar vuelo vuela, soñar sueño, nevar nieve, llover lluvia llueve,
      helado hielo, fuerte fuerza, diente dentista, rodar rueda, oler olor huele, reir risa, contar cuento,
      probar prueba, volver vuelta, freir frito, leer lector, calor caliente`,
  },
  fr: {
    ending: /(?:euses?|eurs?|iere?s?|ettes?|ent|ant|age|ee?s?|[ei]r|re|s|x)$/,
    filler: "les des une par pas pour dans que qui sur son ses est sont avec sans sous dont tout entre comme mais fait",
    families: `mer marin maree, jeu jouer jouet, boire boisson, lire lecture, sel sale, chaud chaleur, chien chiot,
      fleur fleurir, savoir savant sait, cheval cavalier, fort force, voir vue, courir course, pied pedale,
      poids peser, vendre vente, dent dentiste`,
  },
  de: {
    ending: /(?:chen|lich|ung|ern|eln|ig|e[nrsm]?|s?t|s|n)$/,
    filler:
      "der die das den dem des ein eine einer einen einem und mit man ist sie aus auf bei fur von was wer ohne " +
      "oder wie zum zur vor hat sich nicht sehr etwas etwa als wenn sind dass alle",
    families: `fliegen fliege fliegt flug flugel flugzeug, singen sanger gesang, springen sprung, heiß hitze,
      riechen geruch, fließen fließt fluss, schließen schlussel schloss, greifen griff, ziehen zug,
      stechen sticht stich, sprechen spricht sprache, klingen klang klingel, pfeifen pfeife pfiff`,
  },
  pt: {
    ending: /(?:[ai]d[oa]s?|ador|eir[oa]s?|inh[oa]s?|os[oa]s?|[aei]ndo|[aei]r|[ae]m|ao|[aeo]s?|s)$/,
    filler: "com que uma por para como sem dos das nos nas pelo pela sobre entre cada algo esta tem quem onde",
    families: `voar voo voa, chover chuva, rir risada, forte força, pão padeiro padaria, ler leitor, fugir fuga,
      dois dobro dupla, doze duzia, quente calor, ver visão, viver vida, mar maré`,
  },
};

/** The first word of a clue that gives away the answer, its stem, or a part of a compound such as `Regenbogen`. */
export function findGiveaway(folder: Folder, answer: string, clue: string): string | undefined {
  const { ending, filler, families } = GRAMMARS[folder];
  const bare = (text: string) => fold(text, "");
  const stem = (word: string) => (word.replace(ending, "").length < 3 ? word : word.replace(ending, ""));
  const secret = bare(answer);
  const relatives = families
    .split(/,\s+/)
    .map((family) => bare(family).split(" "))
    .filter((family) => family.includes(secret));

  function isRelated(word: string): boolean {
    if (word === secret) return true;
    if (filler.split(" ").includes(word)) return false;
    return (
      stem(word) === stem(secret) ||
      word.slice(0, 5) === secret.slice(0, 5) ||
      word.includes(secret) ||
      (stem(secret).length > 3 && word.startsWith(stem(secret))) ||
      (stem(word).length > 3 && secret.startsWith(stem(word))) ||
      secret.startsWith(word) ||
      secret.endsWith(word) ||
      relatives.some((family) => family.includes(word))
    );
  }

  return clue.match(/\p{L}{3,}/gu)?.find((word) => isRelated(bare(word)));
}
