/** The page's own advice for errors whose usual advice is for the command line. */
import type { ErrorDetails } from '../input/errors.js';

/** Advice without a match, such as "Did you mean", suits the page too. */
const COMMAND_LINE_ADVICE = /(?:^|\s)--[a-z]|"houserule [a-z]/;
const OPEN_A_CREATURE = 'Open a creature in the form to see the stats that each rule reads.';
const STATE_THE_AC_SCALE =
  'To state the scale, add a line such as "AC scale: ascending-10" above the creatures. The scales are descending, ascending-10 and ascending-11.';

const FIXES_BY_CODE = new Map(
  Object.entries({
    'no-default-range': 'Type a range in the box after it, such as 0..10.',
    'missing-values': 'Type its values in the box after it, such as 0..10.',
    'vary-length': 'Type the values in the box after it, such as 1..10.',
    'missing-target': 'Type a target.',
    'no-baseline': 'Tick a second rule. The first in the list is the baseline.',
    'unequal-ranges': 'For different values, use Optimize with a target.',
    'too-many-outcomes': 'Simulate it: a million trials give each rate to within 0.1 of a percentage point.',
    'no-matching-fight': 'Press "Another fight" to search further, or change the study.',
    'unknown-creature': 'Describe it under "creatures", or search under a side in the form for the built-in ones.',
    'not-a-scenario': 'Drop it on this page as a file, and it joins the study as a rule.',
    'missing-header': 'One row must name the columns: "Name", and stats such as "AC" and "HP".',
    'rule-without-game': 'Describe your own creatures, or start from its example under "Tick other rules".',
    'unused-sweep': OPEN_A_CREATURE,
    'unknown-column': OPEN_A_CREATURE,
    'ambiguous-ac': STATE_THE_AC_SCALE,
    'inferred-ac-scale': STATE_THE_AC_SCALE,
  }),
);

/** Without an entry for `code`, the sentences of `fix` that name a flag or a command are left out. */
export function getFix({ code, fix = '' }: ErrorDetails): string {
  if (!COMMAND_LINE_ADVICE.test(fix)) return fix;
  const sentences = fix.split(/(?<=\.) (?=["A-Z])/).filter((sentence) => !COMMAND_LINE_ADVICE.test(sentence));
  return FIXES_BY_CODE.get(code) ?? sentences.join(' ');
}
