/** The form of a rule file. Nearly everything is optional, because a variant states only what differs. */
import { z } from 'zod';
import type { Located } from '../../input/tree.js';
import { createStrictObject, formatSchema, scalarSchema } from '../../input/validate.js';
import { AIMS, CLOCKS, EVENTS, REFILLS, STAT_TYPES } from './rule.js';
import {
  costKey,
  defineEffectsKey,
  defineEnumKey,
  defineFlagKey,
  defineFormulaKey,
  defineRecordKey,
  defineTextKey,
  type EffectEntry,
  entryKeys,
  listEntryKeys,
} from './schema-parts.js';

const option = createStrictObject({
  ...entryKeys,
  choices: z
    .union([z.array(scalarSchema).min(1, 'List at least one choice.'), z.record(z.string(), scalarSchema)])
    .optional()
    .describe('The words that may be chosen, or words and the values that they stand for. The first is the default.'),
  default: defineFormulaKey(
    'Its value unless a scenario says otherwise: true, false, a number, dice or one of the choices.',
  ),
});

const requirement = createStrictObject({
  that: scalarSchema.describe('The test that the sheet must pass.'),
  missing: z.string().describe('The stat that a sheet which fails is said to lack.'),
  fix: z.string().describe('What to tell the author of that sheet.'),
}).optional();

const attackStatValues = z.record(z.string(), z.union([scalarSchema, z.array(z.string())]));

const stat = createStrictObject({
  ...entryKeys,
  type: defineEnumKey(STAT_TYPES, 'What a sheet may give: a number by default. "words" is a list.'),
  choices: z.array(z.string()).optional().describe('The words that a sheet may give.'),
  default: z
    .union([scalarSchema, z.array(z.string())])
    .optional()
    .describe('Its value when the sheet does not give it.'),
  formula: defineFormulaKey(
    'How it is derived from other stats. Its own name means the formula that this one replaces.',
  ),
  min: defineFormulaKey('The least that a sheet may give.'),
  max: defineFormulaKey('The most that a sheet may give.'),
  whole: defineFlagKey('A sheet must give a whole number.'),
  absolute: defineFlagKey('It is a whole figure, as an AC is, and not a bonus. A value such as +2 is refused.'),
  best: defineFlagKey('A sheet may say "best": the whole number from min to max that deals the most damage.'),
  show: defineFlagKey('False keeps it out of reports.'),
  instead_of: defineTextKey(
    "Another game's stat that this one replaces. A sheet that overrides only that one is refused.",
  ),
  attacks: defineRecordKey(
    attackStatValues,
    'For a list of words: the attack that each word adds to a sheet that lists it. An empty one adds none.',
  ),
  attack_defaults: attackStatValues.optional().describe('The stats that all of "attacks" start from.'),
  after_slash: defineTextKey('The stat that takes the 76 of 18/76.'),
  require: requirement.describe('Refuses a sheet that gives neither this stat nor enough to derive it.'),
  require_unnamed: requirement.describe('The same, but only when no rule was named and this one is tried by default.'),
  require_set: createStrictObject({
    that: scalarSchema.describe("The test. The stat's own name is the new value, and all else is as the sheet has it."),
    fix: z.string().describe('What to tell whoever set it.'),
  })
    .optional()
    .describe('Refuses a value from --set or a sweep.'),
});

const track = createStrictObject({
  ...entryKeys,
  start: defineFormulaKey('What it starts at: by default the stat of the same name, or 0.'),
  min: defineFormulaKey('The least that it can hold.'),
  max: defineFormulaKey('The most that it can hold. "full" is what it started at.'),
  ceiling: defineFormulaKey('It cannot rise above this. Unlike "max", it may change in a fight.'),
  out_when: defineTextKey('When its owner is out of the fight, such as "hp <= 0".'),
  ending: defineTextKey('What reports call that ending, such as "killed".'),
  refill: defineEnumKey(REFILLS, 'When it returns to its start.'),
  shared: defineFlagKey('It has one value for the whole side.'),
  show: defineFlagKey('False keeps it out of replays and of the resources that reports list.'),
});

const condition = createStrictObject({
  ...entryKeys,
  changes: defineRecordKey(scalarSchema, 'New formulas for stats while it lasts, such as "ac: ac - 2".'),
  ends: defineEnumKey(CLOCKS, 'The moment that counts it down. Without this it lasts until it is lifted.'),
  loses_turn: defineFlagKey('Its bearer cannot act.'),
  out: defineTextKey('Its bearer cannot fight on. The text names the ending, such as "knocked out".'),
  ends_with_source: defineFlagKey('It is lifted when whoever gave it falls.'),
  save_ends: defineFormulaKey(
    'A test at the end of each turn of its bearer, which lifts it. The target is its source.',
  ),
  linked_to: defineTextKey(
    'Another condition, such as concentrating. This one is lifted when its source loses that one.',
  ),
  stacks: defineFlagKey('The values that it is given with add up. Otherwise the higher stands.'),
  show: defineFlagKey('False keeps it out of replays.'),
  on_end: defineEffectsKey('What happens when it ends or its bearer falls. The target is its source.'),
});

const result = createStrictObject({
  ...listEntryKeys,
  name: z.string().describe('Its name in reports. The name of an inherited result changes that result.'),
  when: defineFormulaKey('The test for this result, such as "total >= target.ac". The last result needs none.'),
  hit: defineFlagKey('Whether it counts towards the hit rate.'),
  damage: defineFormulaKey('Damage to the target, such as "attack.damage + 1d6".'),
  effects: defineEffectsKey('What else follows from this result.'),
});

const move = createStrictObject({
  ...entryKeys,
  like: defineTextKey('Another move to start from.'),
  show: defineFlagKey('False keeps its name out of replays, which still show its rolls and changes.'),
  provokes: createStrictObject({
    when: defineFormulaKey('When it provokes. Always, by default.'),
    move: defineTextKey('The move that the target makes: "attack" by default.'),
    cancels: defineFlagKey('A hit by the target ends this move, with the result "cancelled".'),
  })
    .optional()
    .describe('Lets the target strike first.'),
  rolls: defineRecordKey(
    scalarSchema,
    'Named rolls, such as "natural: d20". Each is made once, when it is first needed.',
  ),
  results: z.array(result).optional().describe('The first result whose "when" holds is chosen.'),
  effects: defineEffectsKey('What follows every result.'),
});

const damageStep = createStrictObject({
  ...listEntryKeys,
  name: z.string().describe('The name of an inherited step changes that step.'),
  when: defineFormulaKey('When the step applies. Always, by default.'),
  amount: defineFormulaKey('The new amount of damage, such as "amount - target.armor".'),
  cost: costKey,
  into: defineTextKey('The track that the damage drains.'),
  effects: defineEffectsKey('What else happens at this step.'),
});

const trigger = createStrictObject({
  ...entryKeys,
  on: defineEnumKey(EVENTS, 'The event that triggers it.'),
  each: defineEnumKey(
    ['creature', 'attack', 'side'],
    'Tried for each creature (the default), each attack, or once a side.',
  ),
  of: defineTextKey('A condition: it fires only for a bearer, and its target is the source.'),
  move: defineTextKey('With "attacked", the move whose named rolls it reads: "attack" by default.'),
  repeats: defineFlagKey('It fires again while its "when" holds.'),
  cost: costKey,
  when: defineFormulaKey('A test that must also hold.'),
  effects: defineEffectsKey('What happens.'),
});

const action = createStrictObject({
  ...listEntryKeys,
  when: defineFormulaKey('When it is taken. It is tested once the target is chosen.'),
  cost: costKey,
  takes_turn: defineFormulaKey(
    'Whether it is the main action, in place of the attack routine. By default it is, unless it has a cost.',
  ),
  extra_action: defineFlagKey('It gives the main action back.'),
  where: defineFormulaKey('A test that the target must pass.'),
  lowest: defineFormulaKey('The target is the creature for which this is lowest.'),
  highest: defineFormulaKey('The target is the creature for which this is highest.'),
  move: defineTextKey('The move that is made.'),
  target: defineEnumKey(AIMS, 'Whom it is aimed at: a foe by default.'),
  of: defineTextKey('The condition whose source or bearer is the target.'),
  each: z.literal('attack').optional().describe("Tries it for each of the creature's attacks."),
});

const tactic = createStrictObject({
  ...listEntryKeys,
  when: defineFormulaKey('When this move is chosen. Always, by default.'),
  move: defineTextKey('The move that is made.'),
});

const turn = createStrictObject({
  initiative: createStrictObject({
    roll: defineFormulaKey('The highest acts first.'),
    ties: defineFormulaKey('A second number, to break ties.'),
    each_round: defineFlagKey('It is rolled again every round.'),
    by_side: defineFlagKey('One roll for each side, which acts in listed order.'),
  })
    .optional()
    .describe('Who acts first.'),
  targeting: defineFormulaKey('How targets are picked: focus, first, weakest, most_dangerous, random or spread.'),
  area_targeting: defineFormulaKey('Which foes a move that is tried on "up_to" a number catches: random or first.'),
  danger: defineFormulaKey('The number that most_dangerous goes by.'),
  actions: z
    .array(action)
    .optional()
    .describe('What a creature can do besides its attack routine. The first that fits is done.'),
  order: defineFormulaKey('Attacks are made lowest first.'),
  swings: defineFormulaKey('How many times a turn each attack is made.'),
  ready: defineFormulaKey('Whether this swing is made now.'),
  reaches: defineFormulaKey('A test that a foe must pass to be attacked.'),
  prefers: defineFormulaKey('A test that a foe should pass to be attacked, unless none does.'),
  tactics: z.array(tactic).optional().describe('For each swing, the first that fits names the move.'),
});

// `offers` tells the JSON Schema which built-in names an editor should offer.
const ruleName = z.string().meta({ offers: 'rules' });
const sheet = z.union([
  z.string().meta({ offers: 'creatures' }),
  z.record(z.string(), z.unknown()).meta({ offers: 'sheet' }),
]);

const example = createStrictObject({
  doc: defineTextKey('What the example shows.'),
  attacker: sheet.describe('A built-in creature, or a sheet.'),
  target: sheet.describe('A built-in creature, or a sheet.'),
  attack: defineTextKey("The name of the attacker's attack: its first by default."),
  options: z
    .record(z.string(), scalarSchema)
    .meta({ offers: 'options' })
    .optional()
    .describe("Values for the rule's options."),
  dice: z.array(z.number()).describe('The face of each die that the attack throws, in order.'),
  result: defineTextKey('The result that these dice should give.'),
  damage: z.number().optional().describe('The damage that the target should take, after reductions.'),
});

export interface TableEntry {
  [key: string]: string | number | boolean | TableEntry;
}
const table: z.ZodType<TableEntry> = z.lazy(() => z.record(z.string(), z.union([scalarSchema, table])));

const stats = z.union([scalarSchema, stat]);

const sections = {
  options: defineRecordKey(z.union([scalarSchema, option]), 'Settings that a scenario may change or sweep.'),
  tables: defineRecordKey(
    table,
    'Lookup tables, called like functions. A row is a word, a number, a range such as 5..10, or "else".',
  ),
  stats: defineRecordKey(stats, "A creature's numbers: what a sheet may give, and formulas for the rest.").meta({
    offers: 'stat names',
  }),
  attack_stats: defineRecordKey(stats, "The numbers of each of a creature's attacks.").meta({
    offers: 'attack stat names',
  }),
  tracks: defineRecordKey(track, 'Counters that a fight changes, such as hit points or wounds.'),
  attack_tracks: defineRecordKey(track, 'Counters that each attack has, such as uses.'),
  conditions: defineRecordKey(condition, 'Temporary changes to a creature.'),
  moves: defineRecordKey(move, 'What a creature can do. The usual one is "attack".'),
  damage_steps: z.array(damageStep).optional().describe('What damage passes through, in order.'),
  triggers: defineRecordKey(trigger, 'Effects that follow an event, such as a kill or the start of a turn.'),
  turn: turn.optional().describe('Initiative, the attack routine, targets and tactics.'),
};

const feature = createStrictObject({
  ...entryKeys,
  default: defineFlagKey('Every creature has it.'),
  arguments: defineRecordKey(
    z.union([scalarSchema, stat]),
    'Its own stats, or their defaults. "bonus" of the feature "parry" is "parry_bonus".',
  ),
  changes: defineRecordKey(scalarSchema, 'New formulas for the stats of a creature that has it, such as "ac: ac + 1".'),
  actions: z.array(action).optional().describe('Actions of a creature that has it.'),
  ...sections,
});

export const featuresSchema = defineRecordKey(feature, 'Parts of the rule that apply to the creatures that list them.');

export const ruleSchema = createStrictObject({
  format: formatSchema.describe('The version of the file format. It may be left out.'),
  name: defineTextKey("What reports call it: the file's name by default."),
  doc: defineTextKey('What it does, in a sentence.'),
  extends: z
    .union([ruleName, z.array(ruleName)])
    .optional()
    .describe('The rule that it changes, by name or path, or a list of variants to stack.'),
  complete: defineFlagKey(
    'This file states the whole rule. "extends" then only says which game sheets are written for.',
  ),
  ...sections,
  features: featuresSchema,
  examples: z.array(example).optional().describe('Attacks with given dice, which "houserule check" plays.'),
});

export type RuleFile = Located<z.infer<typeof ruleSchema>>;
export type OptionFile = Located<z.infer<typeof option>>;
export type StatFile = Located<z.infer<typeof stat>>;
export type TrackFile = Located<z.infer<typeof track>>;
export type ConditionFile = Located<z.infer<typeof condition>>;
export type MoveFile = Located<z.infer<typeof move>>;
export type DamageStepFile = Located<z.infer<typeof damageStep>>;
export type TriggerFile = Located<z.infer<typeof trigger>>;
export type TurnFile = Located<z.infer<typeof turn>>;
export type ActionFile = Located<z.infer<typeof action>>;
export type FeatureFile = Located<z.infer<typeof feature>>;
export type EffectFile = Located<EffectEntry>;

/** A rule file with its shorthands expanded. */
export interface RuleBody extends RuleFile {
  options?: Record<string, OptionFile>;
  stats?: Record<string, StatFile>;
  attack_stats?: Record<string, StatFile>;
}
