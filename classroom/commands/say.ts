import { printable } from "../../common/text.ts";

/** Prints one line, which may hold a user's text. */
export const say = (line: string): void => console.log("%s", printable(line));
