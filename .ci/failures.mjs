// Prints the tests that failed in a Vitest JSON report, each with the start of its error.
import { readFileSync } from "node:fs";

const LINES_OF_ERROR = 12;

const { testResults } = JSON.parse(readFileSync(process.argv[2], "utf8"));
for (const { name, assertionResults } of testResults) {
  for (const { status, fullName, failureMessages } of assertionResults) {
    if (status !== "failed") continue;
    console.log(`FAILED: ${name}: ${fullName}`);
    console.log(failureMessages.join("\n").split("\n").slice(0, LINES_OF_ERROR).join("\n"));
  }
}
