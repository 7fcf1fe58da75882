/**
 * The checkout, or the folder that holds the bundles. This file and every bundle lie one folder
 * below it.
 */
export const ROOT_URL: URL = new URL("..", import.meta.url);
