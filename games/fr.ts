export * from "./bomb/fr.ts";
export * from "./hanoi/fr.ts";
export * from "./slots/fr.ts";
