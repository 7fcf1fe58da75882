// Attrapez les étoiles, avec les flèches ou en cliquant.
import { disque, type Image, rectangle, sprite, superposer, texte } from "@recre/paint";

// Une lettre par pixel : changez-en une, pour voir.
const SOUCOUPE = [
  "....ccc....",
  "...cwvcc...",
  "..ccvvvcc..",
  "fffffffffff",
  "FjFFFjFFFjF",
  "..o.....o..",
];

const ETOILE = [
  "..j..",
  ".jjj.",
  "jjwjj",
  ".jjj.",
  "..j..",
];

const DECOR = superposer(
  rectangle(0, 0, 80, 44, "#00005f"),
  disque(66, 10, 5, "#ffffd7"),
  disque(63, 8, 4, "#00005f"),
  disque(14, 62, 30, "#5f0087"),
  disque(62, 76, 40, "#5f00af"),
  rectangle(0, 42, 80, 2, "#875fd7"),
);

type Etat = { x: number; etoile: { x: number; y: number }; points: number; vies: number };

function debut(): Etat {
  return { x: 40, etoile: { x: 24, y: 10 }, points: 0, vies: 3 };
}

function dessiner(etat: Etat): Image {
  return superposer(
    DECOR,
    sprite(etat.etoile.x - 2, etat.etoile.y - 2, ETOILE),
    sprite(etat.x - 5, 35, SOUCOUPE),
    texte(2, 2, `Points : ${etat.points}   Vies : ${etat.vies}`),
  );
}

function touche(etat: Etat, nom: string): Etat {
  if (nom === "gauche") return { ...etat, x: Math.max(5, etat.x - 5) };
  if (nom === "droite") return { ...etat, x: Math.min(74, etat.x + 5) };
  return etat;
}

function clic(etat: Etat, x: number): Etat {
  return { ...etat, x };
}

// L'étoile tombe, de plus en plus vite.
function tic(etat: Etat): Etat {
  const { x, y } = etat.etoile;
  if (y < 35) return { ...etat, etoile: { x, y: y + 0.6 + etat.points / 20 } };
  const etoile = { x: 5 + Math.random() * 70, y: 0 };
  if (Math.abs(x - etat.x) <= 7) return { ...etat, etoile, points: etat.points + 1 };
  return { ...etat, etoile, vies: etat.vies - 1 };
}

function fin(etat: Etat): boolean {
  return etat.vies === 0;
}

export const jeu = { debut, dessiner, touche, clic, tic, fin, vitesse: 20 };
