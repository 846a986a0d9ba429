/** The built-in rules and creatures, as the playground lists them. */
import type { Sources } from '../../input/sources.js';
import { RuleLoader } from '../../language/rules/loader.js';
import { type CreatureSummary, listCreatureSummaries } from './creature-guide.js';
import { listRuleSummaries, type RuleSummary } from './rule-guide.js';

export interface Catalogue {
  /** Those that can run the built-in creatures. */
  rules: (RuleSummary & { game: string | undefined })[];
  /** The others, which need creatures of their own. */
  otherRules: RuleSummary[];
  creatures: CreatureSummary[];
}

export function buildCatalogue(sources: Sources): Catalogue {
  const ruleLoader = new RuleLoader(sources);
  const games = ruleLoader.listDefaultNames().map(({ value }) => value);
  const isHouseRule = (name: string): boolean => ruleLoader.loadBuiltInRule(name).parent?.parent != null;
  const summaries = listRuleSummaries(ruleLoader).map((summary) => {
    const { lineage } = ruleLoader.loadBuiltInRule(summary.name);
    // The game that it extends through any number of house rules.
    const game = games.filter((name) => lineage.includes(name)).find((name) => !isHouseRule(name));
    return { ...summary, game };
  });
  return {
    rules: summaries.filter(({ game }) => game),
    otherRules: summaries.filter(({ game }) => !game),
    creatures: listCreatureSummaries(sources),
  };
}
