const LIST_PLACEHOLDER = "<!-- list -->";

/**
 * One HTML file that plays a packed assignment offline. Its parts come from the build of the web app, in the folder
 * `page`, and `readPart` gives one by its name. `lang` is the language of the messages, and must be one that was built.
 * @deprecated Only the wordgames apps need it. It will keep working, but gains nothing new.
 */
export async function assignmentPage(
  packed: string,
  lang: string,
  readPart: (name: string) => Promise<string>,
): Promise<string> {
  // This check is the only thing that stops a clue from being read as HTML.
  if (!/^[\w-]+$/.test(packed)) throw new RangeError("A page holds an assignment as packAssignment gives it.");
  const [template, sentences] = await Promise.all([readPart("template.txt"), readPart(`${lang}.txt`)]);
  if (!template.includes(LIST_PLACEHOLDER)) throw new RangeError("The template of the page is damaged.");
  return template.replace(
    LIST_PLACEHOLDER,
    () => `${sentences}\n<script id="list" type="text/plain">${packed}</script>`,
  );
}
