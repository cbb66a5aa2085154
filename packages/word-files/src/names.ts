/** The words and numbers of a heading or a key, in lower case and without accents, so that names can be compared. */
export function nameWords(name: string): string[] {
  const parted = name.replace(/(\p{Ll})(\p{Lu})/gu, "$1 $2");
  return (
    parted
      .normalize("NFD")
      .replace(/\p{M}/gu, "")
      .toLowerCase()
      .match(/\p{L}+|\p{N}+/gu) ?? []
  );
}
