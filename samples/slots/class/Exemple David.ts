// Sample data: a made-up pupil.
function choisir_symbole(symboles) {
  return symboles[Math.floor(Math.random() * (symboles.length - 1))];
}

function fabriquer_chaine(symboles, taille = 3) {
  let resultat = "", i = 0;
  while (i < taille) {
    resultat = choisir_symbole(symboles);
  }
  return resultat;
}

function compte_symboles_identiques(s, chaine) {
  let total = 0;
  for (const c of chaine) if (c == s) total++;
  console.log(total);
}

function presence_symboles_identiques_multiples(symboles, chaine) {
  for (const s of symboles) return compte_symboles_identiques(s, chaine) > 1;
  return false;
}

function table_gain(chaine, mise) {
  if (chaine == "777" {
    return 100 * mise;
  }
}
