// Draws the home screen's icons and the link preview from a running game: npx tsx tools/figures/page.ts [address]

import { launchChromium } from "../../client/e2e/testing/chromium.ts";

const [game = "http://127.0.0.1:2567"] = process.argv.slice(2);
const browser = await launchChromium();
const page = await browser.newPage({
  viewport: { width: 1200, height: 630 },
  locale: "en",
  reducedMotion: "reduce",
  bypassCSP: true,
});

await page.goto(game, { waitUntil: "load" });
await page.locator(".front h1 img").waitFor();
await page.addStyleTag({
  content: `.front { display: block; padding-top: 50px }
    .front > :not(header) { display: none }
    .front > header img { width: 760px }
    .front > header p { font-size: 24px }`,
});
await page.evaluate(() => document.querySelector<HTMLImageElement>(".front h1 img")?.decode());
await page.screenshot({ path: "client/public/preview.jpg", quality: 85 });

// A launcher may crop an icon to a circle four fifths as wide.
await page.setContent(`<body style="margin: 0; height: 100vh; display: grid; place-items: center; background: #121a2e">
  <img src="${game}/icon.svg" style="height: 72vh">`);
for (const size of [192, 512]) {
  await page.setViewportSize({ width: size, height: size });
  await page.screenshot({ path: `client/public/icon-${size}.png` });
}
await browser.close();
