// Says what an intake does, or why it is asked about.
import { translated } from "../../../common/language.ts";
import type { Language } from "../../../games/language.ts";
import { classOf } from "../class/members.ts";
import { someOf, words } from "../reports/words.ts";
import type { Foreign } from "./other_class.ts";
import type { Plan } from "./plan.ts";

const WORDS = translated({
  outcomes: {
    new: "Ajouté",
    newer: "Nouveau rendu (les précédents sont gardés)",
    doubt: "À attribuer",
    seen: "Déjà reçu, rien ne change",
  },
  removed: "Déjà reçu, et toujours retiré",
  setAside: "Fichiers laissés de côté, car ils ne sont à aucun élève",
  foreign: {
    class: (marking: string, names: string) =>
      `Ceci semble venir d'une autre classe que celle de la correction « ${marking} » : ${names}.`,
    assignment: (marking: string, names: string) =>
      `Ceci semble venir d'un autre devoir Moodle que celui de la correction « ${marking} », car les élèves y ont d'autres numéros : ${names}.`,
    subject: (marking: string, names: string) =>
      `Ceci semble porter sur un autre sujet que celui de la correction « ${marking} » : ${names}.`,
  },
}, {
  outcomes: {
    new: "Added",
    newer: "New hand-in (the earlier ones are kept)",
    doubt: "To attribute",
    seen: "Already seen, nothing changes",
  },
  removed: "Already seen, and still removed",
  setAside: "Files set aside, as they are no pupil's",
  foreign: {
    class: (marking, names) =>
      `This seems to come from another class than that of the marking "${marking}": ${names}.`,
    assignment: (marking, names) =>
      `This seems to come from another Moodle assignment than that of the marking "${marking}", as the pupils have other numbers: ${names}.`,
    subject: (marking, names) =>
      `This seems to be on another subject than that of the marking "${marking}": ${names}.`,
  },
});

export function foreignText(
  { kind, names }: Pick<Foreign, "kind" | "names">,
  marking: string,
  language: Language,
): string {
  return WORDS[language].foreign[kind](marking, someOf(names, 6));
}

/** A class's first work needs no account: the marks are one. */
export function planLines(
  { record, steps, setAside, isFirst }: Plan,
  language: Language,
): string[] {
  const text = WORDS[language], { byKey, resolve } = classOf(record);
  const line = (title: string, names: readonly string[], most: number): string[] =>
    names.length > 0
      ? [`${title}${words[language].colon} ${someOf([...new Set(names)], most)}.`]
      : [];
  const namesIn = (outcome: string, isRemoved = false): string[] =>
    steps.filter((each) => each.outcome === outcome && !!each.handIn.isRemoved === isRemoved)
      .map(({ handIn }) =>
        resolve(handIn.owners).flatMap((key) => byKey.get(key)?.name ?? []).join(" + ") ||
        handIn.name
      );
  return [
    ...isFirst
      ? []
      : Object.entries(text.outcomes).flatMap(([outcome, title]) =>
        line(title, namesIn(outcome), outcome === "seen" ? 6 : Infinity)
      ),
    ...line(text.removed, namesIn("seen", true), Infinity),
    ...line(text.setAside, setAside, 20),
  ];
}
