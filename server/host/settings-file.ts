import { existsSync, readFileSync } from "node:fs";
import { parse } from "dotenv";
import { type Environment, readSettings, SETTING_NAMES, type Settings, SettingsError } from "./settings.ts";

/** Read from the same file by docker-compose.yml, Docker Compose itself or Node. */
const OTHERS_NAMES = /^(DOMAIN|HTTP_PORT|HTTPS_PORT|COMPOSE_\w+|NODE_\w+)$/;

/** The environment wins over the .env file in the current folder. */
export function settingsOfProcess(): Settings {
  return readSettings({ ...readSettingsFile(".env"), ...process.env });
}

/** The settings in a file of `NAME=value` lines, or none if there is no such file. */
export function readSettingsFile(path: string): Environment {
  if (!existsSync(path)) return {};
  const text = new TextDecoder().decode(readFileSync(path));
  if (text.includes("\0")) throw new SettingsError(`${path} looks like UTF-16. Save it as UTF-8.`);

  const settings: Environment = {};
  // Line by line, because `parse` passes over what it cannot read.
  for (const [index, untrimmed] of text.split(/\r\n?|\n/).entries()) {
    const line = untrimmed.trim();
    if (line === "" || line.startsWith("#")) continue;
    const place = `${path}, line ${index + 1}`;
    const [name, value] = Object.entries(parse(line))[0] ?? [];
    if (!name) throw new SettingsError(`${place}: expected NAME=value.`);
    if (!SETTING_NAMES.includes(name) && !OTHERS_NAMES.test(name)) {
      throw new SettingsError(`${place}: ${name} is not a setting. They are ${SETTING_NAMES.join(", ")}.`);
    }
    if (name in settings && settings[name] !== value)
      throw new SettingsError(`${place}: ${name} is set twice.`);
    settings[name] = value;
  }
  return settings;
}
