// Calls a server's routes as a seat would.
import assert from "node:assert/strict";

export async function call(url, { token, body, headers } = {}) {
  const response = await fetch(url, {
    method: body === undefined ? "GET" : "POST",
    body: typeof body === "object" ? JSON.stringify(body) : body,
    headers: { ...(token && { Authorization: `Bearer ${token}` }), ...headers },
  });
  return { status: response.status, ...(await response.json()) };
}

/** `server.url` is read at each call, so that it may be restarted. */
export function gameAt(server, { id, seats, spectator }) {
  const tokens = { ...seats, spectator };
  const address = (route) => `${server.url}api/games/${id}${route}`;
  const ask = (side, route = "", body = undefined) =>
    call(address(route), { token: tokens[side], body });
  const post = async (side, route, body) =>
    ask(side, route, { seq: (await ask(side)).seq, ...body });
  return {
    id,
    tokens,
    address,
    ask,
    post,
    act: (side, action) => post(side, "/actions", { action }),
    /** The computer chooses for whoever is to move. */
    async step() {
      const { to_move } = await ask("spectator", "/summary");
      return to_move && post(to_move, "/actions", { delegate: true });
    },
    async listen(side) {
      const { body } = await fetch(address("/events"), {
        headers: { Authorization: `Bearer ${tokens[side]}` },
      });
      const reader = body.pipeThrough(new TextDecoderStream()).getReader();
      let text = "";
      return async () => {
        while (!text.includes("\n\n")) text += (await reader.read()).value;
        const [event] = text.split("\n\n", 1);
        text = text.slice(event.length + 2);
        return event.match(/^data: (.*)$/m)[1];
      };
    },
  };
}

export async function newGame(server, body = {}) {
  const made = await call(`${server.url}api/games`, {
    body: { scenario: "the-open-flank", players: ["human", "human"], ...body },
  });
  assert.equal(made.status, 201, made.error);
  return { ...gameAt(server, made), made };
}
