/** Checks that a name which a rule uses is declared. */
import { throwInputError } from '../../input/errors.js';
import { suggestName } from '../../input/suggest.js';
import { type Leaf, toName } from '../../input/tree.js';

export function requireDeclaredName(written: Leaf, kind: string, ...declared: ReadonlyMap<string, unknown>[]): string {
  const name = toName(written.text);
  if (!declared.some((names) => names.has(name)))
    throwInputError({
      code: 'unknown-name',
      parameters: { name, kind },
      at: written.at,
      cause: `There is no ${kind} called "${written.text}".`,
      fix: suggestName(
        name,
        declared.flatMap((names) => [...names.keys()]),
      ),
    });
  return name;
}
