// JavaScript's own descriptions are in English. These stand in for those that beginners meet.

const TEXTS_AND_ARRAYS = {
  at: "La valeur à cet indice. at(-1) donne la dernière.",
  concat: "Met bout à bout, sans modifier l'original.",
  includes: "Vrai si la valeur cherchée s'y trouve, comme in en Python.",
  indexOf: "Le premier indice de la valeur cherchée, ou -1 si elle est absente.",
  slice: "Une copie, de l'indice de début inclus à l'indice de fin exclu.",
};

const ARRAYS = {
  ...TEXTS_AND_ARRAYS,
  length: "Le nombre d'éléments du tableau.",
  push: "Ajoute à la fin du tableau, comme append en Python.",
  pop: "Retire le dernier élément et le renvoie (undefined si le tableau est vide).",
  shift: "Retire le premier élément et le renvoie (undefined si le tableau est vide).",
  unshift: "Ajoute au début du tableau.",
  splice: "Retire des éléments à partir d'un indice, et les renvoie. Modifie le tableau.",
  join: "Assemble les éléments en un texte, avec ce séparateur entre eux.",
  reverse: "Inverse l'ordre des éléments. Modifie le tableau.",
  sort: "Trie le tableau sur place. Pour des nombres, écrivez sort((a, b) => a - b).",
  fill: "Met cette valeur dans toutes les cases. Modifie le tableau.",
  map: "Un nouveau tableau, avec le résultat de la fonction pour chaque élément.",
  filter: "Un nouveau tableau, avec les éléments pour lesquels la fonction renvoie vrai.",
  find: "Le premier élément pour lequel la fonction renvoie vrai, ou undefined.",
  every: "Vrai si la fonction renvoie vrai pour tous les éléments.",
  some: "Vrai si la fonction renvoie vrai pour au moins un élément.",
};

/** By the type that declares them. "" is for global names. */
const DOCS: Record<string, Record<string, string>> = {
  Array: ARRAYS,
  ReadonlyArray: ARRAYS,
  String: {
    ...TEXTS_AND_ARRAYS,
    length: "Le nombre de caractères du texte.",
    split: "Découpe le texte à chaque séparateur, et renvoie le tableau des morceaux.",
    trim: "Le texte sans ses espaces de début et de fin.",
    toLowerCase: "Le texte en minuscules.",
    toUpperCase: "Le texte en majuscules.",
    repeat: "Le texte répété ce nombre de fois.",
    startsWith: "Vrai si le texte commence ainsi.",
    endsWith: "Vrai si le texte finit ainsi.",
  },
  Math: {
    floor: "Arrondit à l'entier inférieur : Math.floor(2.7) vaut 2.",
    ceil: "Arrondit à l'entier supérieur : Math.ceil(2.1) vaut 3.",
    round: "Arrondit à l'entier le plus proche.",
    abs: "La valeur absolue.",
    sqrt: "La racine carrée.",
    min: "Le plus petit des nombres donnés. Pour un tableau : Math.min(...t).",
    max: "Le plus grand des nombres donnés. Pour un tableau : Math.max(...t).",
    random: "Un nombre au hasard, entre 0 inclus et 1 exclu.",
  },
  NumberConstructor: {
    isInteger: "Vrai si la valeur est un nombre entier.",
    isNaN: "Vrai si la valeur est NaN, le résultat d'un calcul ou d'une conversion impossible.",
  },
  "": {
    Number: "Number(x) convertit en nombre, ou donne NaN si c'est impossible.",
    String: "String(x) convertit en texte.",
    parseInt: "L'entier écrit au début du texte, ou NaN s'il n'y en a pas.",
    prompt: "Pose une question, et renvoie la réponse sous forme de texte.",
    console: "console.log(x) affiche x, comme print en Python.",
  },
};

export function frenchDoc(owner: string, name: string): string {
  return Object.hasOwn(DOCS, owner) && Object.hasOwn(DOCS[owner], name) ? DOCS[owner][name] : "";
}
