import { z } from "zod";

const TYPE_NAMES: Record<string, string> = {
  number: "a number",
  int: "a whole number",
  boolean: "true or false",
  object: "an object",
  array: "a list",
  string: "text",
};
const MAX_QUOTE_LENGTH = 40;
/** Such as a no-break space or a byte order mark, which would otherwise be quoted as nothing. */
const INVISIBLE = /\p{C}|[^\S ]/gu;

/** Checks a value against a schema, and words its first fault as "field: cause". */
export function check<Output>(
  schema: z.ZodType<Output>,
  value: unknown,
): { data: Output } | { problem: string } {
  const result = schema.safeParse(value, { error: causeOf });
  if (result.success) return { data: result.data };
  // A misspelt field is also a missing one, and the spelling is the cause.
  const { issues } = result.error;
  const issue = issues.find(({ code }) => code === "unrecognized_keys") ?? issues[0];
  const path = issue.code === "unrecognized_keys" ? [...issue.path, shorten(issue.keys[0])] : issue.path;
  return { problem: `${z.core.toDotPath(path) || "the top level"}: ${issue.message}` };
}

function causeOf(issue: z.core.$ZodRawIssue): string | undefined {
  const found = describeInput(issue.input);
  switch (issue.code) {
    case "invalid_type":
      return `must be ${TYPE_NAMES[issue.expected] ?? issue.expected}, ${found}`;
    case "invalid_value":
      return `must be one of ${issue.values.map(quote).join(", ")}, ${found}`;
    case "too_small":
      return `must be at least ${issue.minimum}, ${found}`;
    case "too_big":
      return `must be at most ${issue.maximum}, ${found}`;
    case "unrecognized_keys":
      return `unknown field; the fields here are ${Object.keys((issue.inst as z.ZodObject).shape).join(", ")}`;
    default:
      return undefined;
  }
}

/** A form's cleared field is sent as null. */
function describeInput(input: unknown): string {
  if (input === undefined) return "and is missing";
  return input === null ? "and is empty" : `not ${quote(input)}`;
}

export function quote(value: unknown): string {
  if (typeof value === "string") return JSON.stringify(shorten(value)).replace(INVISIBLE, escapeOf);
  if (typeof value !== "object" || value === null) return String(value);
  return Array.isArray(value) ? "a list" : "an object";
}

function escapeOf(character: string): string {
  return `\\u${character.codePointAt(0)?.toString(16).padStart(4, "0")}`;
}

function shorten(text: string): string {
  return text.length > MAX_QUOTE_LENGTH ? `${text.slice(0, MAX_QUOTE_LENGTH)}…` : text;
}
