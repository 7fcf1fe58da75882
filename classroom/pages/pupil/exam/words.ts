import { translated } from "../../../../common/language.ts";

export const words = translated({
  paperOf: (pupil: string) => `Copie de ${pupil}`,
  chooseWhy: (length: number) =>
    `Choisissez un code d'au moins ${length} caractères, et retenez-le. Il sera demandé pour rouvrir votre copie sur cet ordinateur.`,
  newCode: "Nouveau code",
  again: "Retapez ce code",
  choose: "Valider ce code",
  tooShort: (length: number) => `Le code doit avoir au moins ${length} caractères.`,
  differ: "Les deux codes sont différents.",
  enterWhy: "Cette copie est verrouillée. Entrez le code que vous avez choisi pour elle.",
  code: "Votre code",
  open: "Ouvrir ma copie",
  refusals: {
    wrong: "Ce n'est pas le bon code.",
    wait: "Trop d'essais. Attendez 30 secondes, ou appelez votre professeur.",
  },
  forgotten: "Code oublié ?",
  unlockWhy:
    "Appelez votre professeur. Sa clé de déblocage vous permettra de choisir un autre code, sans rien perdre.",
  unlockKey: "Clé du professeur",
  unlock: "Débloquer",
  wrongKey: "Ce n'est pas la bonne clé.",
  otherSource: (name: string) =>
    `Cette copie vient d'un autre sujet, ou d'une autre version de celui-ci : il faut la clé donnée avec cette page-là. Vous pouvez aussi commencer une nouvelle copie. L'ancienne restera verrouillée, sous le nom « ${name} ».`,
  startNew: "Commencer une nouvelle copie",
  back: "Retour",
  noCode: "Cette copie n'a pas de code : n'importe qui peut l'ouvrir sur cet ordinateur.",
  addCode: "Choisir un code",
  close: "Fermer ma copie",
}, {
  paperOf: (pupil) => `${pupil}'s paper`,
  chooseWhy: (length) =>
    `Choose a code of at least ${length} characters, and remember it: you will need it to open your paper again on this computer.`,
  newCode: "New code",
  again: "The same again",
  choose: "Use this code",
  tooShort: (length) => `A code has at least ${length} characters.`,
  differ: "The two codes differ.",
  enterWhy: "This paper is closed. Enter the code that you chose for it.",
  code: "Your code",
  open: "Open my paper",
  refusals: {
    wrong: "That is not the code.",
    wait: "Too many tries. Wait 30 seconds, or call your teacher.",
  },
  forgotten: "Forgotten your code?",
  unlockWhy:
    "Call your teacher. Their unlock key lets you choose another code, and nothing is lost.",
  unlockKey: "Teacher's key",
  unlock: "Unlock",
  wrongKey: "That is not the key.",
  otherSource: (name) =>
    `This paper comes from another project, or another version of this one: it needs the key that came with that page. You can also start a new paper. The old one will stay closed, under the name "${name}".`,
  startNew: "Start a new paper",
  back: "Back",
  noCode: "This paper has no code: anyone at this computer can open it.",
  addCode: "Choose a code",
  close: "Close my paper",
});
