// What each kind of error means. The editor, the check, the game, the notebook and the report all say this.
import type { Translated } from "../../../games/language.ts";

/** What happened, then what to look at. `{}` stands for a name, and code is between backquotes. */
type Wording = readonly [what: string, advice?: string];

export const SENTENCES = {
  "unknown-name": {
    fr: [
      "Le nom {} est inconnu ici.",
      "Une faute de frappe, ou un `let` oublié ? Les majuscules comptent.",
    ],
    en: ["The name {} is unknown here.", "A typing mistake, or a missing `let`? Capitals count."],
  },
  "python": { fr: ["{} vient de Python."], en: ["{} comes from Python."] },
  "reaches-outside": {
    fr: [
      "Ici, le code n'a pas accès à la machine par {}.",
      "Pour terminer une fonction, utilisez `return` ; pour dialoguer, `prompt` et `console.log`.",
    ],
    en: [
      "Here, code has no access to the machine through {}.",
      "To end a function, use `return`; to talk, `prompt` and `console.log`.",
    ],
  },
  "used-too-early": {
    fr: [
      "Le nom {} est utilisé avant sa déclaration.",
      "Déclarez-le plus haut, et une seule fois.",
    ],
    en: ["The name {} is used before it is declared.", "Declare it higher up, and only once."],
  },
  "declared-twice": {
    fr: [
      "Le nom {} est déclaré deux fois.",
      "Pour changer sa valeur, n'écrivez ni `let` ni `const`. Si c'est une fonction, n'en gardez qu'une.",
    ],
    en: [
      "The name {} is declared twice.",
      "To change its value, write neither `let` nor `const`. If it is a function, keep only one.",
    ],
  },
  "assigns-constant": {
    fr: [
      "Une constante ne peut pas changer de valeur.",
      "Pour la modifier, déclarez-la avec `let` ; pour la comparer, écrivez `===`.",
    ],
    en: [
      "A constant cannot change its value.",
      "To change it, declare it with `let`; to compare it, write `===`.",
    ],
  },
  "read-only": {
    fr: [
      "Cette valeur ne peut pas être modifiée.",
      "On ne change pas une case d'un texte ou d'un nombre : il faut en construire un nouveau.",
    ],
    en: [
      "This value cannot be changed.",
      "No place of a text or a number can be changed: it takes a new one.",
    ],
  },
  "not-a-function": {
    fr: [
      "La valeur {} est appelée, mais n'est pas une fonction.",
      "Le nom est-il bien écrit ? Y a-t-il des parenthèses en trop ?",
    ],
    en: [
      "The value {} is called, but is not a function.",
      "A misspelt name, or brackets that should not be there?",
    ],
  },
  "no-such-field": {
    fr: [
      "Cette valeur n'a rien qui s'appelle {}.",
      "Le nom est-il bien écrit ? La valeur a-t-elle le bon type ?",
    ],
    en: ["This value has nothing called {}.", "A misspelt name, or a value of another type?"],
  },
  "missing-value": {
    fr: [
      "Le code cherche une case ou un champ dans une valeur qui n'existe pas.",
      "Un indice sort-il du tableau (ils vont de 0 à `length - 1`) ? Manque-t-il un `return` dans une fonction ?",
    ],
    en: [
      "The code looks for a place or a field in a value that does not exist.",
      "An index outside the array (they go from 0 to `length - 1`), or a function with no `return`?",
    ],
  },
  "not-iterable": {
    fr: ["Le code parcourt ou décompose une valeur qui n'est ni un tableau ni un texte."],
    en: ["The code goes through or unpacks a value that is neither an array nor a text."],
  },
  "in-on-value": {
    fr: [
      "`in` ne cherche pas dans un texte ni dans un nombre.",
      "Pour un texte ou un tableau, utilisez `includes`.",
    ],
    en: ["`in` does not search a text or a number.", "For a text or an array, use `includes`."],
  },
  "endless-recursion": {
    fr: [
      "La fonction s'appelle sans fin.",
      "Quel cas doit l'arrêter, et chaque appel s'en rapproche-t-il ?",
    ],
    en: [
      "The function calls itself without end.",
      "Which case should stop it, and does each call get closer to that case?",
    ],
  },
  "endless-loop": {
    fr: [
      "Une boucle ne s'arrête pas, ou le calcul est beaucoup trop long.",
      "Dans une boucle, vérifiez que la condition finit par devenir fausse.",
    ],
    en: [
      "A loop does not stop, or the work is far too long.",
      "In a loop, check that the condition ends up false.",
    ],
  },
  "impossible-size": {
    fr: ["Un tableau ou un texte a une taille impossible, ou remplit la mémoire."],
    en: ["An array or a text has an impossible size, or fills the memory."],
  },
  "empty-reduce": {
    fr: ["`reduce` reçoit un tableau vide, et aucune valeur de départ."],
    en: ["`reduce` is given an empty array, and no value to start from."],
  },
  "not-json": {
    fr: ["Cette valeur ne peut pas être lue ou écrite en JSON."],
    en: ["This value cannot be read or written as JSON."],
  },
  "throw-left-in": {
    fr: [
      "Le `throw` du code de départ est encore exécuté, ici ou dans un exercice que vous appelez.",
      "Effacez-le, et vérifiez que chaque cas finit par un `return`.",
    ],
    en: [
      "The `throw` of the starting code is still reached, here or in an exercise that you call.",
      "Delete it, and check that every case ends in a `return`.",
    ],
  },
  "other": {
    fr: [
      "Cette opération est impossible avec ces valeurs.",
      "Affichez-les avec `console.log`, juste avant.",
    ],
    en: [
      "This operation is impossible with these values.",
      "Print them with `console.log`, just before.",
    ],
  },

  // The compiler sees these before the code runs. The diagnoser finds most of them too.
  "stray-semicolon": {
    fr: [
      "Le point-virgule après la parenthèse termine l'instruction : le bloc qui suit n'en fait pas partie.",
    ],
    en: [
      "The semicolon after the bracket ends the statement: the block that follows is no part of it.",
    ],
  },
  "assigns-in-condition": {
    fr: [
      "Dans une condition, un seul signe `=` fait une affectation, et non une comparaison.",
      "Pour comparer, écrivez `===`.",
    ],
    en: [
      "In a condition, a single `=` stores a value and compares nothing.",
      "To compare, write `===`.",
    ],
  },
  "arrow-for-comparison": {
    fr: [
      "`=>` ne compare pas : cette flèche définit une fonction.",
      "« Supérieur ou égal » s'écrit `>=`.",
    ],
    en: [
      "`=>` does not compare: this arrow defines a function.",
      '"Greater than or equal" is written `>=`.',
    ],
  },
  "brackets-for-call": {
    fr: [
      "Avec des crochets, {} n'est pas appelée.",
      "Un appel s'écrit avec des parenthèses, comme `t.push(x)`.",
    ],
    en: [
      "With square brackets, {} is not called.",
      "A call takes round brackets, as in `t.push(x)`.",
    ],
  },
  "in-for-of": {
    fr: [
      'Avec `in`, une boucle parcourt les indices, sous forme de textes ("0", "1"…), et non les éléments.',
      "Pour les éléments, écrivez `for (const x of t)`, et pour les indices `for (let i = 0; i < t.length; i++)`.",
    ],
    en: [
      'With `in`, a loop goes through the indices, as texts ("0", "1"…), and not the items.',
      "For the items, write `for (const x of t)`, and for the indices `for (let i = 0; i < t.length; i++)`.",
    ],
  },
  "chained-comparison": {
    fr: [
      "Les comparaisons ne s'enchaînent pas, comme dans `a < x < b`.",
      "Écrivez-en deux, reliées par `&&`.",
    ],
    en: ["Comparisons do not chain, as in `a < x < b`.", "Write two, joined by `&&`."],
  },
  "not-a-number": {
    fr: [
      "On ne calcule qu'avec des nombres.",
      "`[x] * 8` ne répète pas un tableau, et `Number(…)` convertit un texte.",
    ],
    en: [
      "Only numbers can be calculated with.",
      "`[x] * 8` does not repeat an array, and `Number(…)` converts a text.",
    ],
  },
  "missing-return": {
    fr: ["Il manque un `return`.", "`console.log` affiche une valeur, mais ne la renvoie pas."],
    en: ["A `return` is missing.", "`console.log` shows a value, but does not return it."],
  },
  "compares-arrays": {
    fr: [
      "Deux tableaux créés séparément ne sont jamais égaux.",
      "Comparez leur longueur, ou leurs éléments.",
    ],
    en: ["Two arrays made apart are never equal.", "Compare their lengths, or their items."],
  },
  "adds-arrays": {
    fr: ["`+` ne met pas des tableaux bout à bout.", "Écrivez `[...a, ...b]`."],
    en: ["`+` does not join arrays.", "Write `[...a, ...b]`."],
  },
  "tuple": {
    fr: [
      "`(a, b)` n'est pas un couple : la virgule ne garde que la dernière valeur.",
      "Un couple s'écrit `[a, b]`, et une case d'une grille `t[a][b]`.",
    ],
    en: [
      "`(a, b)` is not a pair: the comma keeps only the last value.",
      "A pair is written `[a, b]`, and a cell of a grid `t[a][b]`.",
    ],
  },
  "compares-with-nan": {
    fr: ["Rien n'est égal à `NaN`, pas même `NaN`.", "Utilisez `Number.isNaN(x)`."],
    en: ["Nothing equals `NaN`, not even `NaN`.", "Use `Number.isNaN(x)`."],
  },
  "wrong-type": {
    fr: [
      "Cette valeur n'a pas le type attendu.",
      "`string` est un texte, `number` un nombre, `boolean` true ou false sans guillemets, et `[]` un tableau.",
    ],
    en: [
      "This value has the wrong type.",
      "`string` is a text, `number` a number, `boolean` true or false with no quotes, and `[]` an array.",
    ],
  },
  "never-equal": {
    fr: [
      "Ces deux valeurs ne peuvent jamais être égales.",
      "Sont-elles du même type ? Pour en comparer trois, écrivez `a === b && b === c`.",
    ],
    en: [
      "These two values can never be equal.",
      "Are they of the same type? To compare three, write `a === b && b === c`.",
    ],
  },
  "never-settles": {
    fr: [
      "Une promesse est attendue, et rien ne viendra la terminer.",
      "Dans `new Promise`, chaque chemin doit finir par appeler `resolve` ou `reject`.",
    ],
    en: [
      "A promise is awaited, and nothing will ever settle it.",
      "In `new Promise`, every path must end up calling `resolve` or `reject`.",
    ],
  },
  "argument-count": {
    fr: ["Cet appel n'a pas le bon nombre d'arguments."],
    en: ["This call has the wrong number of arguments."],
  },
} as const satisfies Record<string, Record<keyof Translated, Wording>>;

export type ErrorKind = keyof typeof SENTENCES;
