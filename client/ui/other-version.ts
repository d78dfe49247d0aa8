import { BUILD_ID } from "@nexusfall/shared/protocol/build-id";
import { PROCESS_MARK } from "@nexusfall/shared/protocol/matchmaking";

/** So that a server which keeps sending the same page does not have it reload for ever. */
const RETRY_MS = 10_000;

/**
 * Loads the page of the version that the server asks for, from the process with that name if there are several.
 * Says no if that has just been tried.
 */
export function loadOtherVersion(process?: string): boolean {
  const tried: { build: string; at: number } | undefined = history.state?.otherVersion;
  if (tried?.build === BUILD_ID && Math.abs(Date.now() - tried.at) < RETRY_MS) return false;
  const state = { ...history.state, otherVersion: { build: BUILD_ID, at: Date.now() } };
  history.replaceState(state, "", process ? `${process}/?${PROCESS_MARK}${location.hash}` : location.href);
  location.reload();
  return true;
}

/** Call first of all. A process's name is only for fetching its page, and has no place in links. */
export function dropProcessFromAddress(): void {
  // Another version has indeed come, so the next reload may ask again.
  const { otherVersion, ...rest } = history.state ?? {};
  if (otherVersion && otherVersion.build !== BUILD_ID) history.replaceState(rest, "");
  if (location.search === `?${PROCESS_MARK}`) history.replaceState(history.state, "", `../${location.hash}`);
}
