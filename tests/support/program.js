// Runs the built program, as its users do.
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { createInterface } from "node:readline";

export const program = resolve(process.env.SANDTABLE ?? "build/sandtable");

const folder = mkdtempSync(join(tmpdir(), "sandtable-"));
process.on("exit", () => rmSync(folder, { recursive: true, force: true }));

process.env.XDG_DATA_HOME = join(folder, "home");

/** A path in a scratch folder, written first if there is content. */
export function scratch(name, content) {
  const path = join(folder, name);
  if (content !== undefined) writeFileSync(path, content);
  return path;
}

export function run(args, input = "") {
  const done = spawnSync(program, args, { input, encoding: "utf8", maxBuffer: 1 << 28 });
  if (done.signal || /Sanitizer|runtime error/.test(done.stderr))
    throw new Error(`sandtable ${args.join(" ")} crashed: ${done.signal}\n${done.stderr}`);
  return done;
}

export const runJson = (...args) => JSON.parse(run([...args, "--json"]).stdout);

/** Puts requests, or raw lines, to one `engine` and gives its replies. */
export function engine(...requests) {
  const lines = requests.map((one) => (typeof one === "string" ? one : JSON.stringify(one)));
  return run(["engine"], lines.join("\n")).stdout.trimEnd().split("\n").map(JSON.parse);
}

export const serve = (...flags) => serveWith(program, ...flags);

export async function serveWith(executable, ...flags) {
  const port = flags.includes("--port") ? [] : ["--port", "0"];
  const server = spawn(executable, ["serve", "--no-browser", ...port, ...flags], {
    stdio: ["ignore", "pipe", "inherit"],
  });
  const [line] = await once(createInterface(server.stdout), "line");
  return {
    url: line.match(/http:\S+/)[0],
    async kill() {
      server.kill("SIGKILL");
      await once(server, "exit");
    },
    pid: server.pid,
    async stop() {
      server.kill();
      const [status] = await once(server, "exit");
      if (status !== 0) throw new Error(`the server ended with status ${status}`);
    },
  };
}
