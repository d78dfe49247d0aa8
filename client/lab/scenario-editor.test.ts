import { DEFAULT_TUNING } from "@nexusfall/shared/content/boss";
import { expect, test } from "vitest";
import { builtInFile } from "./draft.ts";
import { ScenarioEditor } from "./scenario-editor.ts";

const DEFAULTS = {
  seconds: 10,
  steering: "context",
  walls: [],
  nexuses: [],
  units: [],
  heroes: [],
  boss: null,
};

/** An editor on a room that answers when told to, and refuses a negative time. */
function editing(builtIn) {
  const sent = [];
  const unanswered = [];
  const saved = [];
  const send = (name, payload) => {
    sent.push([name, payload]);
    if (name === "load") unanswered.push(JSON.parse(new TextDecoder().decode(payload)));
  };
  const editor = new ScenarioEditor(send, builtInFile(builtIn), (timeline) => saved.push(timeline));
  const answer = () => {
    while (unanswered.length > 0) {
      const file = unanswered.shift();
      const scenario = { ...DEFAULTS, ...file, boss: file.boss ? { tuning: {}, ...file.boss } : null };
      editor.takeVerdict(scenario.seconds < 0 ? { problem: "seconds" } : { scenario });
    }
  };
  answer();
  sent.length = 0;
  const setSeconds = (seconds) => editor.edit({ ...editor.scenario, seconds });
  return { editor, sent, unanswered, saved, answer, setSeconds };
}

test("undo takes back one drag of a slider, with no restart, and redo brings it again", () => {
  const { editor, sent } = editing("boss-duel");
  for (const speed of [13, 14, 15]) editor.tune({ speed });
  editor.commit();
  editor.tune({ charges: 5 });
  editor.commit();

  editor.undo();
  expect(sent.at(-1)).toEqual(["tune", { ...DEFAULT_TUNING, speed: 15 }]);
  editor.undo();
  expect(editor.tuning).toEqual(DEFAULT_TUNING);
  expect(editor.draft).toMatchObject({ name: "boss-duel", isBuiltIn: true });
  editor.redo();
  editor.redo();
  expect(sent.at(-1)).toEqual(["tune", { ...DEFAULT_TUNING, speed: 15, charges: 5 }]);
  expect(sent.filter(([name]) => name !== "tune")).toEqual([]);
});

test("a drawing that another scenario replaced comes back with undo", () => {
  const { editor, answer, setSeconds } = editing("empty");
  setSeconds(7);
  editor.open(builtInFile("choke"));
  answer();
  expect(editor.draft.name).toBe("choke");
  editor.undo();
  expect(editor.scenario.seconds).toBe(7);
});

test("neither an edited built-in nor a file of the same name passes for the built-in", async () => {
  const { editor, answer, setSeconds } = editing("empty");
  setSeconds(7);
  expect(editor.draft).toMatchObject({ name: "my-scenario", isBuiltIn: false });
  await editor.openFile(new File(["{}"], "empty.json"));
  answer();
  expect(editor.draft).toMatchObject({ name: "empty", isBuiltIn: false });
});

test("a refused edit is taken back, and the edits before it stay", () => {
  const { editor, saved, answer, setSeconds } = editing("empty");
  for (const seconds of [7, 8, -1]) setSeconds(seconds);
  answer();
  expect(editor.problem.value).toEqual({ message: "seconds" });
  expect(saved.at(-1).steps.map(({ scenario }) => scenario.seconds)).toEqual([60, 7, 8]);
  expect(editor.history.canRedo).toBe(false);
});

test("a refused edit leaves what there was to redo", () => {
  const { editor, saved, answer, setSeconds } = editing("empty");
  for (const seconds of [7, 8]) setSeconds(seconds);
  editor.undo();
  editor.undo();
  setSeconds(-1);
  answer();
  expect(saved.at(-1).steps.map(({ scenario }) => scenario.seconds)).toEqual([60, 7, 8]);
  expect([editor.scenario.seconds, editor.history.canRedo]).toEqual([60, true]);
});

test("edits made while the server is away are saved, and the last of them goes to the new room", () => {
  const { editor, unanswered, saved, setSeconds } = editing("empty");
  for (let seconds = 1; seconds <= 30; seconds++) setSeconds(seconds);
  expect(unanswered.splice(0)).toHaveLength(1);
  expect(saved.at(-1).steps.at(-1).scenario.seconds).toBe(30);
  editor.resend();
  expect(unanswered).toMatchObject([{ seconds: 30 }]);
});

test("an edit that changes nothing is no step and no restart", () => {
  const { editor, sent, setSeconds } = editing("empty");
  setSeconds(60);
  expect([editor.history.canUndo, sent]).toEqual([false, []]);
});
