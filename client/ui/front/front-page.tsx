import "./front.css";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { chooseClass, chosenClass } from "../chosen-class.ts";
import { mount } from "../mount.ts";
import { RecordsDialog } from "../records/records-dialog.tsx";
import { createPath, goTo } from "../routes.ts";
import { SettingsDialog } from "../settings/settings-dialog.tsx";
import { text } from "../text/text.ts";
import { Button, DefaultButton } from "../widgets/button.tsx";
import { ClassChoice } from "../widgets/class-choice.tsx";
import { LanguageButton } from "../widgets/language-choice.tsx";
import { NameField } from "../widgets/name-field.tsx";
import { CreateDialog } from "./create-dialog.tsx";
import logo from "./logo.svg?no-inline";
import { MatchList } from "./match-list.tsx";
import { TitleScene } from "./title-scene/title-scene.tsx";

export function showFrontPage(root: HTMLElement, signal: AbortSignal): void {
  mount(<FrontPage />, root, signal);
}

function FrontPage(): JSX.Element {
  const [dialog, setDialog] = useState<"create" | "settings" | "records" | null>(null);
  const closeDialog = (): void => setDialog(null);
  const play = (): void => goTo("/play");
  return (
    <>
      <TitleScene />
      <main class="front" data-menu>
        <header>
          <h1>
            <img src={logo} alt="Nexusfall" width={760} height={164} />
          </h1>
          <p>{text.tagline}</p>
        </header>
        <nav class="main-menu">
          <NameField onEnter={play} />
          <ClassChoice current={chosenClass.value} onChoose={chooseClass} />
          <DefaultButton onClick={play}>{text.playNow}</DefaultButton>
          <Button icon="swords" onClick={() => setDialog("create")}>
            {text.createMatch}
          </Button>
          <Button icon="eye" onClick={() => goTo("/watch")}>
            {text.watch}
          </Button>
          <Button icon="day" onClick={() => goTo(createPath({ daily: true }))}>
            {text.siege.daily}
          </Button>
          <Button icon="siege" onClick={() => goTo(createPath({ mode: "siege" }))}>
            {text.choices.siege}
          </Button>
        </nav>
        <MatchList />
        <footer class="front-links">
          <Button icon="sliders" onClick={() => setDialog("settings")}>
            {text.settings.title}
          </Button>
          <Button icon="trophy" onClick={() => setDialog("records")}>
            {text.records.title}
          </Button>
          <Button icon="flask" onClick={() => goTo("/lab")}>
            {text.lab}
          </Button>
          <LanguageButton />
        </footer>
      </main>
      {dialog === "create" && <CreateDialog onClose={closeDialog} />}
      {dialog === "records" && <RecordsDialog onClose={closeDialog} />}
      {dialog === "settings" && <SettingsDialog onClose={closeDialog} />}
    </>
  );
}
