import { isUtf8 } from "node:buffer";
import { ScenarioError } from "./scenario-error.ts";
import { SCENARIO_LIMITS } from "./schema.ts";

/** A bracket, or a string with the colon that makes it a field's name. A string left open runs to the end. */
const TOKEN = /[[\]{}]|("[^"]*"?)(\s*:)?/g;

/** `JSON.parse`, with limits, line numbers, and no field given twice. */
export function readJson(text: string): unknown {
  if (Buffer.byteLength(text) > SCENARIO_LIMITS.bytes) throw tooLarge();
  if (text.trim() === "") throw new ScenarioError("the file is empty; the smallest scenario is {}");
  // With its escapes blanked, every quote in the text opens or closes a string.
  const plain = text.replace(/\\[\\"]/g, "__");
  checkStructure(plain);
  try {
    return JSON.parse(text);
  } catch (error) {
    throw new ScenarioError(`not valid JSON: ${describeSyntax(plain, (error as SyntaxError).message)}`);
  }
}

export function readText(bytes: Uint8Array): string {
  if (bytes.length > SCENARIO_LIMITS.bytes) throw tooLarge();
  if (!isUtf8(bytes)) throw new ScenarioError("the file is not UTF-8 text; save it again as UTF-8");
  return new TextDecoder().decode(bytes);
}

function tooLarge(): ScenarioError {
  return new ScenarioError(`the file is larger than the limit of ${SCENARIO_LIMITS.bytes / 1e6} MB`);
}

/** `JSON.parse` would follow any depth, and would silently keep the last of two fields of one name. */
function checkStructure(text: string): void {
  const open: Set<string>[] = [];
  for (const { 0: token, 1: name, 2: colon, index } of text.matchAll(TOKEN)) {
    if (token === "[" || token === "{") open.push(new Set());
    else if (token === "]" || token === "}") open.pop();
    if (open.length > SCENARIO_LIMITS.nesting) {
      throw new ScenarioError(
        `${placeOf(text, index)}: nested deeper than the limit of ${SCENARIO_LIMITS.nesting}`,
      );
    }
    if (!colon) continue;
    if (open.at(-1)?.has(name)) {
      throw new ScenarioError(`${placeOf(text, index)}: the field ${name.slice(0, 40)} is given twice`);
    }
    open.at(-1)?.add(name);
  }
}

/** What people type that JSON forbids. Each is looked for with the strings emptied. */
const SLIPS: readonly [RegExp, string][] = [
  [/\/\/|\/\*|#/, "JSON has no comments"],
  [/```/, "remove the Markdown fence round the JSON"],
  [/NaN|Infinity/, "a number must be finite"],
  [/['‘’“”]/, 'JSON takes only straight double quotes (")'],
  [/,\s*[\]}]/, "JSON allows no comma after the last entry"],
  [/[^\S \t\r\n]/, "there is an unusual space or a byte order mark here; retype it"],
];

function describeSyntax(text: string, message: string): string {
  const bare = text.replace(TOKEN, (token, name) => (name ? '"'.repeat(token.length) : token));
  for (const [slip, cause] of SLIPS) {
    const index = bare.search(slip);
    if (index >= 0) return `${placeOf(text, index)}: ${cause}`;
  }
  return message
    .replace(/(?: in JSON)? at position (\d+).*/, (_, index) => ` at ${placeOf(text, Number(index))}`)
    .replace(/[\s\p{Cc}]+/gu, " ");
}

function placeOf(text: string, index: number): string {
  const lines = text.slice(0, index).split(/\r\n?|\n/);
  return `line ${lines.length}, column ${lines[lines.length - 1].length + 1}`;
}
