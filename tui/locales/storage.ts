export const storageText = {
  otherCode: {
    fr:
      "Cette partie a été jouée avec une autre version du code. Ses coups sont rejoués sur celle-ci, et la sauvegarde est gardée.",
    en:
      "This game was played on another version of the code. Its moves are replayed on this one, and the save is kept.",
  },
  keptIn: (folder: string) => ({ fr: `Dossier : ${folder}`, en: `Folder: ${folder}` }),
  keptByDeno: {
    fr: "Parties gardées par Deno. La commande « export » en fait une copie.",
    en: 'Kept in Deno\'s local storage. "export" copies them elsewhere.',
  },
  tooNew: {
    fr: "il vient d'une version plus récente de Récré",
    en: "it comes from a newer version of Récré",
  },
  tooLarge: (limit: number) => ({ fr: `il dépasse ${limit} Mo`, en: `it is over ${limit} MB` }),
  empty: { fr: "il est vide", en: "it is empty" },
  notJson: { fr: "son JSON est incomplet ou incorrect", en: "it is not complete JSON" },
  notOurs: { fr: "ce n'est pas un fichier de Récré", en: "it is not a Récré file" },
  badField: (field: string) => ({
    fr: `le champ « ${field} » manque ou est incorrect`,
    en: `the field "${field}" is missing or wrong`,
  }),
  impossible: { fr: "il contient un coup impossible", en: "it holds an impossible move" },
  kept: (name: string) => ({
    fr: `${name} est illisible, et conservé tel quel`,
    en: `${name} cannot be read, and is kept as it is`,
  }),
  cannotStore: { fr: "Enregistrement impossible", en: "Could not save" },
  notImported: (key: string) => ({
    fr: `${key} n'a pas été importé`,
    en: `${key} was not imported`,
  }),
};
