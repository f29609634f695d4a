// `tools/assemble.js` writes words.js, from each language's page.ftl.

declare const words: Record<string, Record<string, string>>;
export default words;
