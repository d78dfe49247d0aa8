import { once } from "node:events";
import { copyFileSync, writeFileSync } from "node:fs";
import { connect } from "node:net";
import express from "express";
import { expect, onTestFinished, test } from "vitest";
import { servePage } from "./page.ts";
import { scratchFolder } from "./testing/program.ts";

test("a download that is given up closes its file, and so does one that waited behind it", async () => {
  const folder = scratchFolder();
  writeFileSync(`${folder}/large.js`, Buffer.alloc(32_000_000));
  const files = [];
  const server = express()
    .use((_request, response, next) => {
      response.on("pipe", (file) => files.push(file));
      next();
    })
    .use(servePage(folder))
    .listen(0, "127.0.0.1");
  onTestFinished(() => void server.close());
  await once(server, "listening");

  const socket = connect(server.address().port, "127.0.0.1");
  socket.write("GET /large.js HTTP/1.1\r\nHost: game\r\n\r\n".repeat(2));
  await expect.poll(() => files.length).toBe(2);
  socket.destroy();
  await expect.poll(() => files.map((file) => file.closed)).toEqual([true, true]);
});

test("a link's preview names its picture by the address that the visitor used", async () => {
  const folder = scratchFolder();
  copyFileSync("client/index.html", `${folder}/index.html`);
  const server = express().use(servePage(folder)).listen(0, "127.0.0.1");
  onTestFinished(() => void server.close());
  await once(server, "listening");
  const host = `127.0.0.1:${server.address().port}`;
  const picture = async (headers) =>
    /"og:image" content="(.*?)"/.exec(await (await fetch(`http://${host}/`, { headers })).text())[1];

  expect(await picture({})).toBe(`http://${host}/preview.jpg`);
  expect(await picture({ "X-Forwarded-Proto": "https", "X-Forwarded-Prefix": "/game/" })).toBe(
    `https://${host}/game/preview.jpg`,
  );
  expect(await picture({ "X-Forwarded-Prefix": '/"><b>' })).toBe("./preview.jpg");
});

test("an address typed without its # leads to the page, under any path", async () => {
  const server = express().use("/game", servePage(scratchFolder())).listen(0, "127.0.0.1");
  onTestFinished(() => void server.close());
  await once(server, "listening");
  const site = `http://127.0.0.1:${server.address().port}/game/`;

  for (const path of ["play/aB-_9", "play/aB-_9/", "watch/abc?clean", "create?mode=versus&size=war", "lab"]) {
    const answer = await fetch(site + path, { redirect: "manual" });
    expect(new URL(answer.headers.get("Location"), answer.url).href).toBe(`${site}#/${path}`);
  }
  expect((await fetch(`${site}replays/abc`, { redirect: "manual" })).status).toBe(404);
});
