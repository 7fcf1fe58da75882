export * from "./bomb/fr.ts";
export * from "./hanoi/fr.ts";
export * from "./slots/fr.ts";
export * from "./triple_town/fr.ts";
