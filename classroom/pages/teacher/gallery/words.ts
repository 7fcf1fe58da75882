import { translated } from "../../../../common/language.ts";

export const WORDS = translated({
  noGame: "Pas de jeu dans ce travail",
  stops: "Ce jeu s'arrête dès le début",
  nobody: "Aucun travail n'est encore corrigé.",
  code: "Le code du jeu",
  all: "Tous les jeux",
  previous: "Jeu précédent",
  next: "Jeu suivant",
  noCriteria: "Pour donner des points aux jeux, ajoutez vos critères dans « Barème et critères ».",
}, {
  noGame: "No game in this work",
  stops: "This game stops as it starts",
  nobody: "No work is marked yet.",
  code: "The game's code",
  all: "All the games",
  previous: "Previous game",
  next: "Next game",
  noCriteria: 'To give the games points, add your criteria under "Scheme and criteria".',
});
