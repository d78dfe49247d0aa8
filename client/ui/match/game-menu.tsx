import "./game-menu.css";
import { TEAMS } from "@nexusfall/shared/content/teams";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { SettingsDialog } from "../settings/settings-dialog.tsx";
import { TalkButton } from "../talk/talk-dialog.tsx";
import { text } from "../text/text.ts";
import { Button, DefaultButton, IconButton } from "../widgets/button.tsx";
import { Captioned } from "../widgets/captioned.tsx";
import { CopyField } from "../widgets/copy-field.tsx";
import { Dialog } from "../widgets/dialog.tsx";
import { Invitation } from "./invitation.tsx";
import type { Match } from "./match.ts";
import { Notices } from "./notices.tsx";
import { LeaveButton, OwnClassChoice, RenameField, SideButton, TakeSeatButton } from "./seat-controls.tsx";

export function GameMenu({ match }: { match: Match }): JSX.Element {
  const { panels, shareLinks } = match;
  const [showsSettings, setShowsSettings] = useState(false);
  const isVersus = match.link.state.mode === "versus";
  const close = (): void => {
    panels.menu.value = false;
  };
  return (
    <>
      <Dialog class="game-menu" title={text.menu} onClose={close}>
        <div class="sharing">
          <Invitation links={shareLinks} />
          <CopyField label={text.streamLink} link={shareLinks.stream} />
        </div>
        <div class="columns">
          <RenameField match={match} />
          <OwnClassChoice match={match} />
          {isVersus && (
            <Captioned caption={text.side}>
              <div class="choice">
                {TEAMS.map((team) => (
                  <SideButton key={team} match={match} team={team} />
                ))}
              </div>
            </Captioned>
          )}
          <div class="row extras">
            <Button icon="sliders" onClick={() => setShowsSettings(true)}>
              {text.settings.title}
            </Button>
            <IconButton
              icon="gauge"
              label={text.stats.title}
              aria-pressed={panels.stats.value}
              onClick={() => panels.toggleStats()}
            />
            <TalkButton match={match} />
            {document.fullscreenEnabled && (
              <IconButton icon="expand" label={text.fullScreen} onClick={toggleFullScreen} />
            )}
          </div>
        </div>
        <footer>
          <Notices match={match} />
          <LeaveButton match={match} />
          {!isVersus && <TakeSeatButton match={match} />}
          <DefaultButton onClick={close}>{text.resume}</DefaultButton>
        </footer>
      </Dialog>
      {showsSettings && <SettingsDialog onClose={() => setShowsSettings(false)} />}
    </>
  );
}

function toggleFullScreen(): void {
  // A browser may refuse a gamepad's press as the gesture that this needs.
  (document.fullscreenElement
    ? document.exitFullscreen()
    : document.documentElement.requestFullscreen()
  ).catch(() => {});
}
