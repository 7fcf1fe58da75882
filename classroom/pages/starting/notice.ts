// "This page cannot work here". It is plain HTML that shows unless the page's script hides it, so
// that it needs no script, no style and no recent browser.
import type { Language, Translated } from "../../../games/language.ts";

/** The id of the notice, and the attribute of the root element that hides either it or the page. */
export const NOTICE = "unusable", STATE = "data-state";

const BLOCKS = {
  fr: "Le site qui affiche cette page, ou un réglage du navigateur, bloque",
  en: "The site that shows this page, or a setting of the browser, blocks",
};

/** The page's file holds the notice of the first. */
const OBSTACLES = {
  script: {
    fr: "JavaScript est bloqué ou désactivé, ou bien ce navigateur est trop ancien.",
    en: "JavaScript is blocked or turned off, or else this browser is too old.",
  },
  browser: { fr: "Ce navigateur est trop ancien.", en: "This browser is too old." },
  styles: {
    fr: `${BLOCKS.fr} sa mise en forme (<code>style-src 'unsafe-inline'</code>).`,
    en: `${BLOCKS.en} its styles (<code>style-src 'unsafe-inline'</code>).`,
  },
  eval: {
    fr: `${BLOCKS.fr} l'exécution du code (<code>eval</code>).`,
    en: `${BLOCKS.en} the running of code (<code>eval</code>).`,
  },
  frame: {
    fr: `${BLOCKS.fr} le cadre isolé où le code s'exécute (<code>iframe sandbox</code>).`,
    en: `${BLOCKS.en} the isolated frame in which code runs (<code>iframe sandbox</code>).`,
  },
  worker: {
    fr: `${BLOCKS.fr} les tâches de fond qui exécutent le code (<code>worker-src blob:</code>).`,
    en: `${BLOCKS.en} the background tasks that run code (<code>worker-src blob:</code>).`,
  },
} satisfies Record<string, Translated>;

export type Obstacle = keyof typeof OBSTACLES;

const WORDS = {
  fr: {
    title: "Cette page ne peut pas fonctionner ici",
    blameless: "Vous n'y êtes pour rien, et aucun travail enregistré n'a été effacé.",
    steps: [
      '<a href="" download="recre.html">Téléchargez cette page</a> (au besoin, par un clic droit sur ce lien), puis ouvrez le fichier depuis votre ordinateur.',
      "Si cela ne suffit pas, ouvrez-le dans un navigateur à jour : Firefox 115 ou plus, Safari 16 ou plus, Chrome ou Edge 110 ou plus.",
      "Élèves : montrez ce message à votre professeur.",
    ],
  },
  en: {
    title: "This page cannot work here",
    blameless: "It is not your fault, and no saved work has been erased.",
    steps: [
      '<a href="" download="recre.html">Download this page</a> (if need be, by right-clicking this link), then open the file from your computer.',
      "If that is not enough, open it in a recent browser: Firefox 115 or later, Safari 16 or later, Chrome or Edge 110 or later.",
      "Pupils: show this message to your teacher.",
    ],
  },
};

export const NOTICE_STYLE = `
#${NOTICE} { max-width: 40em; margin: 2em auto; padding: 0 1em; font: 18px/1.5 system-ui, sans-serif }
#${NOTICE} h1 { font-size: 1.5em }
#${NOTICE} section + section { margin-top: 2em; border-top: 1px solid }
[${STATE}=working] #${NOTICE}, [${STATE}=stopped] body > :not(#${NOTICE}) { display: none }
`;

/** In both languages, this one first. */
export function noticeOf(obstacle: Obstacle, first: Language): string {
  const sections = ([first, first === "fr" ? "en" : "fr"] as const).map((language) => {
    const { title, blameless, steps } = WORDS[language];
    return `<section lang="${language}"><h1>${title}</h1>
<p><b>${OBSTACLES[obstacle][language]}</b></p>
<p>${blameless}</p>
<ol>${steps.map((step) => `<li>${step}</li>`).join("")}</ol></section>`;
  });
  return `<div id="${NOTICE}" role="alert">${sections.join("\n")}</div>`;
}
