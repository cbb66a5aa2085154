import type { DoubtTexts } from "../../en/texts/doubts.ts";
import { plural } from "../counts.ts";

export const texts: DoubtTexts = {
  doubted: (count, file) => `${plural(count, { one: "doute", other: "doutes" })} sur ${file}`,
  undoubted: (file) => `Aucun doute sur ${file}`,
  readAs: (found) => `La lecture donne ${found} :`,
  moreDoubts: (count, command) => `Il y en a ${count} autres. Pour tout voir : ${command}`,
  settle: (command) => `Pour régler cela une fois pour toutes, enregistrez une copie au propre : ${command}`,
  question: "Est-ce bien cela ?",
  prompt: (count) => `Appuyer sur Entrée pour continuer, ou choisir de 1 à ${count}`,
  choices: {
    accept: { label: "Continuer", summary: "Prendre la liste telle qu’elle est affichée" },
    columns: { label: "Autres colonnes", summary: "Choisir où sont les mots et les indices" },
    phrases: { label: "Lignes entières", summary: "Faire de chaque ligne une seule entrée" },
    group: { label: "Un groupe", summary: "Ne prendre qu’une partie du fichier" },
    first: { label: "Comme au début", summary: "Revenir à la première lecture" },
    stop: { label: "Arrêter", summary: "Ne pas prendre ce fichier" },
  },
  whichWords: "Quelle colonne contient les mots ?",
  whichClues: "Quelle colonne contient les indices ?",
  whichGroup: "Quel groupe ?",
  nothingWritten: "Rien n’a été écrit.",
  save: {
    isSource:
      "C’est le fichier de mots lui-même. Ses lignes ignorées, ses commentaires et ses colonnes ou groupes inutilisés seront perdus.",
    exists: (path) => `« ${path} » existe déjà. Choisissez un autre nom, ou ajoutez --yes pour le remplacer.`,
    saved: (count, path) => `${plural(count, { one: "mot enregistré", other: "mots enregistrés" })} dans ${path}.`,
    skipped: (count) =>
      `${plural(count, { one: "entrée ignorée n’y figure", other: "entrées ignorées n’y figurent" })} pas.`,
    seeWhy: (command) => `Pour savoir pourquoi : ${command}`,
    unsettled: "Le fichier enregistré ne soulève aucun doute : corrigez-y ce qui a été mal lu.",
  },
};
