import { expect } from "vitest";
import { test } from "./testing/harness.ts";

test("the game can be installed, to open full screen on its side, and a link to it has a picture", async ({
  visit,
  server,
}) => {
  const page = await visit("/", { reducedMotion: "reduce" });
  const browser = await page.context().newCDPSession(page);
  const { errors, manifest, data } = await browser.send("Page.getAppManifest");
  expect(errors).toEqual([]);
  expect(manifest).toMatchObject({
    display: "kFullscreen",
    orientation: "LANDSCAPE",
    startUrl: `${server.url}/`,
  });
  const { installabilityErrors } = await browser.send("Page.getInstallabilityErrors");
  // Each test's browser profile is a private one.
  expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);

  const sizeOf = (src) =>
    page.evaluate(async (src) => {
      const image = Object.assign(new Image(), { src });
      await image.decode();
      return `${image.width}x${image.height}`;
    }, src);
  for (const { src, sizes } of JSON.parse(data).icons) expect(await sizeOf(src)).toBe(sizes);
  const preview = await page.getAttribute('meta[property="og:image"]', "content");
  expect(preview).toBe(`${server.url}/preview.jpg`);
  expect(await sizeOf(preview)).toBe("1200x630");
});
