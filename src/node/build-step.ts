/** Computes from the built-in files, once, what the program and the playground would compute at each start. */
import { mkdirSync, writeFileSync } from 'node:fs';
import { packRules } from '../language/rules/pack.js';
import { formatJson } from '../report/json.js';
import { buildCatalogue } from '../study/authoring/catalogue.js';
import { hashRuleContent } from '../study/run/fingerprint.js';
import { jsonSchema } from './authoring.js';
import { disk, readRuleTexts } from './files.js';

function writePackageFile(path: string, content: string | Uint8Array): void {
  const file = new URL(path, import.meta.resolve('#package'));
  mkdirSync(new URL('.', file), { recursive: true });
  writeFileSync(file, content);
}

const schemas = { scenario: jsonSchema('scenario'), rule: jsonSchema('rule') };
const rulePack = packRules(disk, hashRuleContent);

// `init` points editors at the schemas.
for (const [kind, schema] of Object.entries(schemas)) writePackageFile(`dist/schemas/${kind}.json`, formatJson(schema));
writePackageFile('dist/parts/rules.bin', rulePack);
writePackageFile('dist/parts/rules.txt', readRuleTexts());

// The playground imports these. Their types are in src/playground/generated.
const modules = { schemas, catalogue: buildCatalogue(disk), 'rule-pack': rulePack.toBase64() };
for (const [name, value] of Object.entries(modules))
  writePackageFile(`.generated/${name}.js`, `export default ${JSON.stringify(value)};\n`);
