/** The entry point of the playground's Web Workers. */
import { expose } from 'comlink';
import rulePack from '#generated/rule-pack';
import { openRulePack } from '../src/language/rules/pack.js';
import { workerApi } from '../src/playground/worker/api.js';
import { memorySources } from '../src/playground/worker/sources.js';

const precompiledRules = openRulePack(() => Uint8Array.fromBase64(rulePack));
Object.assign(memorySources, precompiledRules);
expose(workerApi);
