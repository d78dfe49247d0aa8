import { LAB_LIMITS } from "@nexusfall/shared/protocol/lab";
import type { JSX } from "preact";
import { polled } from "../../ui/polled.ts";
import { IconButton } from "../../ui/widgets/button.tsx";
import type { Lab } from "../lab.ts";
import type { Problem } from "../scenario-editor.ts";
import { words } from "../words.ts";

/** Over the world: how the server is doing, and why the last file or edit was refused. */
export function Notices({ lab }: { lab: Lab }): JSX.Element {
  const { link, editor } = lab;
  const status = polled(() => {
    if (lab.isReconnecting) return words().reconnecting;
    return link.state.slowed && !link.state.finished && words().slowed;
  });
  const problem = editor.problem.value;
  const dismiss = (): void => {
    editor.problem.value = null;
  };
  return (
    <div class="lab-notices">
      <div role="status">{status && <p class="lab-status panel">{status}</p>}</div>
      {problem && (
        <div class="lab-problem panel">
          <p role="alert">
            <strong>{words().refused}</strong>
            {describe(problem)}
          </p>
          <IconButton icon="close" label={words().dismiss} onClick={dismiss} />
        </div>
      )}
    </div>
  );
}

function describe(problem: Problem): string {
  if (problem === "tooLarge") return words().tooLarge(LAB_LIMITS.fileBytes / 1000);
  return problem === "unreadable" ? words().unreadable : problem.message;
}
