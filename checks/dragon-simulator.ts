/**
 * Plays scenarios/party-and-dragon.yaml one die at a time. It imports nothing from src/ and reads no rule or creature
 * file: the figures are from the 5e SRD, and the choices from the policies in docs/features.md and docs/spells.md.
 */
import seedrandom from 'seedrandom';

/** Level 7, so the proficiency bonus is 3. The casters have a modifier of 4, and so +7 to hit and DC 15. */
const HEROES = {
  fighter: { maxHp: 60, ac: 18, initiative: 3, dexSave: 1, slots: [] },
  rogue: { maxHp: 45, ac: 15, initiative: 4, dexSave: 7, slots: [] },
  cleric: { maxHp: 52, ac: 18, initiative: 0, dexSave: 0, slots: [4, 3, 3, 1] },
  // Mage armor has taken a slot of level 1.
  wizard: { maxHp: 44, ac: 15, initiative: 2, dexSave: 2, slots: [3, 3, 3, 1] },
};
const DRAGON = { maxHp: 178, ac: 18, dexSave: 4, wisSave: 4 };
const SPELL_DC = 15;

function createHero(name: string, sheet: (typeof HEROES)['cleric']) {
  return {
    ...sheet,
    name,
    slots: [...sheet.slots],
    hp: sheet.maxHp,
    state: 'standing' as 'standing' | 'unconscious' | 'dead',
    successes: 0,
    failures: 0,
    hasReaction: true,
    isProne: false,
    isShielded: false,
    totals: { damage_dealt: 0, damage_taken: 0, healing_done: 0, fall_rate: 0, death_rate: 0 },
  };
}
type Hero = ReturnType<typeof createHero>;

const isStanding = ({ state }: Hero) => state === 'standing';
/** These return 0 if no slot fits. */
const findHighestSlot = ({ slots }: Hero) => slots.findLastIndex((count) => count > 0) + 1;
const findLowestSlot = ({ slots }: Hero, minLevel: number) =>
  slots.findIndex((count, index) => count > 0 && index + 1 >= minLevel) + 1;

function consumeSlot(caster: Hero, level: number) {
  caster.slots[level - 1]--;
  return level;
}

class Fight {
  readonly heroes = Object.entries(HEROES).map(([name, sheet]) => createHero(name, sheet));
  round = 0;
  dragonHp = DRAGON.maxHp;
  private readonly cleric = this.heroes[2];
  private hasBreath = true;
  private hasSecondWind = true;
  private hasActionSurge = true;
  private channelDivinityCount = 2;
  /** The level of the slot of a spirit guardians that the cleric concentrates on, or 0. */
  private guardiansLevel = 0;
  private weapon = { level: 0, lastRound: 0 };
  /** The next attack on the dragon has advantage, until the cleric's turn in this round ends. */
  private markRound = 0;

  constructor(private readonly random: () => number) {}

  private roll(count: number, sides: number) {
    let total = 0;
    for (let die = 0; die < count; die++) total += 1 + Math.floor(this.random() * sides);
    return total;
  }

  private rollD20(hasAdvantage = false) {
    return hasAdvantage ? Math.max(this.roll(1, 20), this.roll(1, 20)) : this.roll(1, 20);
  }

  private shuffle<Item>(items: Item[]) {
    const keyed = items.map((item) => ({ item, key: this.random() }));
    return keyed.sort((a, b) => a.key - b.key).map(({ item }) => item);
  }

  private damageDragon(hero: Hero, amount: number) {
    if (this.dragonHp <= 0) return;
    this.dragonHp -= amount;
    hero.totals.damage_dealt += amount;
  }

  /** Returns how many times the damage dice are rolled: 0 for a miss, and 2 for a critical hit. */
  private attackDragon(bonus: number, lowestCritical = 20) {
    const natural = this.rollD20(this.markRound > 0);
    this.markRound = 0;
    if (natural >= lowestCritical) return 2;
    return natural > 1 && natural + bonus >= DRAGON.ac ? 1 : 0;
  }

  private dealHalfOnSave(caster: Hero, amount: number, saveBonus: number) {
    this.damageDragon(caster, this.rollD20() + saveBonus >= SPELL_DC ? Math.floor(amount / 2) : amount);
  }

  private heal(healer: Hero, patient: Hero, amount: number) {
    const gain = Math.min(amount, patient.maxHp - patient.hp);
    patient.hp += gain;
    healer.totals.healing_done += gain;
  }

  private playFighter(fighter: Hero) {
    if (this.hasSecondWind && fighter.hp <= fighter.maxHp / 2) {
      this.hasSecondWind = false;
      this.heal(fighter, fighter, this.roll(1, 10) + 7);
    }
    for (let swing = 0; swing < (this.hasActionSurge ? 4 : 2); swing++) {
      const times = this.attackDragon(8, 19);
      if (times) this.damageDragon(fighter, this.roll(times, 8) + 7);
    }
    this.hasActionSurge = false;
  }

  private playRogue(rogue: Hero) {
    const isSneakAttack = this.markRound > 0 || this.heroes.filter(isStanding).length > 1;
    const times = this.attackDragon(7);
    if (times) this.damageDragon(rogue, this.roll(times, 8) + 4 + (isSneakAttack ? this.roll(4 * times, 6) : 0));
  }

  /** The dragon is immune to fire, which leaves lightning bolt, magic missile and ray of frost. */
  private playWizard(wizard: Hero) {
    const level = findHighestSlot(wizard);
    if (level === 0) return this.damageDragon(wizard, this.roll(2 * this.attackDragon(7), 8));
    consumeSlot(wizard, level);
    if (level >= 3) this.dealHalfOnSave(wizard, this.roll(level + 5, 6), DRAGON.dexSave);
    else this.damageDragon(wizard, this.roll(level + 2, 4) + level + 2);
  }

  /** With Disciple of Life and Blessed Healer. */
  private castCure(patient: Hero, level: number, sides: number) {
    const { cleric } = this;
    consumeSlot(cleric, level);
    this.heal(cleric, patient, this.roll(level, sides) + 4 + 2 + level);
    if (patient !== cleric) this.heal(cleric, cleric, 2 + level);
    if (isStanding(patient)) return;
    this.wake(patient);
    patient.isProne = true;
  }

  /** Returns whether it was used. */
  private tryPreserveLife() {
    const patients = this.heroes.filter((hero) => isStanding(hero) && hero.hp <= hero.maxHp / 4);
    if (this.channelDivinityCount === 0 || patients.length < 2) return false;
    this.channelDivinityCount--;
    let pool = 35;
    for (const patient of patients) {
      const share = Math.min(pool, 18, Math.floor(patient.maxHp / 2) - patient.hp);
      this.heal(this.cleric, patient, share);
      pool -= share;
    }
    return true;
  }

  private attackWithSpiritualWeapon() {
    const times = this.attackDragon(7);
    if (times) this.damageDragon(this.cleric, this.roll(times * Math.floor(this.weapon.level / 2), 8) + 4);
  }

  private playCleric(cleric: Hero) {
    let hasAction = true;
    let hasBonusAction = true;
    // A spell of level 1 or higher and a bonus-action spell exclude each other.
    let mayUseSlot = true;
    const getHighestSlot = () => (mayUseSlot ? findHighestSlot(cleric) : 0);

    const fallen = this.heroes.find(({ state }) => state === 'unconscious');
    if (fallen && getHighestSlot()) {
      this.castCure(fallen, findLowestSlot(cleric, 1), 4);
      hasBonusAction = mayUseSlot = false;
    }
    if (this.tryPreserveLife()) hasAction = false;
    const wounded = this.heroes.filter((hero) => isStanding(hero) && hero.hp <= hero.maxHp / 3);
    if (hasAction && wounded.length > 0 && getHighestSlot()) {
      this.castCure(wounded.sort((a, b) => a.hp - b.hp)[0], getHighestSlot(), 8);
      hasAction = mayUseSlot = false;
    }

    const dealGuardiansDamage = () => this.dealHalfOnSave(cleric, this.roll(this.guardiansLevel, 8), DRAGON.wisSave);
    if (this.guardiansLevel) dealGuardiansDamage();
    const hasWeapon = this.round <= this.weapon.lastRound;
    if (hasWeapon && hasBonusAction) this.attackWithSpiritualWeapon();
    if (this.dragonHp <= 0) return;

    const level = getHighestSlot();
    if (hasAction && !this.guardiansLevel && level >= 3) {
      this.guardiansLevel = consumeSlot(cleric, level);
      dealGuardiansDamage();
      hasAction = false;
    } else if (!hasWeapon && level >= 2) {
      const weaponLevel = consumeSlot(cleric, level === 4 ? 4 : findLowestSlot(cleric, 2));
      this.weapon = { level: weaponLevel, lastRound: this.round + 9 };
      this.attackWithSpiritualWeapon();
    } else if (hasAction && level >= 1) {
      const times = this.attackDragon(7);
      this.damageDragon(cleric, this.roll(times * (consumeSlot(cleric, level) + 3), 6));
      if (times) this.markRound = this.round + 1;
      hasAction = false;
    }
    if (hasAction && this.rollD20() + DRAGON.dexSave < SPELL_DC) this.damageDragon(cleric, this.roll(2, 8));
  }

  /** `parts` has the damage of each type in one attack. */
  private damageHero(hero: Hero, parts: number[]) {
    let total = 0;
    for (const amount of parts) {
      if (hero.state === 'dead' || amount - hero.hp >= hero.maxHp) hero.state = 'dead';
      hero.hp = Math.max(0, hero.hp - amount);
      total += amount;
    }
    hero.totals.damage_taken += total;
    if (hero === this.cleric && this.guardiansLevel && total > 0)
      if (hero.hp === 0 || this.rollD20() + 2 < Math.max(10, Math.floor(total / 2))) this.guardiansLevel = 0;
    if (hero.hp > 0) return;
    hero.totals.fall_rate = 1;
    if (hero.state !== 'dead') hero.state = 'unconscious';
  }

  private attackHero(hero: Hero, rollParts: (times: number) => number[]) {
    const natural = this.rollD20(hero.isProne);
    const total = natural + 10;
    if (natural === 1 || (natural < 20 && total < hero.ac + (hero.isShielded ? 5 : 0))) return;
    const slot = findLowestSlot(hero, 1);
    if (hero.name === 'wizard' && hero.hasReaction && natural < 20 && total < hero.ac + 5 && slot >= 1 && slot <= 3) {
      consumeSlot(hero, slot);
      hero.hasReaction = false;
      hero.isShielded = true;
      return;
    }
    const parts = rollParts(natural === 20 ? 2 : 1);
    const isHalved = hero.name === 'rogue' && hero.hasReaction;
    if (isHalved) hero.hasReaction = false;
    this.damageHero(hero, isHalved ? parts.map((amount) => Math.floor(amount / 2)) : parts);
  }

  private playDragon(focusOrder: Hero[]) {
    if (this.hasBreath || this.roll(1, 6) >= 5) {
      this.hasBreath = false;
      const fire = this.roll(16, 6);
      for (const hero of this.shuffle(this.heroes.filter(isStanding)).slice(0, 3)) {
        // A save and Evasion each take away half.
        const halves = 2 - Number(this.rollD20() + hero.dexSave >= 17) - Number(hero.name === 'rogue');
        this.damageHero(hero, [Math.floor((fire * halves) / 2)]);
      }
      return;
    }
    const rollBite = (times: number) => [this.roll(2 * times, 10) + 6, this.roll(times, 6)];
    const rollClaw = (times: number) => [this.roll(2 * times, 6) + 6];
    for (const rollParts of [rollBite, rollClaw, rollClaw]) {
      const target = focusOrder.find(isStanding);
      if (target) this.attackHero(target, rollParts);
    }
  }

  private isDying(hero: Hero) {
    return hero.state === 'unconscious' && hero.hp === 0 && hero.successes < 3;
  }

  private wake(hero: Hero) {
    Object.assign(hero, { state: 'standing', successes: 0, failures: 0 });
  }

  private rollDeathSave(hero: Hero) {
    const natural = this.rollD20();
    if (natural >= 10) hero.successes++;
    else hero.failures += natural === 1 ? 2 : 1;
    if (hero.failures >= 3) hero.state = 'dead';
    if (natural < 20) return;
    this.heal(hero, hero, 1);
    this.wake(hero);
  }

  private playHero(hero: Hero) {
    Object.assign(hero, { hasReaction: true, isProne: false, isShielded: false });
    if (this.isDying(hero)) this.rollDeathSave(hero);
    if (isStanding(hero)) {
      const { playFighter, playRogue, playCleric, playWizard } = this;
      [playFighter, playRogue, playCleric, playWizard][this.heroes.indexOf(hero)].call(this, hero);
    }
    if (hero === this.cleric && this.markRound === this.round) this.markRound = 0;
  }

  play() {
    const focusOrder = this.shuffle(this.heroes);
    // A fraction breaks ties at random. Null is the dragon.
    const order = [...this.heroes, null]
      .map((hero) => ({ hero, initiative: this.rollD20() + (hero?.initiative ?? 0) + this.random() }))
      .sort((a, b) => b.initiative - a.initiative);
    for (let turn = 0; this.dragonHp > 0 && this.heroes.some(isStanding); turn++) {
      this.round = 1 + Math.floor(turn / order.length);
      const { hero } = order[turn % order.length];
      if (hero) this.playHero(hero);
      else this.playDragon(focusOrder);
    }
    for (const hero of this.heroes) {
      while (this.isDying(hero)) {
        const medicineChecks = this.heroes.filter(isStanding).map(() => this.rollD20());
        if (medicineChecks.some((check) => check >= 10)) break;
        this.rollDeathSave(hero);
      }
      hero.totals.death_rate = Number(hero.state === 'dead');
    }
  }
}

/** The mean of each figure over `fightCount` fights, and its standard error. A figure's key is such as `rogue.fall_rate`. */
export function simulateDragonFights(fightCount: number, seed: string) {
  const random = seedrandom.alea(seed);
  const sums = new Map<string, [number, number]>();
  const record = (key: string, value: number) => {
    const sum = sums.getOrInsert(key, [0, 0]);
    sum[0] += value;
    sum[1] += value ** 2;
  };
  for (let index = 0; index < fightCount; index++) {
    const fight = new Fight(random);
    fight.play();
    record('win_rate', Number(fight.dragonHp <= 0));
    record('rounds', fight.round);
    for (const { name, totals, slots } of fight.heroes) {
      for (const [metric, value] of Object.entries(totals)) record(`${name}.${metric}`, value);
      for (const [slot, left] of slots.entries()) record(`${name}.slots ${slot + 1}`, HEROES[name].slots[slot] - left);
    }
  }
  return [...sums].map(([key, [sum, squares]]) => {
    const mean = sum / fightCount;
    return { key, mean, standardError: Math.sqrt((squares / fightCount - mean ** 2) / fightCount) };
  });
}
