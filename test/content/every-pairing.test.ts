/** A sample. checks/every-pairing.test.ts pairs every built-in creature with every built-in rule. */
import { expect, test } from 'vitest';
import { expectBothSidesToAttack } from './support.js';

test.each(['dnd5e', 'dnd35', 'bx', 'thac0', 'acsx'])('a cat attacks and is attacked under %s', (rule) =>
  expectBothSidesToAttack(rule, 'cat'),
);

test('the assertion fails for a creature that makes no attack', async () => {
  const idle = { hp: 10, ac: 10, attacks: [{ to_hit: 5, damage: 3, when: 'round > 2' }] };
  await expect(expectBothSidesToAttack('dnd5e', idle)).rejects.toThrow("expected [ 'second' ]");
});
