// Sample data: a made-up pupil.
function choisir_symbole(symboles: string): string {
  return symboles.charAt(Math.floor(symboles.length * Math.random()));
}

function fabriquer_chaine(symboles: string, taille = 3): string {
  return Array.from({ length: taille }, () => choisir_symbole(symboles)).join("");
}

function compte_symboles_identiques(s: string, chaine: string): number {
  return chaine.split("").filter((c) => c === s).length;
}

function presence_symboles_identiques_multiples(symboles: string, chaine: string): boolean {
  return symboles.split("").some((s) => compte_symboles_identiques(s, chaine) >= 2);
}

function table_gain(chaine: string, mise: number): number {
  const nb = new Set(chaine).size;
  if (nb === 3) return 2 * mise;
  if (nb === 1) return mise * (chaine[0] === "7" ? 100 : chaine[0] === "Ω" ? 50 : 20);
  if (compte_symboles_identiques("7", chaine) !== 1) return 0;
  return chaine.includes("Ω") ? 10 * mise : 5 * mise;
}

function saisir_mise(pot: number): number {
  let mise = NaN;
  while (!Number.isInteger(mise) || mise < 10 || mise > pot) {
    mise = Number(prompt(`Combien misez-vous ? (10 à ${pot})`));
  }
  return mise;
}

function demander_continuer(): boolean {
  const rep = prompt("Encore ?").trim().toLowerCase();
  if (/^(o|oui|y|yes)$/.test(rep)) return true;
  if (/^(n|non|no)$/.test(rep)) return false;
  return demander_continuer();
}

function afficher_bandit(chaine: string, gain: number): void {
  console.log("[ " + chaine.split("").join(" | ") + " ]");
  console.log(gain > 0 ? `Vous gagnez ${gain} € !` : "Perdu : 0 €");
}

function main_game(): number {
  presentation();
  let pot = 500;
  let continuer = true;
  while (continuer) {
    const mise = saisir_mise(pot);
    const resultat = fabriquer_chaine(symboles);
    pot += table_gain(resultat, mise) - mise;
    afficher_bandit(resultat, table_gain(resultat, mise));
    continuer = pot >= 10 && demander_continuer();
  }
  return pot - 500;
}
