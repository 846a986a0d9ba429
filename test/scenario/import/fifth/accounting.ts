/** Tests that no text of a 5e block can be lost, by adding a rule to each entry in turn. */
import { getAttackName } from '../../../../src/scenario/import/fifth/attack.js';
import type { Block } from '../../../../src/scenario/import/fifth/block.js';
import { convertBlock } from '../../../../src/scenario/import/fifth/sheet.js';
import { isSpellcasting } from '../../../../src/scenario/import/fifth/spells.js';
import { getBaseName } from '../../../../src/scenario/import/fifth/words.js';

const ADDED_RULES = [
  'Any creature that strikes it takes 10 (3d6) fire damage.',
  'The target takes 5 acid damage.',
  'It then has advantage on its next attack roll.',
  'The target must succeed on a DC 30 Charisma saving throw or be banished.',
];

/** Each entry and added rule for which `not_modelled` neither names the entry nor says that it does more. */
export function listLostRules(block: Block): string[] {
  return block.entries.flatMap((entry) =>
    ADDED_RULES.flatMap((rule) => {
      const changed = { ...entry, text: `${entry.text.replace(/\.?\s*$/, '.')} ${rule}` };
      const { sheet } = convertBlock(
        { ...block, entries: block.entries.map((one) => (one === entry ? changed : one)) },
        { file: '' },
      );
      // The text after the last option of "Breath Weapons" belongs to that option.
      const option = /^breath weapons/i.test(entry.name) && entry.text.match(/\w+ Breath(?=\.)/g)?.at(-1);
      const names = [getBaseName(option || entry.name), getAttackName(entry.name), `${entry.section} actions`];
      if (isSpellcasting(entry)) names.push('spells');
      const isNamed = ((sheet.not_modelled ?? []) as string[]).some((item) =>
        names.some(
          (name) => item === name || item === `legendary actions: ${name}` || item.startsWith(`${name}: other`),
        ),
      );
      return isNamed ? [] : `${block.name}, ${entry.name}: ${rule}`;
    }),
  );
}
