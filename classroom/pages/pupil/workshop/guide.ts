// What a pupil looks up while writing a game, as Markdown.
import type { Language, Translated } from "../../../../games/language.ts";
import { paintGuide } from "../../../project/paint/guide.ts";

const FIELDS: Translated = {
  fr: `Pour définir vos propres lettres : \`sprite(x, y, lignes, { x: ROSE })\`.

## Les champs du jeu

Le code se termine par \`export const jeu = { debut, dessiner };\`. Ajoutez-y les autres champs dont vous avez besoin.

| Champ | Rôle |
| --- | --- |
| \`debut()\` | le premier état |
| \`dessiner(etat)\` | son image |
| \`clic(etat, x, y)\` | l'état après un clic sur ce pixel |
| \`touche(etat, nom)\` | l'état après une touche : \`"gauche"\`, \`"droite"\`, \`"haut"\`, \`"bas"\`, \`"espace"\`, \`"entree"\`, \`"effacer"\`, ou un caractère en minuscule |
| \`tic(etat)\` | l'état un instant plus tard |
| \`vitesse\` | le nombre de tics par seconde, de 0,1 à 60 (10 par défaut) |
| \`fin(etat)\` | \`true\` quand la partie est finie, ou le texte à afficher alors |

Si l'état contient un nombre nommé \`points\` ou \`score\`, il entre dans le tableau des scores. \`console.log\` affiche sa dernière ligne sous le jeu.`,
  en: `For letters of your own: \`sprite(x, y, rows, { x: PINK })\`.

## The game's fields

The code ends with \`export const game = { start, draw };\`. Add the other fields that you need.

| Field | Is |
| --- | --- |
| \`start()\` | the first state |
| \`draw(state)\` | its picture |
| \`click(state, x, y)\` | the state after a click on that pixel |
| \`key(state, name)\` | the state after a key: \`"left"\`, \`"right"\`, \`"up"\`, \`"down"\`, \`"space"\`, \`"enter"\`, \`"backspace"\`, or a character in lower case |
| \`tick(state)\` | the state a moment later |
| \`speed\` | how many ticks a second, from 0.1 to 60 (10 by default) |
| \`end(state)\` | \`true\` once the game is over, or the text to show then |

If the state has a number called \`points\` or \`score\`, it goes into the table of scores. \`console.log\` shows its last line under the game.`,
};

export const guideIn = (language: Language): string =>
  `${paintGuide(language, language)}\n\n${FIELDS[language]}`;
