import { BLEU, rectangle, superposer, texte } from "@recre/paint";
function debut() { return { points: 0, tics: 0, dernier: "rien", hasard: 0 }; }
function dessiner(e) {
  return superposer(rectangle(0, 0, 80, 44, BLEU), texte(2, 2, `P${e.points} T${e.tics} [${e.dernier}] H${e.hasard}`));
}
function clic(e, x, y) { return { ...e, points: e.points + 1, dernier: x + "," + y, hasard: Math.floor(Math.random() * 1e6) }; }
function touche(e, nom) {
  if (nom === "x") return e.rien.du_tout;
  if (nom === "b") while (true) {}
  return { ...e, dernier: nom };
}
function tic(e) { return { ...e, tics: e.tics + 1 }; }
export const jeu = { debut, dessiner, clic, touche, tic, fin: (e) => e.dernier === "f" && "Fini" };
