import { isUtf8 } from "node:buffer";
import { parse, printParseErrorCode, visit } from "jsonc-parser";
import { quote } from "./describe-issue.ts";
import { ScenarioError } from "./scenario-error.ts";
import { SCENARIO_LIMITS } from "./schema.ts";

const OPTIONS = { allowTrailingComma: true };

/** By the parser's name for each error. */
const CAUSES: Record<ReturnType<typeof printParseErrorCode>, string> = {
  InvalidSymbol: 'expected a number, true, false, null, or text in straight double quotes (")',
  InvalidNumberFormat: "expected a number",
  PropertyNameExpected: "expected a field's name in double quotes",
  ValueExpected: "expected a value",
  ColonExpected: "expected a colon",
  CommaExpected: "expected a comma",
  CloseBraceExpected: "expected }",
  CloseBracketExpected: "expected ]",
  EndOfFileExpected: "expected the end of the file",
  InvalidCommentToken: "expected no comment",
  UnexpectedEndOfComment: "expected a comment that ends with */",
  UnexpectedEndOfString: "expected text with a closing quote on the same line",
  UnexpectedEndOfNumber: "expected a number that ends with a digit",
  InvalidUnicode: "expected four hexadecimal digits after \\u",
  InvalidEscapeCharacter: "expected an escape such as \\n after \\",
  InvalidCharacter: "expected text with no tab or control character",
  "<unknown ParseErrorCode>": "expected JSON",
};

/** JSON as people type it: with comments, and a comma after the last entry. */
export function readJson(text: string): unknown {
  if (Buffer.byteLength(text) > SCENARIO_LIMITS.bytes) throw tooLarge();
  if (text.trim() === "") throw new ScenarioError("the file is empty; the smallest scenario is {}");
  checkSyntax(text);
  return parse(text, [], OPTIONS);
}

export function readText(bytes: Uint8Array): string {
  if (bytes.length > SCENARIO_LIMITS.bytes) throw tooLarge();
  if (!isUtf8(bytes)) throw new ScenarioError("the file is not UTF-8 text; save it again as UTF-8");
  return new TextDecoder().decode(bytes);
}

function tooLarge(): ScenarioError {
  return new ScenarioError(`the file is larger than the limit of ${SCENARIO_LIMITS.bytes / 1e6} MB`);
}

/** `parse` alone would go on past an error, follow any depth, and keep the last of two fields of one name. */
function checkSyntax(text: string): void {
  const open: Set<string>[] = [];
  const refuse = (line: number, column: number, cause: string): never => {
    throw new ScenarioError(`line ${line + 1}, column ${column + 1}: ${cause}`);
  };
  const enter = (_offset: number, _length: number, line: number, column: number): void => {
    const depth = open.push(new Set());
    if (depth > SCENARIO_LIMITS.nesting)
      refuse(line, column, `nested deeper than the limit of ${SCENARIO_LIMITS.nesting}`);
  };
  const leave = (): void => void open.pop();
  visit(
    text,
    {
      onObjectBegin: enter,
      onArrayBegin: enter,
      onObjectEnd: leave,
      onArrayEnd: leave,
      onObjectProperty(name, _offset, _length, line, column) {
        // `parse` would make this the object's prototype, where no check of its fields would see it.
        if (name === "__proto__") refuse(line, column, "__proto__: unknown field");
        if (open.at(-1)?.has(name)) refuse(line, column, `the field ${quote(name)} is given twice`);
        open.at(-1)?.add(name);
      },
      onError(code, offset, length, line, column) {
        const found = length === 0 ? "the end of the file" : quote(text.slice(offset, offset + length));
        refuse(line, column, `${CAUSES[printParseErrorCode(code)]}, and found ${found}`);
      },
    },
    OPTIONS,
  );
}
