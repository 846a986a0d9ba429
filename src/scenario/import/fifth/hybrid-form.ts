/** A lycanthrope's block that is printed for its hybrid form alone. That form has its best AC and attacks. */
import type { Block, Entry } from './block.js';
import { createPattern, normalizeProse } from './templates.js';

const FORMS = '[a-z -]{1,40}';
const SHAPECHANGER = createPattern(
  `@ can use its action to polymorph into an? ${FORMS}-humanoid hybrid or into an? ${FORMS}, or back into its true form, which is humanoid. its statistics, other than its (?:size|ac|size and ac), are the same in each form. any equipment it is wearing or carrying isn't transformed. it reverts to its true form if it dies`,
);
const MULTIATTACK_REWRITES: [RegExp, string][] = [
  [
    /^in \w+ form, (.{1,80})\. in humanoid form, (.{1,80})\. in hybrid form, it can attack like a \w+ or a humanoid$/,
    '$1. or $2',
  ],
  [/^in humanoid form, (.{1,80})\. in hybrid form, it can attack like a humanoid or make /, '$1. or it makes '],
  [/: \w+ with its \w+ \(humanoid form\) or (.{1,80}) \(hybrid form\)$/, ': $1'],
];

/** The block's entries, without what concerns only its other forms. */
export function resolveHybridForm({ name, entries }: Block): Entry[] {
  if (!/\bhybrid\b/i.test(name)) return entries;
  return entries.flatMap((entry) => {
    const text = normalizeProse(entry.text);
    if (SHAPECHANGER.test(text)) return [];
    const [pattern, replacement] = MULTIATTACK_REWRITES.find(([each]) => each.test(text)) ?? [];
    return {
      ...entry,
      name: entry.name.replace(/ ?\((?:\w{1,12} or )?hybrid form only\)/i, ''),
      text: pattern ? text.replace(pattern, replacement!) : entry.text,
    };
  });
}
