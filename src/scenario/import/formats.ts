/** The one message for input in a format that no reader supports. */
import type { ErrorDetails, SourceLocation } from '../../input/errors.js';

const SUPPORTED_FORMATS =
  'These formats are read: 5e stat blocks (text, Markdown, Homebrewery, GM Binder, Obsidian Fantasy Statblocks); ' +
  '5e JSON from 5etools, Open5e and the 5e-bits API; Foundry VTT dnd5e 3 to 6; 3.5 SRD stat blocks; ' +
  'old-school blocks (B/X, Old-School Essentials, Basic Fantasy); ' +
  'and CSV or xlsx with a header of "Name" and stats such as "AC" and "HP".';

export function describeUnknownFormat(at: SourceLocation, cause: string): ErrorDetails {
  return { code: 'unknown-format', at, cause, fix: SUPPORTED_FORMATS };
}

/** Games whose blocks have labels in common with a supported format. */
const OTHER_GAMES: [game: string, signature: RegExp][] = [
  ['Pathfinder first edition', /\bCM[BD]\W{0,4}\d/],
  ['Pathfinder second edition', /\bAC\W{1,4}\d{1,2}[^\n]{0,60}?[;,]\W{1,3}Fort\W{1,4}\d[^\n]{0,30}\bRef\b/],
  ['fourth edition', /\bFortitude\W{1,3}\d{2}\W{1,4}Reflex\W{1,3}\d{2}/],
];

export function findOtherGame(text: string): string | undefined {
  return OTHER_GAMES.find(([, signature]) => signature.test(text))?.[0];
}
