// `tools/assemble.js` writes built.js.

/** Each language's page.ftl. */
export const words: Record<string, Record<string, string>>;
/** The name of the Chinese font's file. */
export const font: string;
