// The manual's commands run, its links lead somewhere, and its examples are sound.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { existsSync, mkdirSync, readFileSync, readdirSync, symlinkSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { test } from "node:test";
import { engine, program, scratch } from "../support/program.js";

const pages = [
  "README.md",
  ...readdirSync("docs")
    .filter((name) => name.endsWith(".md"))
    .map((name) => `docs/${name}`),
];
const blocks = (page, language) =>
  [
    ...readFileSync(page, "utf8").matchAll(new RegExp(`^\`\`\`${language}\n(.*?)^\`\`\``, "gms")),
  ].map(([, text]) => text);

test("every link leads to a page, and to a heading on it", () => {
  for (const page of pages)
    for (const [, path, anchor] of readFileSync(page, "utf8").matchAll(
      /\]\((?!http|\.\.\/\.\.\/releases)([^)#]*)#?([^)]*)\)/g,
    )) {
      const target = path ? join(dirname(page), path) : page;
      assert.ok(existsSync(target), `${page}: ${path}`);
      const anchors =
        anchor &&
        readFileSync(target, "utf8")
          .match(/(?<=^#+ ).*/gm)
          .map((title) =>
            title
              .toLowerCase()
              .replace(/[^\w -]/g, "")
              .replaceAll(" ", "-"),
          );
      assert.ok(!anchor || anchors.includes(anchor), `${page}: ${path}#${anchor}`);
    }
});

// The lab plays only a few games here, and what builds, installs or serves has tests of its own.
for (const page of pages.filter((one) =>
  blocks(one, "sh").some((block) => block.includes("build/sandtable ")),
))
  test(`the commands of ${page} run`, () => {
    const folder = scratch(page.replace("/", "-"));
    mkdirSync(`${folder}/build`, { recursive: true });
    symlinkSync(program, `${folder}/build/sandtable`);
    symlinkSync(resolve("examples"), `${folder}/examples`);
    const script = blocks(page, "sh")
      .filter((block) => block.includes("build/sandtable "))
      .join("")
      .replaceAll(/^mpirun -n \d+ /gm, "")
      .replaceAll(/ --(games|precision) [\d.]+/g, "")
      .replaceAll(/--shard \d+\/\d+/g, "--shard 1/1")
      .replaceAll(/search:\d+/g, "search:1")
      .replaceAll("build/sandtable lab ", "build/sandtable lab --games 4 ");
    const done = spawnSync("sh", ["-ec", script], {
      cwd: folder,
      encoding: "utf8",
      input: "",
      maxBuffer: 1 << 28,
    });
    assert.equal(done.status, 0, done.stderr);
  });

test("the example of a house rule and of a printed table are read", () => {
  const [rule] = blocks("docs/house-rules.md", "yaml");
  const [table] = blocks("docs/imports.md", "csv");
  const replies = engine(
    { op: "check", text: `${blocks("docs/scenarios.md", "yaml")[0]}${rule}` },
    { op: "import", rules: "corps", text: table },
  );
  assert.deepEqual(
    replies.map(({ error }) => error),
    [undefined, undefined],
  );
});

test("the table of hooks names each ruling's facts and results", () => {
  const manual = readFileSync("docs/house-rules.md", "utf8");
  for (const rules of readdirSync("data").map((name) => name.replace(".yaml", "")))
    for (const { name, facts, results = [] } of engine({ op: "forms", rules })[0].hooks) {
      const row = manual
        .slice(manual.indexOf(`| \`${rules}\``))
        .split("\n")
        .find((line) => line.split("|")[2].includes(`\`${name}\``));
      for (const word of [
        ...facts.slice(1).map((fact) => fact.name.replace(/^(attacker|defender)-/, "")),
        ...results,
      ])
        assert.ok(row.includes(`\`${word}\``), `${rules} ${name} ${word}`);
    }
});
