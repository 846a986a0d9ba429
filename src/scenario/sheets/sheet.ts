/** A creature's written stats, linked against one rule. */
import { mapCollectingErrors, throwInputError } from '../../input/errors.js';
import { checkLimit } from '../../input/limits.js';
import { suggestName } from '../../input/suggest.js';
import { createLeaf, isLeaf, type Leaf, toName } from '../../input/tree.js';
import type { Formula } from '../../language/formula/expression.js';
import type { Value } from '../../language/formula/value.js';
import { readTactic } from '../../language/rules/moves.js';
import type { Rule, Stat, Tactic, Variant } from '../../language/rules/rule.js';
import { linkStatedValue } from '../../language/rules/stats.js';
import { createSymbolTable } from '../../language/rules/symbol-table.js';
import { type Creature, type CreatureLayer, getRuleLayers, type RawStats } from './creature.js';
import { removeDroppedFeatures } from './features.js';
import { addListedAttacks } from './listed-attacks.js';
import { checkOverrides } from './overrides.js';
import { renameInLayer } from './renamed-stats.js';

/** In place of an attack's index: the creature itself. */
export const OWN = -1;

export interface StatedValue {
  /** Absent if the rule does not declare the stat. */
  formula?: Formula;
  generation: number;
  /** Written as `best`, and not yet resolved. */
  best?: boolean;
}

/** The stats of the creature, or of one of its attacks. */
export interface StatBlock {
  name: string;
  stated: Map<string, StatedValue>;
  /** The cache of values that do not depend on the state of a fight. */
  fixed: Map<string, Value>;
}

export class Sheet {
  /** The creature's block, then one for each attack. */
  private readonly blocks: StatBlock[];
  private readonly earlier = new Map<string, Sheet>();
  private readonly layers: CreatureLayer[];
  readonly rule: Rule;
  readonly estimate: boolean;
  readonly notModelled: string[];

  /** `linker` is the rule whose names the creature's own formulas may use. */
  constructor(
    readonly creature: Creature,
    private readonly variant: Pick<Variant, 'rule' | 'options' | 'unnamed'>,
    private readonly linker: Rule = variant.rule,
    /** Made by `getEarlierVersion`, and so without the run's options. */
    readonly isEarlierVersion = false,
  ) {
    this.rule = variant.rule;
    this.layers = getRuleLayers(creature, linker).map((layer) =>
      removeDroppedFeatures(renameInLayer(layer, linker), linker),
    );
    this.estimate = this.layers.findLast((layer) => layer.estimate !== undefined)?.estimate ?? false;
    this.notModelled = [...new Set(this.layers.flatMap((layer) => layer.notModelled ?? []))];
    this.blocks = [createStatBlock(creature.name)];
    for (const layer of addListedAttacks(this.layers, linker)) this.addLayer(layer);
  }

  /** Whether all its attacks are in sections for other games, so that it has none under this rule. */
  get isForOtherGames(): boolean {
    return !this.layers.some((layer) => layer.attacks) && this.creature.layers.some((layer) => layer.attacks?.length);
  }

  /** Neither the scenario nor a section of the sheet names this game, so the sheet may be meant for another. */
  get isRuleTentative(): boolean {
    return this.variant.unnamed === true && this.layers.every(({ under }) => under === null);
  }

  get attacks(): number {
    return this.blocks.length - 1;
  }

  get generation(): number {
    return Math.max(0, ...this.layers.map(({ generation }) => generation));
  }

  block(attack: number): StatBlock | undefined {
    return this.blocks[attack + 1];
  }

  listAttackNames(): string[] {
    return this.blocks.slice(1).map(({ name }) => toName(name));
  }

  /** The attacks that a path means by a name or a number. Null is all of them. */
  findAttacks(nameOrNumber: string | null): number[] {
    return this.listAttackNames().flatMap((name, index) =>
      [null, name, String(index + 1)].includes(nameOrNumber) ? index : [],
    );
  }

  /** The stats that the rule declares for the creature, or for an attack. */
  declared(attack: number): Map<string, Stat> {
    return attack === OWN ? this.rule.stats : this.rule.attackStats;
  }

  option(name: string): Value {
    return (this.variant.options.get(name) ?? this.linker.options.get(name)!).value;
  }

  /** A tactic for a move that this rule lacks is meant for another rule in the comparison. */
  tactics(): Tactic[] {
    const written = this.layers.findLast((layer) => layer.tactics)?.tactics ?? [];
    return written
      .filter(({ move }) => this.rule.moves.has(toName(move.text)))
      .map((tactic) => readTactic(tactic, this.rule));
  }

  /** This creature with its layers up to `generation`, under `rule` with its options at their defaults. */
  getEarlierVersion(generation: number, rule: Rule): Sheet {
    if (generation >= this.generation && rule === this.rule && this.variant.options.size === 0) return this;
    const key = `${generation} ${rule.lineage.length}`;
    return this.earlier.getOrInsertComputed(key, () => {
      const layers = this.layers.filter((layer) => layer.generation <= generation);
      return new Sheet({ ...this.creature, layers }, { rule, options: new Map() }, this.linker, true);
    });
  }

  /** A copy with `layers` appended. */
  addLayers(layers: CreatureLayer[]): Sheet {
    return new Sheet({ ...this.creature, layers: [...this.layers, ...layers] }, this.variant);
  }

  private addLayer({ stats, attacks, attackChange, generation }: CreatureLayer): void {
    this.write(OWN, stats, generation);
    if (attacks) {
      checkLimit('attacks in one turn', attacks.length, this.creature.at);
      this.blocks.length = 1;
      for (const [index, attack] of attacks.entries()) {
        const name = attack.get('name');
        this.blocks.push(createStatBlock(isLeaf(name) ? name.text : `attack ${index + 1}`));
        this.write(index, attack, generation);
      }
    }
    if (!attackChange) return;
    const { attack, stat, value } = attackChange;
    const attackIndexes = this.findAttacks(attack);
    if (attack !== null && attackIndexes.length === 0) {
      throwInputError({
        code: 'unknown-attack',
        parameters: { creature: this.creature.name, attack },
        at: value.at,
        cause: `Under ${this.rule.name}, ${this.creature.name} has no attack called "${attack}".`,
        fix: suggestName(attack, this.listAttackNames()),
      });
    }
    for (const index of attackIndexes) this.write(index, new Map([[stat, value]]), generation);
  }

  private write(attack: number, written: RawStats, generation: number): void {
    const stats = attack === OWN ? this.linker.stats : this.linker.attackStats;
    const { stated } = this.block(attack)!;
    const state = (stat: Stat, value: Leaf | Leaf[]): void => {
      const best = stat.best && isLeaf(value) && toName(value.text) === 'best';
      const symbolTable = createSymbolTable(this.linker, { attack: attack === OWN ? undefined : 'own' });
      stated.set(stat.name, { formula: best ? stat.min : linkStatedValue(stat, value, symbolTable), generation, best });
    };
    mapCollectingErrors(written, ([name, value]) => {
      const stat = stats.get(name);
      if (!stat) stated.set(name, { generation });
      else if (stat.afterSlash && isLeaf(value)) {
        const [, whole, percentile] = /^(\d+) *\/ *(\d+)$/.exec(value.text) ?? [];
        state(stat, whole ? createLeaf(Number(whole), value.at) : value);
        // On percentile dice 00 is a hundred.
        if (percentile) state(stats.get(stat.afterSlash)!, createLeaf(Number(percentile) || 100, value.at));
        else if (!written.has(stat.afterSlash)) stated.delete(stat.afterSlash);
      } else state(stat, value);
    });
  }
}

function createStatBlock(name: string): StatBlock {
  return { name, stated: new Map(), fixed: new Map() };
}

const sheets = new WeakMap<Creature, WeakMap<Variant['options'], Sheet>>();

/** Cached, so that a creature in many pairs is linked and evaluated once. */
export function getSheet(creature: Creature, variant: Variant): Sheet {
  const { options } = variant;
  const byVariant = sheets.getOrInsertComputed(creature, () => new WeakMap());
  return byVariant.getOrInsertComputed(options, () => {
    checkOverrides(creature, variant.rule);
    return new Sheet(creature, variant);
  });
}
