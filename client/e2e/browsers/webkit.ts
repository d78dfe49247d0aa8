import { spawn } from "node:child_process";
import { once } from "node:events";
import { By, Capabilities, WebDriver } from "selenium-webdriver";
import { Executor, HttpClient } from "selenium-webdriver/http/index.js";
import { findFreePort } from "selenium-webdriver/net/portprober.js";
import { onTestFinished, vi } from "vitest";
import { type Driver, WINDOW } from "./driver.ts";
import { findProgram } from "./programs.ts";
import { openScreen } from "./screen.ts";

const TOOLBAR_HEIGHT = 38;

/** WebKitGTK's MiniBrowser, which has Safari's engine and asks nothing of the network by itself. */
export async function startWebKit(): Promise<Driver> {
  const program = findProgram(["WebKitWebDriver"], "webkit2gtk-driver");
  const env = await openScreen();
  const port = await findFreePort("127.0.0.1");
  const service = spawn(program, [`--port=${port}`, "--host=127.0.0.1"], { env, stdio: "ignore" });
  const ended = once(service, "exit");
  onTestFinished(async () => {
    service.kill();
    await ended;
  });
  const url = `http://127.0.0.1:${port}`;
  await vi.waitFor(() => fetch(`${url}/status`), { timeout: 30_000 });

  const session = WebDriver.createSession(new Executor(new HttpClient(url)), new Capabilities());
  await session.getSession();
  onTestFinished(() => session.quit());
  await session
    .manage()
    .window()
    .setRect({ width: WINDOW.width, height: WINDOW.height + TOOLBAR_HEIGHT });
  return {
    open: (url) => session.get(url),
    reload: () => session.navigate().refresh(),
    evaluate: (read, argument = null) => session.executeScript(read, argument),
    click: (xpath) => session.findElement(By.xpath(xpath)).click(),
    keyDown: (letter) => session.actions().keyDown(letter).perform(),
    keyUp: (letter) => session.actions().keyUp(letter).perform(),
  };
}
