import { translated } from "../../common/language.ts";

export const doctorText = translated({
  playing: "Pour jouer",
  lessons: "Pour les leçons",
  oldDeno:
    "Il faut Deno 2.9 ou plus : « deno upgrade », ou « npx -y deno@2.9.6 » à la place de « deno ».",
  terminal: "Terminal",
  notTerminal:
    "L'entrée ou la sortie est redirigée : relancez cette commande seule, dans un terminal.",
  enlarge: (sizes: string[]) =>
    `Agrandissez la fenêtre à ${sizes.join(" ou à ")}, ou réduisez la police (Ctrl et -).`,
  sample: "Si ceci n'est pas un escalier coloré, jouez avec --ascii ou NO_COLOR=1 :",
  saves: "Sauvegardes",
  localStorage: "stockage local de Deno",
  noSaves: "Choisissez un autre dossier, sur une clé USB par exemple, avec la variable RECRE_DATA.",
  notAllowed: "Pour les chercher, il faut des permissions. Lancez : deno task play doctor",
  missing: "introuvable",
  noNode:
    "Sans Node, les leçons tournent sur le noyau de Deno, qui ne vérifie pas les types. Décompressez l'archive de nodejs.org dans un dossier personnel, puis ajoutez-le au PATH.",
  willInstall: (installer: string) =>
    `Il sera installé avec ${installer} dans le dossier des leçons, à leur première ouverture.`,
  noJupyter: (command: string) =>
    `Sans droits d'administrateur : ${command}. Sans Python, « deno task watch » suffit, dans un dossier distribué.`,
  colon: " :",
}, {
  playing: "For playing",
  lessons: "For the lessons",
  oldDeno: 'It takes Deno 2.9 or later: "deno upgrade", or "npx -y deno@2.9.6" in place of "deno".',
  terminal: "Terminal",
  notTerminal: "Input or output is redirected: run this command alone, in a terminal.",
  enlarge: (sizes) =>
    `Enlarge the window to ${sizes.join(" or ")}, or make the font smaller (Ctrl and -).`,
  sample: "If this is not a coloured staircase, play with --ascii or NO_COLOR=1:",
  saves: "Saves",
  localStorage: "Deno's local storage",
  noSaves: "Choose another folder, on a USB stick for instance, with the variable RECRE_DATA.",
  notAllowed: "Looking for them takes permissions: deno task play doctor",
  missing: "not found",
  noNode:
    "Without Node the lessons run on Deno's kernel, which does not check types. The archive from nodejs.org unpacks into a personal folder, to add to PATH.",
  willInstall: (installer) =>
    `Opening the lessons for the first time will install it with ${installer}, in their folder.`,
  noJupyter: (command) =>
    `Without administrator rights: ${command}. Without Python, "deno task watch" is enough, in a handout.`,
  colon: ":",
});
