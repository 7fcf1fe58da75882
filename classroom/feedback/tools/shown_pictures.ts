// Makes a picture show by itself in a notebook, as a cell's last value or under `console.log`.
import type { Image } from "../../../games/paint/pictures.ts";
import { imagePicture } from "../../project/paint/showing.ts";
import { picturePart } from "../views/cards.tsx";
import { showParts } from "./display.tsx";
import type { Kernel } from "./kernel.ts";

/** Both kernels ask a value for its text in this way. `kit` holds one copy of `@recre/paint`. */
export function showPicturesOf(kit: Record<string, unknown>, kernel: Kernel): void {
  const blank = (kit.rectangle as (...values: unknown[]) => Image)(0, 0, 0, 0, "#000000");
  Object.getPrototypeOf(blank)[Symbol.for("nodejs.util.inspect.custom")] = function (this: Image) {
    showParts(kernel, [picturePart(imagePicture(this))]);
    return "";
  };
}
