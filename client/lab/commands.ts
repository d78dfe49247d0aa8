import type { LabCommands } from "@nexusfall/shared/protocol/lab";

/** Sends a command to the Lab's room. */
export type SendCommand = <Name extends keyof LabCommands>(name: Name, payload?: LabCommands[Name]) => void;
