export * from "./hanoi/fr.ts";
