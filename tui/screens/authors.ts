// With `--with`: which functions are the pupil's, and which are ours.
import { type App, type Author, close, open } from "../app.ts";
import { shellText } from "../locales/shell.ts";
import type { Language } from "../../games/language.ts";
import { dialog } from "../widgets/dialog.ts";
import { ACCENT, FAINT } from "../widgets/theme.ts";

export function countAuthors(authors: readonly Author[]): string {
  return `${authors.filter(({ isPupil }) => isPupil).length}/${authors.length}`;
}

const WIDTH = 52;

/** It says who wrote a function and not whether it is right, so it has no tick and no green. */
export function describeAuthor(
  { name, isPupil }: Author,
  language: Language,
  width = WIDTH,
): string {
  const { yours, ours } = shellText[language];
  const marked = `${isPupil ? "●" : "·"} ${name}`, owner = ` ${isPupil ? yours : ours}`;
  // The mark is enough, where the name leaves no room for more.
  return marked.length + owner.length > width
    ? marked
    : marked.padEnd(width - owner.length) + owner;
}

export function openAuthors(app: App): App {
  const authors = app.authors!;
  return open(
    app,
    dialog(({ language }) => ({
      title: `${shellText[language].yourCode} ${countAuthors(authors)}`,
      lines: [{ text: shellText[language].nothingKept, style: FAINT }],
      body: {
        width: WIDTH,
        height: () => authors.length,
        draw: (canvas, { x, y, width }) =>
          authors.forEach((author, row) =>
            canvas.text(
              x,
              y + row,
              describeAuthor(author, language, width),
              author.isPupil ? ACCENT : FAINT,
            )
          ),
      },
      items: [{ label: shellText[language].ok, keys: ["w"], choose: close }],
      asButtons: true,
    })),
  );
}
