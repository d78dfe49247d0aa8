import { trackDevice } from "./input/device.ts";
import { pollGamepads, trackGamepadFocus } from "./input/gamepad.ts";
import { steerMenusByArrowKeys, steerMenusByGamepad } from "./input/menu-navigation.ts";
import { endingCurtain, loadingCurtain } from "./ui/curtain.ts";
import { everyFrame } from "./ui/frames.ts";
import { showFrontPage } from "./ui/front/front-page.tsx";
import { refreshPage } from "./ui/live.ts";
import { dropProcessFromAddress } from "./ui/other-version.ts";
import { refreshPolled } from "./ui/polled.ts";
import { parseRoute, type Route } from "./ui/routes.ts";

/** Text and bars need not keep up with the canvas. */
const REFRESH_MS = 50;

/** Fills `root`, and lets go of everything when `signal` aborts. */
type Page = (root: HTMLElement, signal: AbortSignal) => void;

const loadMatchPage = (): Promise<typeof import("./ui/match/match-page.ts")> =>
  import("./ui/match/match-page.ts");

async function loadPage(route: Route): Promise<Page> {
  switch (route.page) {
    case "front":
      // Fetched while the visitor reads the title screen. A failure is reported when the page is needed.
      loadMatchPage().catch(() => {});
      return showFrontPage;
    case "lab":
      return (await import("./lab/lab-page.tsx")).showLab;
    case "unknown":
      return (root) => root.append(endingCurtain("noSuchPage"));
    default: {
      const { showMatchPage } = await loadMatchPage();
      return (root, signal) => showMatchPage(root, signal, route);
    }
  }
}

let visit = new AbortController();

async function followAddress(): Promise<void> {
  visit.abort();
  visit = new AbortController();
  const { signal } = visit;
  const root = document.getElementById("app") as HTMLElement;
  root.replaceChildren(loadingCurtain());
  const page = await loadPage(parseRoute(location.hash)).catch(
    (): Page => () => root.append(endingCurtain("loadFailed")),
  );
  if (signal.aborted) return;
  root.replaceChildren();
  page(root, signal);
}

let refreshAtMs = 0;
everyFrame(new AbortController().signal, (nowMs) => {
  pollGamepads();
  steerMenusByGamepad(nowMs);
  if (nowMs < refreshAtMs) return;
  refreshAtMs = nowMs + REFRESH_MS;
  refreshPage();
  refreshPolled();
});
dropProcessFromAddress();
trackDevice();
trackGamepadFocus();
steerMenusByArrowKeys();
addEventListener("hashchange", followAddress);
followAddress();
