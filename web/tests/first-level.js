import { readFileSync } from "node:fs";

const KEYS = { U: "ArrowUp", D: "ArrowDown", L: "ArrowLeft", R: "ArrowRight" };
const FIRST_CHAPTER = new URL("../../levels/01-dusk-in-the-garden/", import.meta.url);

/** The name of the first level, and the keys that play A's part of its solution. */
export function firstLevel() {
  const text = readFileSync(new URL("01-hello-you.ron", FIRST_CHAPTER), "utf8");
  const [name, solution] = ["name", "solution"].map((field) => text.match(new RegExp(`${field}: "(.*)"`))[1]);
  const walks = solution.split(" ").map((round) => [...round.split("/")[0].replace("-", "")].map((step) => KEYS[step]));
  const keys = walks.flatMap((walk, round) => (walk.length < 3 && round + 1 < walks.length ? [...walk, "."] : walk));
  return { name, keys: keys.join(" ") };
}
