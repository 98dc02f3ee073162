// Every exercise's name, kind and chapter, in the book's order.
import { readFileSync, readdirSync } from "node:fs";

export const exercises = readdirSync("chapters")
  .filter((chapter) => /^\d/.test(chapter))
  .flatMap((chapter) => {
    const list = readFileSync(`chapters/${chapter}/exercises/list.txt`, "utf8");
    const found = [...list.matchAll(/^\[(.*)\]\n(\w+)/gm)];
    return found.map(([, name, kind]) => ({ name, kind, chapter }));
  });
