// Sample data: a made-up pupil.
const hasard = (n: number) => Math.floor(Math.random() * n);

export const choisir_symbole = (symboles: string) => symboles[hasard(symboles.length - 1)];

export function fabriquer_chaine(symboles: string, taille = 3) {
  return choisir_symbole(symboles).repeat(taille);
}

export function compte_symboles_identiques(s: string, chaine: string) {
  return chaine.split(s).length - 1;
}

export function presence_symboles_identiques_multiples(symboles: string, chaine: string) {
  let trouve = false;
  for (const s of symboles) trouve = trouve || chaine.indexOf(s) != chaine.lastIndexOf(s);
  return trouve;
}

export function table_gain(chaine: string, mise: number) {
  const gains = { "777": 100, "ΩΩΩ": 50, "♠♠♠": 20, "♥♥♥": 20, "♦♦♦": 20, "♣♣♣": 20, "ΩΩ7": 10 };
  if (chaine in gains) return gains[chaine] * mise;
  if (chaine[2] == "7" && presence_symboles_identiques_multiples("♠♥♦♣", chaine)) return 5 * mise;
  return presence_symboles_identiques_multiples(symboles, chaine) ? 0 : 2 * mise;
}

export function saisir_mise(pot: number) {
  let m;
  do m = Number(prompt("Mise :")); while (m < 10 || m > pot);
  return m;
}

export function afficher_bandit(chaine: string, gain: number) {
  console.log(`${chaine} rapporte ${gain}`);
}
