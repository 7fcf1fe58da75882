import { inBoth } from "../../common/language.ts";
import { type App, close, notify, open, perform, quit, type Screen } from "../app.ts";
import { shellText } from "../locales/shell.ts";
import { dialog } from "../widgets/dialog.ts";
import { openLoadList } from "./load_list.ts";
import { showMainMenu } from "./main_menu.ts";
import { optionsScreen } from "./options.ts";
import { autosave, dropAutosave, saveGame } from "./persistence.ts";

const SAVED = inBoth(shellText, (text) => text.saved);

export function openPauseMenu(app: App): App {
  return perform(open(app, pauseMenu()), autosave);
}

function pauseMenu(): Screen {
  return dialog((app) => {
    const text = shellText[app.language];
    const canSave = !app.authors && !app.run!.game.isOver(app.run!.state);
    const leaveTo = (exit: (app: App) => App) => (app: App): App =>
      canSave ? open(app, askToSave(exit)) : exit(app);
    const save = (app: App): App => perform(app, saveGame((app) => notify(app, SAVED)));
    return {
      title: text.pause,
      items: [
        { label: text.backToGame, keys: ["m"], choose: close },
        ...(canSave ? [{ label: text.save, choose: save }] : []),
        { label: text.loadFromPause, choose: openLoadList },
        { label: text.options, choose: (app) => open(app, optionsScreen()) },
        { label: text.mainMenu, choose: leaveTo(showMainMenu) },
        { label: text.quit, choose: leaveTo(quit) },
      ],
    };
  });
}

function askToSave(exit: (app: App) => App): Screen {
  return dialog((app) => {
    const text = shellText[app.language];
    return {
      lines: [text.saveFirst],
      items: [
        { label: text.yes, keys: ["o", "y"], choose: (app) => perform(app, saveGame(exit)) },
        {
          label: text.no,
          keys: ["n"],
          choose: (app) => perform(app, (app, store) => exit(dropAutosave(app, store))),
        },
        { label: text.cancel, choose: close },
      ],
      asButtons: true,
    };
  });
}
