import { expect, test } from 'vitest';
import { simulateScenario, writeTempFile } from '../test/support/scenarios.js';
import { FOES } from '../test/support/sheets.js';

test('with no rule named, one bad creature does not cost the rules that suit the rest', async () => {
  const { rules, roster } = await simulateScenario({ roster: writeTempFile(FOES, 'foes.csv') }, { trials: 20 });
  expect(rules.map(({ name }) => name)).toContain('dnd5e');
  expect(roster?.creatures).not.toContain('Smudge');
});
