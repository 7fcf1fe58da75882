// A made-up teacher's subject on lists, trees and grids, which draws nothing itself.
import { doc, hidden, shown } from "./teacher.ts";

const TWELVE = "1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12";

export const STRUCTURES = `${doc("# Structures", "", "@module")}
export interface Maillon { valeur: number; suivant: Maillon | null }
export interface Arbre { cle: number; gauche: Arbre | null; droit: Arbre | null }

${doc("Une liste.", "@supplied")}
export function liste(...valeurs: number[]): Maillon | null {
  return valeurs.length === 0 ? null : { valeur: valeurs[0], suivant: liste(...valeurs.slice(1)) };
}

${doc("Un nœud.", "@supplied")}
export function noeud(cle: number, gauche: Arbre | null = null, droit: Arbre | null = null): Arbre {
  return { cle, gauche, droit };
}

${
  doc(
    "Ajoute à la fin.",
    ...shown(`assertEquals(ajouter(liste(${TWELVE}), 13), liste(${TWELVE}, 13));`),
    ...hidden("Vide", "assertEquals(ajouter(null, 1), liste(1));"),
  )
}
export function ajouter(tete: Maillon | null, valeur: number): Maillon {
  if (tete === null) return { valeur, suivant: null };
  return { valeur: tete.valeur, suivant: ajouter(tete.suivant, valeur) };
}

${
  doc(
    "Le miroir.",
    ...shown(
      "assertEquals(miroir(noeud(5, noeud(3, noeud(1)), noeud(8))), noeud(5, noeud(8), noeud(3, null, noeud(1))));",
    ),
  )
}
export function miroir(arbre: Arbre | null): Arbre | null {
  return arbre && noeud(arbre.cle, miroir(arbre.droit), miroir(arbre.gauche));
}

${
  doc(
    "Transpose.",
    ...shown("assertEquals(transposer([[1, 2, 3], [4, 5, 6]]), [[1, 4], [2, 5], [3, 6]]);"),
  )
}
export function transposer(grille: number[][]): number[][] {
  return grille[0].map((_, colonne) => grille.map((ligne) => ligne[colonne]));
}
`;

export const WRONG = {
  ajouter: `function ajouter(tete: Maillon | null, valeur: number): Maillon {
  if (tete === null) return { valeur, suivant: null };
  let courant = tete;
  while (courant.suivant !== null) courant = courant.suivant;
  courant.valeur = valeur;
  return tete;
}`,
  miroir: `function miroir(arbre: Arbre | null): Arbre | null {
  if (arbre === null) return null;
  return { droit: arbre.gauche, gauche: miroir(arbre.droit), cle: arbre.cle };
}`,
  transposer: `function transposer(grille: number[][]): number[][] {
  const resultat = [[0, 0], [0, 0], [0, 0]];
  for (let i = 0; i < 2; i++) {
    for (let j = 1; j < 3; j++) resultat[j][i] = grille[i][j];
  }
  return resultat;
}`,
};
