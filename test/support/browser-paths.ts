/** Finds the browsers for the tests that need them: the `CHROMIUM` or `FIREFOX` setting, or else the first on the PATH. */
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

export function findBrowser(setting: string, names: readonly string[]): string | undefined {
  const onPath = (process.env.PATH ?? '').split(delimiter).flatMap((folder) => names.map((name) => join(folder, name)));
  const found = process.env[setting] || onPath.find((path) => existsSync(path));
  if (!found && process.env.WAYFAST_REQUIRE_ALL) {
    throw new Error(`${names[0]} is missing, and WAYFAST_REQUIRE_ALL forbids skipping the tests that drive it.`);
  }
  return found;
}
