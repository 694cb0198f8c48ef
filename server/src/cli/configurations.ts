import { existsSync, readFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import {
  type Configuration,
  CONFIGURATION_FILE,
  merged,
  readConfigurationFile,
} from "../features/configuration";
import { ConfigurationError } from "./failure";

function nearestConfiguration(folder: string): Configuration {
  const path = join(folder, CONFIGURATION_FILE);
  if (!existsSync(path)) return dirname(folder) === folder ? {} : nearestConfiguration(dirname(folder));
  const { configuration, errors } = readConfigurationFile(readFileSync(path, "utf8"));
  if (errors.length > 0) throw new ConfigurationError(`${path} cannot be used. ${errors.join(" ")}`);
  return configuration;
}

/** The nearest configuration file above a file, overridden by flags. Standard input counts as in the current folder. */
export function configurationFor(
  path: string,
  flags: Configuration & { settings?: Configuration },
): Configuration {
  const { preset, rules, variant, pieceLetters, formatStyle } = flags;
  const given = Object.entries({ preset, rules, variant, pieceLetters, formatStyle }).filter(
    ([, value]) => value !== undefined,
  );
  return [
    flags.settings ?? {},
    nearestConfiguration(dirname(resolve(path))),
    Object.fromEntries(given),
  ].reduce(merged);
}
