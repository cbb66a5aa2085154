// Seeded lists of words, for the tests of the layouts.
import fc from "fast-check";

/** Words in alphabets that have no bundled language, some of whose letters are several characters. */
export const OTHER_ALPHABETS: Readonly<Record<string, readonly string[]>> = {
  el: "θάλασσα ήλιος σπίτι νερό ψωμί δέντρο βιβλίο σχολείο γάτα σκύλος ουρανός λουλούδι".split(" "),
  ru: "кошка собака ёлка молоко школа книга дерево солнце чайка река окно медведь".split(" "),
  hi: "किताब कमल कलम बादल मकान नमक पानी तालाब बालक समय लड़का महल".split(" "),
  ko: "학교 학생 생일 일요일 교실 선생님 화장실 전화 생선 요리 교과서 사과".split(" "),
  tr: "ılık izmir kırmızı çiçek ağaç şeker kitap ırmak inek güneş balık deniz".split(" "),
};

export function listsOf(words: readonly string[], minLength: number, maxLength: number): fc.Arbitrary<string[]> {
  return fc.uniqueArray(
    fc.nat(words.length - 1).map((at) => words[at] as string),
    { minLength, maxLength, size: "max" },
  );
}
