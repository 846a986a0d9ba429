/** The commands that replay the extreme fights of a study. */
import { formatQuantity } from '../input/text.js';
import type { Row, Study } from '../study/statistics/results.js';
import { formatSettingsClause, listHighlightedCases } from './cases.js';
import { getTrialNoun } from './metrics.js';
import { formatShellCommand } from './shell.js';

export interface ReplayCommand {
  description: string;
  command: string;
}

function formatReplayCommand(study: Study, row: Row, trial: number): string {
  const settings = Object.entries(row.case).flatMap(([path, value]) => ['--set', `${path}=${value}`]);
  return `${study.replay_command} ${formatShellCommand(['--rule', row.rule, ...settings, '--trial', String(trial)])}`;
}

/** The first side's worst defeat and the longest fight: in the first highlighted case, under the featured rule. */
export function listReplayCommands(study: Study): ReplayCommand[] {
  if (!study.replay_command || study.roster) return [];
  const rule = getFeaturedRule(study);
  const row = listHighlightedCases(study)[0]!.find((candidate) => candidate.rule === rule)!;
  const { worst_defeat: defeat, longest } = row.fight ?? {};
  const scope = `under ${rule}${formatSettingsClause(row.case)}`;
  const commands = [
    defeat && { description: `The worst defeat of ${row.side} ${scope}`, trial: defeat.trial },
    longest && {
      description: `The longest ${getTrialNoun(study)} ${scope} (${formatQuantity(longest.rounds, 'round')})`,
      trial: longest.trial,
    },
  ];
  return commands.flatMap((extreme) =>
    extreme ? { description: extreme.description, command: formatReplayCommand(study, row, extreme.trial) } : [],
  );
}

/** The first rule that has a baseline, which is the one that readers do not know. Otherwise the first rule. */
export function getFeaturedRule({ rules }: Pick<Study, 'rules'>): string {
  return (rules.find(({ baseline }) => baseline !== null) ?? rules[0]!).name;
}
