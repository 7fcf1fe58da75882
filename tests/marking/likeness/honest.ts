// Model-written: pupils who copied nothing, and whose work looks alike all the same.
import { seededRandom } from "../../../games/random.ts";

/** The usual ways to write each function. Those marked `wrong` hold a common mistake. */
const IDIOMS: Record<string, string[]> = {
  "choisir_symbole(symboles)": [
    "return symboles[Math.floor(Math.random() * symboles.length)];",
    "const i = Math.floor(Math.random() * symboles.length); return symboles[i];",
    "/* wrong */ return symboles[Math.floor(Math.random() * (symboles.length - 1))];",
    "/* wrong */ const i = Math.round(Math.random() * symboles.length); return symboles[i];",
  ],
  "fabriquer_chaine(symboles, taille = 3)": [
    'let r = ""; for (let i = 0; i < taille; i++) r += choisir_symbole(symboles); return r;',
    'let r = ""; while (r.length < taille) r = r + choisir_symbole(symboles); return r;',
    'const t = []; for (let i = 0; i < taille; i++) t.push(choisir_symbole(symboles)); return t.join("");',
    '/* wrong */ let r = ""; for (let i = 0; i < 3; i++) r += choisir_symbole(symboles); return r;',
  ],
  "compte_symboles_identiques(s, chaine)": [
    "let n = 0; for (const c of chaine) if (c === s) n++; return n;",
    "let n = 0; for (let i = 0; i < chaine.length; i++) { if (chaine[i] == s) n += 1; } return n;",
    "return [...chaine].filter((c) => c === s).length;",
    "/* wrong */ let n = 0; for (let i = 1; i < chaine.length; i++) if (chaine[i] === s) n++; return n;",
  ],
  "presence_symboles_identiques_multiples(symboles, chaine)": [
    "for (const s of symboles) if (compte_symboles_identiques(s, chaine) > 1) return true; return false;",
    "for (let i = 0; i < symboles.length; i++) { if (compte_symboles_identiques(symboles[i], chaine) >= 2) return true; } return false;",
    "let r = false; for (const s of symboles) { if (compte_symboles_identiques(s, chaine) >= 2) r = true; } return r;",
    "/* wrong */ for (const s of symboles) { if (compte_symboles_identiques(s, chaine) > 1) return true; else return false; }",
  ],
  // The statement's table, copied line by line.
  "table_gain(chaine, mise)": [
    `if (chaine == "777") return 100 * mise; if (chaine == "ΩΩΩ") return 50 * mise;
     if (chaine[0] == chaine[1] && chaine[1] == chaine[2]) return 20 * mise;
     if (compte_symboles_identiques("Ω", chaine) == 2 && chaine.includes("7")) return 10 * mise;
     if (presence_symboles_identiques_multiples("♠♥♦♣", chaine) && chaine.includes("7")) return 5 * mise;
     if (!presence_symboles_identiques_multiples(symboles, chaine)) return 2 * mise; return 0;`,
    `const sept = compte_symboles_identiques("7", chaine), omega = compte_symboles_identiques("Ω", chaine); let k = 0;
     if (sept == 3) k = 100; else if (omega == 3) k = 50; else if (compte_symboles_identiques(chaine[0], chaine) == 3) k = 20;
     else if (omega == 2 && sept == 1) k = 10; else if (sept == 1 && presence_symboles_identiques_multiples(symboles, chaine)) k = 5;
     else if (!presence_symboles_identiques_multiples(symboles, chaine)) k = 2; return k * mise;`,
    `/* wrong */ if (chaine === "777") return mise * 100; else if (chaine === "ΩΩΩ") return mise * 50;
     else if (chaine === "♠♠♠" || chaine === "♥♥♥" || chaine === "♦♦♦" || chaine === "♣♣♣") return mise * 20;
     else if (chaine === "ΩΩ7") return mise * 10;
     else if (!presence_symboles_identiques_multiples(symboles, chaine)) return mise * 2; else return 0;`,
  ],
  "saisir_mise(pot)": [
    'while (true) { const m = Number(prompt("Votre mise ?")); if (Number.isInteger(m) && m >= 10 && m <= pot) return m; }',
    'let m = Number(prompt("Votre mise ?")); while (!Number.isInteger(m) || m < 10 || m > pot) m = Number(prompt("Votre mise ?")); return m;',
    '/* wrong */ let m = Number(prompt("Votre mise ?")); while (m < 10 || m > pot) m = Number(prompt("Votre mise ?")); return m;',
    '/* wrong */ let m = 0; while (m < 10 || m > pot) m = parseInt(prompt("Votre mise ?")); return m;',
  ],
  "afficher_bandit(chaine, gain)": [
    'console.log(chaine); console.log("Gain : " + gain);',
    "console.log(`${chaine} : vous gagnez ${gain}`);",
    'console.log(chaine, "Vous gagnez", gain);',
  ],
};

/** Each pupil stops after 3 to 7 functions, and draws a way to write each. */
export function honestClass(size: number, seed: number): Record<string, string> {
  const random = seededRandom(seed, "honest");
  const below = (count: number): number => Math.floor(random() * count);
  return Object.fromEntries(Array.from({ length: size }, (_, index) => [
    `Honest ${String.fromCharCode(97 + index / 26, 97 + index % 26)}.ts`,
    Object.entries(IDIOMS).slice(0, Math.min(7, 3 + below(8)))
      .map(([head, bodies]) => `function ${head} {\n${bodies[below(bodies.length)]}\n}`).join("\n"),
  ]));
}
