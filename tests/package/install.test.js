// The program and the library, once installed, away from the source.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, readdirSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { test } from "node:test";
import { program, run, scratch } from "../support/program.js";

const build = dirname(program);
const elsewhere = scratch("elsewhere");
mkdirSync(elsewhere);
const sh = (script, env = {}) =>
  execFileSync("bash", ["-ec", script], {
    cwd: elsewhere,
    encoding: "utf8",
    env: { ...process.env, ...env },
  });

function assertInstalled(prefix) {
  const [library] = sh(`dirname $(find ${prefix} -name libsandtable.so)`).split("\n");
  const examples = `${prefix}/share/doc/sandtable/examples`;
  const installed = (script) =>
    sh(script, {
      PATH: `${prefix}/bin:${process.env.PATH}`,
      PKG_CONFIG_PATH: `${library}/pkgconfig`,
      LD_LIBRARY_PATH: library,
    });
  assert.equal(
    JSON.parse(installed("sandtable play auerstedt --players quick,quick --json")).finished,
    true,
  );
  assert.match(
    installed(`cc ${examples}/odds.c $(pkg-config --cflags --libs sandtable) && ./a.out`),
    /"facts":\{"dice":5/,
  );
  assert.match(installed(`python3 ${examples}/engine_bot.py`), /^Winner: (union|confederate)/);
  const exported = installed(`nm -D --defined-only ${library}/libsandtable.so`)
    .match(/\w+$/gm)
    .sort();
  assert.deepEqual(
    exported,
    readFileSync(`${prefix}/include/sandtable.h`, "utf8")
      .match(/sandtable_\w+(?=\()/g)
      .sort(),
  );
  const complete = (...words) =>
    installed(`. ${prefix}/share/bash-completion/completions/sandtable
    COMP_WORDS=(sandtable ${words.join(" ")}); COMP_CWORD=${words.length}; _sandtable; echo "\${COMPREPLY[@]}"`).trim();
  assert.deepEqual(
    [
      complete("imp"),
      complete("lab", "the-op"),
      complete("lab", "x", "--com"),
      complete("lab", "antietam", "--compare", "e"),
    ],
    ["import", "the-open-flank", "--compare", "enfilade"],
  );
}

test("from the Debian package", () => {
  sh(`cd ${build} && cpack -B ${scratch("packages")}`);
  const deb = `${scratch("packages")}/${readdirSync(scratch("packages")).find((name) => name.endsWith(".deb"))}`;
  assert.match(sh(`dpkg-deb --field ${deb} Depends`), /libsqlite3/);
  sh(`dpkg-deb --extract ${deb} root`);
  assertInstalled(`${elsewhere}/root/usr`);
});

test("by cmake --install, with no path back to the source's data", () => {
  sh(`cmake --install ${build} --prefix "$PWD/local"`);
  const folders = ["data", "scenarios", "web"].map((folder) => resolve(folder)).join(" -e ");
  assert.equal(sh(`grep -rlF -e ${folders} local || test $? = 1`), "");
  assertInstalled(`${elsewhere}/local`);
});

test("a clone can be configured without the tests, and git ignores no source", () => {
  sh(`git clone --quiet --depth 1 file://${resolve(".")} clone && cmake -S clone -B clone/build`);
  const sources = "cmake data examples include packaging scenarios src web";
  const ignored = `ls-files --others --ignored --exclude-per-directory=.gitignore ${sources}`;
  assert.equal(sh(`git -C ${resolve(".")} ${ignored}`), "");
});

test("the manual page has every command and flag", () => {
  const page = readFileSync("packaging/sandtable.6", "utf8").replaceAll("\\-", "-");
  const { stdout } = run(["--help"]);
  for (const name of [...stdout.match(/(?<=^ {2}sandtable )\w+/gm), ...stdout.match(/--[a-z-]+/g)])
    assert.ok(page.includes(name), name);
});
