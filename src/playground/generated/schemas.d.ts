import type { Schema } from '../editor/completion.js';

declare const schemas: Record<'scenario' | 'rule', Schema>;
export default schemas;
