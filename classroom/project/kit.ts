// What a project is given: as the argument of `project.ts`, or as the module "@recre/kit".
export { memoised } from "../memo.ts";
export { barsPicture } from "./pictures/bars.ts";
export { matrixPicture, tablePicture } from "./pictures/cells.ts";
export { box, label, type Picture, svg, tag } from "./pictures/svg.ts";
export * from "./cases.ts";
export * from "./chance.ts";
export * from "./judges.ts";
export * from "./paint/judging.ts";
export { imagePicture, isImage } from "./paint/showing.ts";
export * from "./transcript.ts";
export type * from "./spec.ts";
export type { Case, Run } from "./runs.ts";
export type { Call, Moment } from "./trace.ts";
export type { Language, Translated } from "../../games/language.ts";
export type { Random } from "../../games/random.ts";
