import { z } from "zod";

/** A mistake in the settings, in words for whoever wrote them. */
export class SettingsError extends Error {}

function whole(least: number, most: number): z.ZodType<number, string> {
  const error = `must be a whole number from ${least} to ${most}`;
  return z
    .string()
    .regex(/^\d+$/, error)
    .transform(Number)
    .refine((value) => value >= least && value <= most, error);
}

const port = whole(0, 65_535);
const limit = whole(1, 1_000_000);
const toggle = z.stringbool("must be on or off");
const LOG_LEVELS = ["debug", "info", "warn", "error", "silent"] as const;

/** Every setting, by its name in the environment. docs/hosting.md says what each one does. */
const settingsSchema = z.object({
  PORT: port.default(2567),
  BIND_ADDRESS: z.union([z.ipv4(), z.ipv6()], "must be an IP address, such as 127.0.0.1").optional(),
  METRICS_PORT: port.optional(),
  LOG_LEVEL: z
    .string()
    .toLowerCase()
    .pipe(z.enum(LOG_LEVELS, `must be one of ${LOG_LEVELS.join(", ")}`))
    .default("info"),
  DRAIN_SECONDS: whole(0, 600).default(600),
  LAB: toggle.default(true),

  RECORDINGS: toggle.default(true),
  // Only a shell expands these. From a file they would make a folder named "~" or "$HOME".
  DATA_DIR: z
    .string()
    .regex(/^(?![~$%])/, "must be a path written out, with no ~ or variable at its start")
    .default("data"),
  MAX_RECORDINGS_MB: limit.default(1000),
  MAX_RECORDING_DAYS: whole(1, 36_500).default(14),

  CAPACITY: limit.default(32),
  MAX_BUSY_PERCENT: whole(1, 100).default(80),
  MAX_LABS: limit.default(4),
  MAX_SPECTATORS: whole(0, 1_000_000).default(600),
  MAX_ROOMS_PER_ADDRESS: limit.default(10),
  MAX_CONNECTIONS_PER_ADDRESS: limit.default(128),
  MAX_JOINS_PER_MINUTE: limit.default(300),
  MAX_REQUESTS_PER_MINUTE: limit.default(6000),

  TRUSTED_PROXIES: whole(0, 8).default(0),
  OUTER_PROXIES: whole(0, 8).default(0),
  REDIS_URL: z
    .url({ protocol: /^rediss?$/, hostname: /./, error: "must look like redis://host:6379" })
    .optional(),
  PROCESS_NAME: z
    .string()
    .regex(/^[a-z0-9-]{1,40}$/, "must be up to 40 small letters, digits and dashes")
    .optional(),
});

export type Settings = z.infer<typeof settingsSchema>;
export type Environment = Record<string, string | undefined>;

export const SETTING_NAMES: string[] = Object.keys(settingsSchema.shape);

/** An empty value means the default. Throws a `SettingsError` that names every bad setting. */
export function readSettings(environment: Environment): Settings {
  const given = Object.fromEntries(
    SETTING_NAMES.map((name) => [name, environment[name]?.trim() || undefined]),
  );
  const { data: settings, error } = settingsSchema.safeParse(given);
  if (error) {
    const mistakes = error.issues.map(({ path, message }) => {
      const name = String(path[0]);
      // The address of Redis may hold a password.
      return name === "REDIS_URL"
        ? `${name} ${message}.`
        : `${name} ${message}, not ${JSON.stringify(given[name])}.`;
    });
    throw new SettingsError([...new Set(mistakes)].join("\n"));
  }
  if (settings.REDIS_URL && !settings.PROCESS_NAME) {
    throw new SettingsError(
      "PROCESS_NAME must be set with REDIS_URL, so that the proxy can find this process.",
    );
  }
  if (settings.PORT !== 0 && settings.METRICS_PORT === settings.PORT) {
    throw new SettingsError("METRICS_PORT must differ from PORT, so that the metrics are not public.");
  }
  return settings;
}
