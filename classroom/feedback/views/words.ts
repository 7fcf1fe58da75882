// What feedback says about one function.
import { translated } from "../../../common/language.ts";

const alsoPassedBy = {
  fr: (idle: string) =>
    `Une fonction qui ${idle} passerait aussi ce test. Il ne rapporte donc des points que si votre fonction fait mieux qu'elle, en dehors des exemples de l'énoncé.`,
  en: (idle: string) =>
    `A function that ${idle} would pass this test too. It earns its points only if your function does better than that one, beyond the given examples.`,
};

export const feedbackWords = translated({
  passed: "Bravo, tous les tests passent.",
  examplesPass: "les exemples de l'énoncé passent. La correction essaiera d'autres cas.",
  noExample: "l'énoncé ne donne aucun exemple à essayer. Seule la correction la vérifiera.",
  unwritten: "pas encore écrite",
  failed: (passed: number, total: number) =>
    `pas encore juste (${passed} test${passed > 1 ? "s réussis" : " réussi"} sur ${total})`,
  hasBlank: "pas encore complétée",
  otherMethod: "la méthode demandée n'est pas respectée",
  exampleFails: "pas encore juste (un exemple de l'énoncé ne passe pas)",
  needs: (names: string) => `pour la vérifier, il faut d'abord écrire ou corriger ${names}.`,
  starter: {
    throws: "Remplacez sa ligne « throw » par votre code.",
    given: "C'est encore le code de départ. Lisez-le, puis corrigez-le ou complétez-le.",
    empty: "Elle est vide : écrivez votre code entre ses accolades.",
  },
  checkAgain:
    "Cela ne dit pas si votre fonction est juste. Vérifiez à nouveau et, si cela se répète, prévenez votre professeur.",
  line: (line: number, helper?: string) => `Ligne ${line}${helper ? `, dans ${helper}` : ""} :`,
  lineOfListing: (line: number, helper?: string) =>
    `Ligne ${line} du code évalué${helper ? `, dans ${helper}` : ""} :`,
  syntaxError: (place: string, name?: string) =>
    `Erreur de syntaxe${name ? ` dans ${name}` : ""} (${place}) :`,
  onLine: (line: number) => `ligne ${line}`,
  within: (helper: string) => `Dans ${helper} :`,
  triedWithOurs: (names: string) =>
    `Pour cette vérification, notre version remplace vos fonctions manquantes ou pas encore justes : ${names}.`,
  restsOnOurs:
    "Chaque fonction est vérifiée seule : ce qu'elle donne ou affiche ici est obtenu avec notre version des exercices qu'elle appelle.",
  aboutRules:
    "Chaque test essaie plusieurs appels. Une croix montre où les résultats sont faux, pas forcément où est l'erreur.",
  notWritten: "Fonction non écrite : elle est absente, vide, ou ne fait que lever une erreur.",
  notChanged: "Le code de départ n'a pas été modifié, ou il manque.",
  readAnyway: "Ce qui a pu être lu de cette fonction a été évalué malgré cette erreur.",
  misnamed: (name: string) => `le code définit ${name}, qui n'est pas le nom demandé`,
  constant:
    "En dehors des exemples, la fonction donne toujours le même résultat, ou aucun. Elle ne rapporte rien, même quand elle tombe juste.",
  unearned: {
    nothing: alsoPassedBy.fr("ne fait rien"),
    throws: alsoPassedBy.fr("lève toujours une erreur"),
    same: alsoPassedBy.fr("donne toujours le même résultat"),
    argument: alsoPassedBy.fr("renvoie son argument tel quel"),
    starter:
      "Ce test ne rapporte des points que si votre code réussit en entier un test caché que le code de départ rate.",
    method: "Ce test ne rapporte rien, car le code ne respecte pas la méthode demandée.",
    copied:
      "Ce test ne rapporte rien : sur les appels essayés en dehors des exemples, la fonction donne toujours le même résultat, ne fait rien, lève toujours une erreur ou renvoie son argument.",
  },
  markedWithOurs: (names: string) =>
    `Pendant l'évaluation de cette fonction, notre version de ${names} remplaçait la vôtre, pour qu'une erreur ne compte qu'une fois.`,
  markedWithTheirs: (names: string) =>
    `Cette fonction dépend de ${names}, qui est aussi à écrire ou à corriger : un échec peut venir de là.`,
  documentation: (clauses: readonly string[]) => `Documentation : ${clauses.join(" ; ")}.`,
}, {
  passed: "Well done, every test passes.",
  examplesPass: "the given examples pass. Marking will try other cases.",
  noExample: "the statement gives no example to try. Only marking will check it.",
  unwritten: "not written yet",
  failed: (passed, total) => `not right yet (${passed} of ${total} checks pass)`,
  hasBlank: "not filled in yet",
  otherMethod: "not written in the way that is asked",
  exampleFails: "not right yet (a given example fails)",
  needs: (names) => `to check it, first write or mend ${names}.`,
  starter: {
    throws: 'Replace its "throw" line with your code.',
    given: "This is still the code that was given. Read it, then mend it or finish it.",
    empty: "It is empty: write your code between its braces.",
  },
  checkAgain:
    "This does not say whether your function is right. Check again and, if it keeps happening, tell your teacher.",
  line: (line, helper) => `Line ${line}${helper ? `, in ${helper}` : ""}:`,
  lineOfListing: (line, helper) =>
    `Line ${line} of the marked code${helper ? `, in ${helper}` : ""}:`,
  syntaxError: (place, name) => `Syntax error${name ? ` in ${name}` : ""} (${place}):`,
  onLine: (line) => `line ${line}`,
  within: (helper) => `In ${helper}:`,
  triedWithOurs: (names) =>
    `Tried with our version of what is missing or not right yet in yours: ${names}.`,
  restsOnOurs:
    "Each function is checked by itself: what it gives or prints here comes with our version of the exercises that it calls.",
  aboutRules:
    "Each check tries several calls. A cross shows where the results are wrong, not always where the mistake is.",
  notWritten: "Not written: it is missing, is empty, or only throws.",
  notChanged: "The starting code was not changed, or is missing.",
  readAnyway: "What could be read of this function was marked in spite of this error.",
  misnamed: (name) => `the code defines ${name}, which is not the name asked for`,
  constant:
    "Apart from the examples, the function always gives the same result, or none. It earns nothing, even where it happens to be right.",
  unearned: {
    nothing: alsoPassedBy.en("does nothing"),
    throws: alsoPassedBy.en("always throws"),
    same: alsoPassedBy.en("always gives the same result"),
    argument: alsoPassedBy.en("gives back its argument as it is"),
    starter:
      "This test earns points only if your code passes the whole of a hidden test that the starting code fails.",
    method: "This test earns nothing, as the code is not written in the way that is asked.",
    copied:
      "This test earns nothing: on the calls tried apart from the examples, the function always gives the same result, does nothing, always throws or gives back its argument.",
  },
  markedWithOurs: (names) =>
    `While it was marked, our version of ${names} stood in for yours, so that one mistake costs once.`,
  markedWithTheirs: (names) =>
    `This function depends on ${names}, which is also to be written or mended: a failure may come from there.`,
  documentation: (clauses) => `Documentation: ${clauses.join("; ")}.`,
});
