/** The studies that the playground starts from, and the summary by which any study is listed. */
import { parseDocument } from 'yaml';
import type { Label, Workspace } from './workspace.js';

export interface StudySummary {
  title: string;
  /** The comment at the start of its scenario, or else who fights. */
  description: string;
  rules: string[];
  labels: Label[];
}

interface ScenarioFields {
  title?: string;
  sides?: object;
  rules?: string | (string | { use?: string; name?: string } | null)[];
}

const EXAMPLE_TEXTS = import.meta.glob<string>('../../scenarios/*.yaml', {
  query: '?raw',
  import: 'default',
  eager: true,
});

/** Its creatures are built in, so every rule can run them. */
export const OPENING_SCENARIO = `title: How often does the house cat win?
rules:
  - dnd35
  - accuracy-impact
  - use: accuracy-impact
    options: { ties: miss }
sides:
  cat: [cat]
  commoner: [commoner]
`;

export const NEW_SCENARIO = `rules:
  - dnd5e
sides:
  knight: [knight]
  ogre: [ogre]
`;

/** By rule, for the built-in rules that cannot run the built-in creatures. */
export const STARTER_SCENARIOS: Record<string, string> = {
  'sorted-pairs': `# Three dice against two, compared highest to highest. Hit points are armies.
title: How many armies take a territory that ten hold?
rules: [sorted-pairs]
creatures:
  attacker: { hp: 10, attacks: [{ name: assault }] }
  defender: { hp: 10 }
sides:
  attacker: [attacker]
  defender: [defender]
sweep:
  attacker.hp: 6..16
trials: 100000
`,
  'wild-die': `# A game with exploding trait dice, and wounds in place of hit points.
title: Can a hero beat three thugs?
rules: [wild-die]
creatures:
  hero: { wild: true, fighting: d8, vigor: d8, attacks: [{ name: sword, damage: d8+d6 }] }
  thug: { fighting: d6, attacks: [{ name: club, damage: 2d6 }] }
sides:
  hero: [hero]
  thugs: [3 thugs]
trials: 100000
`,
};

/** The text may be half typed, so this reads what it can. */
function readScenarioFields(scenario: string): ScenarioFields {
  try {
    return Object(parseDocument(scenario, { schema: 'failsafe', logLevel: 'silent' }).toJS());
  } catch {
    return {};
  }
}

export function summarizeScenario(scenario: string): StudySummary {
  const { title, rules, sides } = readScenarioFields(scenario);
  const sideNames = Object.keys(sides ?? {});
  const entries = [rules ?? []].flat().map((entry) => (typeof entry === 'string' ? { use: entry } : (entry ?? {})));
  const matchup = sideNames.join(' against ');
  return {
    title: (typeof title === 'string' && title) || matchup || 'Untitled study',
    description: /^(#.*\n)*/.exec(scenario)![0].replace(/^# ?/gm, '') || (title ? matchup : ''),
    rules: [...new Set(entries.map(({ use }) => String(use ?? '')))],
    labels: [
      `title:${title}`,
      ...sideNames.map((name): Label => `side:${name}`),
      ...entries.flatMap(({ name }): Label[] => (name ? [`rule:${name}`] : [])),
    ],
  };
}

export function listExampleScenarios(): string[] {
  return [
    ...new Set([
      EXAMPLE_TEXTS['../../scenarios/house-cat.yaml']!,
      ...Object.values({ ...EXAMPLE_TEXTS, ...STARTER_SCENARIOS }),
    ]),
  ];
}

/** A study that still has an example's title was started from it, and the names that they share are not the user's. */
export function attachExampleLabels(workspace: Workspace): Workspace {
  const { title } = summarizeScenario(workspace.scenario);
  const exampleLabels = [OPENING_SCENARIO, ...listExampleScenarios()]
    .filter((scenario) => scenario.includes(title))
    .map(summarizeScenario)
    .flatMap((example) => (example.title === title ? example.labels : []));
  return { ...workspace, exampleLabels };
}
