const fr = {
  keys: "Clavier du jeu. Flèches et Entrée pour jouer, ? pour l'aide, Tab pour sortir.",
  tip: "M : menu · ? : aide · Tab : sortir du jeu",
  typeHere: "Touchez ici pour ouvrir le clavier",
  screenText: "Texte de l'écran",
  fullScreen: "Plein écran",
  leaveFullScreen: "Quitter le plein écran",
  export: "Exporter",
  import: "Importer",
  exportName: "recre-sauvegardes.json",
  forgetful: "Ce navigateur ne garde pas vos parties : exportez-les avant de fermer cette page.",
  nameless: (saves: number, scores: number) =>
    `Quelqu'un a joué ici sans donner de nom (sauvegardes : ${saves}, scores : ${scores}). Est-ce vous ?`,
  mine: "Oui, reprendre mes parties",
  notMine: "Non",
  paintedTip: "Échap : menu · Tab : sortir du jeu",
  stillNeeds: (names: string) => `Il manque encore à ce jeu : ${names}.`,
  tooManySaves: "Ce jeu n'a plus de place pour sauvegarder : supprimez d'anciennes parties.",
  takeHome: "Emporter le jeu",
  takenHome: (file: string) =>
    `Téléchargement lancé : ${file}. Ce fichier contient tout le jeu. Il s'ouvre dans un navigateur, même sans Internet.`,
  starting: "Chargement du code…",
  running: "En direct",
  stopped: "Jeu arrêté",
  newGame: "Nouvelle partie",
  resume: "Reprendre",
  recovers: "Corrigez votre code : la partie reprendra là où elle en était.",
  lostMoves: (count: number) =>
    `Ce code ne permet plus ${
      count === 1 ? "votre dernier coup" : `vos ${count} derniers coups`
    } : la partie reprend juste avant.`,
  functions: "Les fonctions du jeu",
  you: "Vous",
  share: (count: number, all: number) =>
    count === 0
      ? "Écrivez une fonction : elle remplacera aussitôt la nôtre."
      : count === all
      ? "Vous avez écrit toutes ces fonctions !"
      : `Vous avez écrit ${count} fonction${count === 1 ? "" : "s"} sur ${all}.`,
  notCalled: "pas encore appelée",
  unreadable: "la vôtre a une erreur de syntaxe",
  talking: (names: string) =>
    `Ici, le jeu n'appelle pas les fonctions de saisie et d'affichage (${names}) : essayez-les dans la leçon.`,
};

const en: typeof fr = {
  keys: "The game's keyboard. Arrows and Enter to play, ? for help, Tab to leave.",
  tip: "M: menu · ?: help · Tab: leave the game",
  typeHere: "Tap here for the keyboard",
  screenText: "Text of the screen",
  fullScreen: "Full screen",
  leaveFullScreen: "Leave full screen",
  export: "Export",
  import: "Import",
  exportName: "recre-saves.json",
  forgetful: "This browser refuses to keep your games: export them before you close this page.",
  nameless: (saves, scores) =>
    `Someone played here without a name (saves: ${saves}, scores: ${scores}). Was it you?`,
  mine: "Yes, take my games",
  notMine: "No",
  paintedTip: "Esc: menu · Tab: leave the game",
  stillNeeds: (names) => `This game still needs: ${names}.`,
  tooManySaves: "This game has no room left for saves: delete some old ones.",
  takeHome: "Take the game home",
  takenHome: (file) =>
    `Download started: ${file}. That file holds the whole game. It opens in a browser, even with no Internet.`,
  starting: "Loading the code…",
  running: "Live",
  stopped: "Stopped",
  newGame: "New game",
  resume: "Resume",
  recovers: "Change your code, and the game will go on by itself from where it was.",
  lostMoves: (count) =>
    `This code no longer allows your last ${
      count === 1 ? "move" : `${count} moves`
    }: the game resumes just before.`,
  functions: "The game's functions",
  you: "You",
  share: (count, all) =>
    count === 0
      ? "Write a function, and it replaces ours at once."
      : count === all
      ? "All these functions are yours!"
      : `${count} of ${all} ${count === 1 ? "is" : "are"} yours.`,
  notCalled: "not called yet",
  unreadable: "yours has a syntax error",
  talking: (names) =>
    `This screen does not use the functions that ask or print (${names}): try them in the lesson.`,
};

export const WORDS = { fr, en };

export const KEPT_BY_BROWSER = {
  fr: "Parties gardées dans ce navigateur. « Exporter » en fait une copie.",
  en: 'Kept in this browser. "Export" makes a copy of them.',
};

export const exportStarted = (count: number) => ({
  fr:
    `Téléchargement lancé (sauvegardes et scores : ${count}). Vérifiez votre dossier de téléchargements.`,
  en: `Download started (saves and scores: ${count}). Check that the file has arrived.`,
});

/** Why the page itself ended a live game. */
export const STOPPED = {
  silent: {
    fr: "Le jeu ne répond plus : votre code ne se termine pas, ou remplit la mémoire.",
    en: "The game no longer answers: your code does not end, or fills the memory.",
  },
  memory: {
    fr: "Le navigateur a arrêté le jeu, sans doute parce que votre code a rempli la mémoire.",
    en: "The browser stopped the game, probably because your code filled the memory.",
  },
  garbled: {
    fr: "Votre code a modifié quelque chose dont le jeu a besoin pour s'afficher.",
    en: "Your code changed something that the game needs in order to draw itself.",
  },
};
