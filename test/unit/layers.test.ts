import { ESLint } from "eslint";
import assert from "node:assert/strict";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join, posix } from "node:path";

const ROOT = "server/src";

describe("the layers", () => {
  const eslint = new ESLint();
  async function isRefused(file, source) {
    const [{ messages }] = await eslint.lintText(`export { a } from "${source}";\n`, {
      filePath: join(ROOT, file),
    });
    return messages.some(({ ruleId }) => ruleId?.endsWith("no-restricted-imports"));
  }

  for (const [file, source] of [
    ["pgn/a.ts", "../chess/move"],
    ["edit/a.ts", "../lint/rule"],
    ["openings/a.ts", "../edit/tags"],
    ["collection/a.ts", "../lint/rule"],
    ["operations/a.ts", "../cli/io/io"],
    ["operations/a.ts", "node:fs"],
    ["ide/a.ts", "../protocol"],
    ["ide/a.ts", "node:fs"],
    ["lsp/a.ts", "../ide/features/hover"],
    ["lsp/a.ts", "../game/game"],
    ["cli/a.ts", "../ide"],
    ["protocol.ts", "node:fs"],
    ["text/a.ts", "../../../client/src/editing"],
  ])
    it(`keep ${source} from ${file}`, async () => assert.ok(await isRefused(file, source)));

  it("let a folder import from the rows above it", async () =>
    assert.ok(!(await isRefused("edit/a.ts", "../openings/names"))));

  it("stand on the map in the rows that ESLint holds", () => {
    const foldersIn = (text, mark) => [...text.matchAll(mark)].map(([, name]) => name);
    const onMap = readFileSync("docs/architecture.md", "utf8")
      .match(/^\| \d+ .*/gm)
      .map((line) => line.split("|"));
    const held = /ROWS = \[\n([^;]*)\n\];/.exec(readFileSync("eslint.config.mjs", "utf8"))[1].split("\n");
    assert.deepEqual(
      onMap
        .flatMap(([, row, folders]) =>
          foldersIn(folders, /`(\w+)\/`/g).map((name) => `${Number(row)} ${name}`),
        )
        .sort(),
      [
        ...held.flatMap((line, at) => foldersIn(line, /"(\w+)"/g).map((name) => `${at + 1} ${name}`)),
        `${held.length + 1} lsp`,
        `${held.length + 1} indexing`,
      ].sort(),
    );
  });

  it("are all on the map, which names only what exists", () => {
    const page = readFileSync("docs/architecture.md", "utf8");
    for (const entry of readdirSync(ROOT, { withFileTypes: true }))
      if (entry.isDirectory()) assert.ok(page.includes(`\`${entry.name}/\``), entry.name);
    for (const [, path] of page.matchAll(/`((?:[a-z]+\/)+[a-z-]+\.ts)`/g))
      assert.ok(existsSync(join(ROOT, path)) || existsSync(path), path);
  });

  it("have no import circle", () => {
    const files = readdirSync(ROOT, { recursive: true }).filter((name) => name.endsWith(".ts"));
    const importsOf = (file) =>
      [
        ...readFileSync(join(ROOT, file), "utf8").matchAll(
          /^(?:import|export) (?!type )[^;]*?from "(\.[^"]*)";/gm,
        ),
      ]
        .map(([, source]) => posix.join(posix.dirname(file), source))
        .flatMap((path) => [`${path}.ts`, `${path}/index.ts`])
        .filter((path) => existsSync(join(ROOT, path)));
    const sound = new Set();
    function visit(file, path) {
      assert.ok(!path.includes(file), [...path, file].join(" imports "));
      if (sound.has(file)) return;
      for (const next of importsOf(file)) visit(next, [...path, file]);
      sound.add(file);
    }
    for (const file of files) visit(file.replaceAll("\\", "/"), []);
  });
});
