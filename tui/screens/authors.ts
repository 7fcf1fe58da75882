// With `--with`: which functions are the pupil's, and which are ours.
import { type App, type Author, close, open } from "../app.ts";
import { shellText } from "../locales/shell.ts";
import type { Language } from "../../games/language.ts";
import { dialog } from "../widgets/dialog.ts";
import { ACCENT, FAINT, THEME } from "../widgets/theme.ts";

export function countAuthors(authors: readonly Author[]): string {
  return `${authors.filter(({ isPupil }) => isPupil).length}/${authors.length}`;
}

export function describeAuthor({ name, isPupil }: Author, language: Language): string {
  const text = shellText[language];
  return `${isPupil ? "✓" : "·"} ${name.padEnd(40)}${isPupil ? text.yours : text.ours}`;
}

export function openAuthors(app: App): App {
  const authors = app.authors!;
  return open(
    app,
    dialog(({ language }) => ({
      title: `${shellText[language].yourCode} ${countAuthors(authors)}`,
      lines: [{ text: shellText[language].nothingKept, style: FAINT }],
      body: {
        width: 54,
        height: authors.length,
        draw: (canvas, { x, y }) =>
          authors.forEach((author, row) =>
            canvas.text(
              x,
              y + row,
              describeAuthor(author, language),
              author.isPupil ? { ...ACCENT, colour: THEME.good } : FAINT,
            )
          ),
      },
      items: [{ label: shellText[language].ok, keys: ["w"], choose: close }],
      asButtons: true,
    })),
  );
}
