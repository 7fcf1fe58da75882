import { translated } from "../../../common/language.ts";

export const words = translated({
  running: "Exécution…",
  stop: "Arrêter",
  send: "Envoyer",
  answer: "Votre réponse",
  output: "Affichage",
  done: "Le code a été exécuté. Il n'a rien affiché.",
  interrupted: "Exécution arrêtée.",
  error: "Erreur",
  syntax: "Erreur de syntaxe",
  at: (line: number, name?: string) =>
    name ? `dans ${name}, à la ligne ${line}` : `à la ligne ${line}`,
  otherCell: "une autre cellule",
  loop: "Calcul trop long ou trop gros : programme arrêté",
  loopAdvice:
    "Une boucle sans fin ? Vérifiez que sa condition finit par devenir fausse. Une fonction qui s'appelle elle-même peut aussi faire beaucoup trop d'appels.",
  longer: (seconds: number) =>
    `Si ce calcul est vraiment long, ajoutez à la cellule la ligne : // limite : ${seconds} s`,
  flood: "Trop d'affichages : programme arrêté",
  lost: "Programme arrêté : il remplit la mémoire, ou ne répond plus",
  lostAdvice:
    "Une boucle sans fin qui allonge un tableau ou un texte ? Le reste de votre travail est conservé.",
  unreadable: "Le résultat n'a pas pu être lu : il est trop gros, ou le code modifie JavaScript.",
  traceButton: "Ici, cliquez sur « Voir pas à pas », après Vérifier ou Essayer.",
}, {
  running: "Running…",
  stop: "Stop",
  send: "Send",
  answer: "Your answer",
  output: "Output",
  done: "It ran, and printed nothing.",
  interrupted: "Stopped.",
  error: "Error",
  syntax: "Syntax error",
  at: (line, name) => name ? `in ${name}, on line ${line}` : `on line ${line}`,
  otherCell: "another cell",
  loop: "Too long or too big, stopped",
  loopAdvice:
    "An endless loop? Check that its condition ends up false. A function that calls itself may also make far too many calls.",
  longer: (seconds) =>
    `If it really takes that long, add this line to the cell: // limit: ${seconds} s`,
  flood: "Too much output, stopped",
  lost: "Stopped: it fills the memory, or no longer answers",
  lostAdvice: "An endless loop that adds to an array or a text? The rest of your work is kept.",
  unreadable: "The result could not be read: it is too big, or the code alters JavaScript.",
  traceButton: 'Here, click "See it step by step", after Check or Try.',
});
