/** Gives the tests the built-in rules as the build compiled them, as the program has them, unless the build is stale. */
import { globSync, readFileSync, statSync } from 'node:fs';
import { openRulePack } from '../../src/language/rules/pack.js';
import { disk } from '../../src/node/files.js';

const PACK_FILE = 'dist/parts/rules.bin';

function readCurrentPack() {
  const builtAt = statSync(PACK_FILE, { throwIfNoEntry: false })?.mtimeMs ?? 0;
  const inputs = globSync(['src/{input,language}/**/*.*', 'scenarios/rules/*']);
  return inputs.every((file) => statSync(file).mtimeMs <= builtAt) ? readFileSync(PACK_FILE) : undefined;
}

// A setup file runs again for each test file, but `disk` is shared between them.
if (!('hasTestPack' in disk)) Object.assign(disk, openRulePack(readCurrentPack), { hasTestPack: true });
