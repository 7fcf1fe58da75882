// A pupil's prose as one Markdown text, with the pictures pasted into their notebook.
import type { Cell } from "../cells.ts";

/** Pictures have a limit of their own. Past it, one is shown by its name. */
const MAX_CHARACTERS = 20_000, MAX_PICTURE_CHARACTERS = 4_000_000;

const INLINE = /!\[([^\]]{0,300})\]\((data:[^)]*)\)/g;
/** Pupils write this form to resize a picture. */
const TAG = /<img\s[^>]{0,300}?src=["']?(attachment:[^"'>]{1,300}?)["'][^>]{0,300}>/gi;
const ATTACHED = /\]\(<?attachment:((?:[^()<>"\n]|\([^()\n]*\)){1,300}?)>?(?: "[^"\n]*")?\)/g;

type Prose = Pick<Cell, "text" | "pictures">;

/** An inline SVG is the lesson's own drawing, and goes. Any other picture becomes an attachment. */
function withPicturesApart({ text, pictures }: Prose): Required<Prose> {
  const all = new Map(pictures);
  const bare = text.replace(TAG, "![]($1)").replace(INLINE, (_, words: string, address: string) => {
    if (address.startsWith("data:image/svg")) return "";
    const name = `inline-${all.size}`;
    all.set(name, address);
    return `![${words}](attachment:${name})`;
  });
  return { text: bare.trim(), pictures: all };
}

function unescaped(name: string): string {
  try {
    return decodeURIComponent(name);
  } catch {
    return name;
  }
}

/** A text cell that needs nothing beside it: each pasted picture is in the text. */
export function withPicturesInside({ text, pictures }: Prose): string {
  if (!pictures) return text;
  return text.replace(TAG, "![]($1)").replace(ATTACHED, (written, name: string) => {
    const address = pictures.get(name) ?? pictures.get(unescaped(name));
    return address ? `](${address})` : written;
  });
}

export function writeUpOf(parts: readonly Prose[]): string {
  const distinct = new Map(
    parts.map(withPicturesApart).map((
      part,
    ) => [[part.text, ...part.pictures.values()].join(), part]),
  );
  let forText = MAX_CHARACTERS, forPictures = MAX_PICTURE_CHARACTERS;
  return [...distinct.values()].map(({ text, pictures }) => {
    if (forText < 0) return "";
    const kept = text.length > forText ? `${text.slice(0, forText)} […]` : text;
    forText -= text.length;
    return kept.replace(ATTACHED, (written, name: string) => {
      const address = pictures.get(name) ?? pictures.get(unescaped(name));
      if (!address || address.length > forPictures) return written;
      forPictures -= address.length;
      return `](${address})`;
    });
  }).filter(Boolean).join("\n\n");
}
