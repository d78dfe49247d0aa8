import { connect } from "node:net";
import { DEFAULT_SETUP } from "@nexusfall/shared/content/match";
import type { Random } from "@nexusfall/shared/math/random";
import type { JoinOptions } from "@nexusfall/shared/protocol/matchmaking";
import { FILE_ENDING } from "@nexusfall/shared/recording/addresses";

const WORDS = [
  "__proto__",
  "constructor",
  "toString",
  "..",
  "%2e%2e",
  "%",
  "%00",
  "%ff",
  "",
  "*",
  "[",
  "\\",
  "é",
];
/** One of each, though `daily` is sound only without the setup. */
export const SOUND_OPTIONS: Required<JoinOptions> = {
  ...DEFAULT_SETUP,
  daily: false,
  player: "a-key-of-the-fuzzer",
  name: "Ada",
  class: "knight",
  private: false,
  spectate: true,
  wait: false,
  team: "red",
  build: "",
};
const METHODS = ["create", "join", "joinOrCreate", "joinById", "reconnect", "leave", "query"];
const KEYS = [...Object.keys(SOUND_OPTIONS), "reconnectionToken", "host", "day"];
const VALUES = ["null", "true", "-1", "1e999", '""', '"war"', '"__proto__"', '"\\ud800"', "[]", '{"a":{}}'];
const HEADERS = [
  "Range: bytes=9-3",
  "Content-Encoding: gzip",
  "Content-Type: application/json; charset=utf-7",
  "Transfer-Encoding: chunked",
  "Expect: 100-continue",
  "X-Forwarded-For: ,,::%,",
  "X-Forwarded-For: fe80::1%a-b.c",
  "Authorization: Bearer \xff",
  `Cookie: ${"x".repeat(20_000)}`,
];
const UPGRADE = [
  "Connection: Upgrade",
  "Upgrade: websocket",
  "Sec-WebSocket-Version: 13",
  "Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==",
];

/** An HTTP request or upgrade that is wrong somewhere in its path, headers, body or bytes. */
export function badRequest(random: Random, roomId: string, recordingId: string): Buffer {
  const or = (...usual: string[]) => random.pick(random.next() < 0.75 ? usual : WORDS);
  const noise = () =>
    String.fromCharCode(...Array.from({ length: random.below(40) }, () => random.below(256)));
  const field = () => `"${or(...KEYS)}":${random.pick(VALUES)}`;
  const body = random.pick([
    `{${field()}}`,
    `{${field()},${field()}}`,
    random.pick(VALUES),
    "[".repeat(4000),
    noise(),
  ]);
  const path = random.pick([
    or("", "healthz", "readyz", "preview.jpg"),
    `${or("assets", "api")}/${or("matches", "server", "replays")}`,
    `replays/room/${or(roomId)}`,
    `replays/${or(recordingId)}${or(FILE_ENDING, "/index", "/0", "/999999")}`,
  ]);
  const [start, headers, rest] = random.pick<[string, string[], string]>([
    [
      `POST /matchmake/${or(...METHODS)}/${or("match", "lab", "lobby", roomId)}`,
      ["Content-Type: application/json", `Content-Length: ${body.length}`, "Connection: close"],
      body,
    ],
    [`${or("GET", "HEAD", "PUT")} /${path}?${or("a=b", "process=1")}`, ["Connection: close"], ""],
    [
      `GET ${or("/")}${or("process")}/${or(roomId)}?sessionId=${or("x")}&reconnectionToken=${or("x")}`,
      UPGRADE,
      noise(),
    ],
  ]);
  const extra = random.next() < 0.3 ? [random.pick(HEADERS)] : [];
  const head = [`${start} HTTP/1.1`, `Host: ${or("localhost")}`, ...extra, ...headers];
  const bytes = Buffer.from(`${head.join("\r\n")}\r\n\r\n${rest}`, "latin1");
  if (random.next() < 0.15) bytes[random.below(bytes.length)] = random.below(256);
  return random.next() < 0.1 ? bytes.subarray(0, random.below(bytes.length)) : bytes;
}

/** Resolves, once the server has closed the connection, to the status that it answered with, or 0. */
export function sendRaw(port: number, bytes: Buffer): Promise<number> {
  return new Promise((resolve) => {
    let answer = "";
    const socket = connect(port, "127.0.0.1").end(bytes);
    socket.on("data", (chunk) => {
      answer += chunk.toString("latin1");
    });
    socket.on("error", () => {}).on("close", () => resolve(Number(answer.slice(9, 12))));
  });
}
