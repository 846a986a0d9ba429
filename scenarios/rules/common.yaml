name: common
doc: What every game here shares. Every rule extends it without saying so.

stats:
  hp: { type: dice, min: 1, absolute: true, doc: "Hit points: a number, or dice that are rolled for every trial." }
  size:
    choices: [fine, diminutive, tiny, small, medium, large, huge, gargantuan, colossal]
    default: medium
  level:
    default: 1
    min: 0
    max: highest_level
    absolute: true
    doc: Class level or hit dice, up to its "highest_level". The built-in archetypes stop at 20.
  highest_level: { default: 1000000, show: false, doc: The last level that its sheet is written for. }
  str: { default: 10, min: 0, absolute: true, after_slash: exceptional_str, doc: "Strength, as printed: 16, or 18/76." }
  exceptional_str: { default: 0, min: 0, max: 100, doc: The 76 of Strength 18/76. }
  dex: { default: 10, min: 0, absolute: true, doc: Dexterity. }
  con: { default: 10, min: 0, absolute: true, doc: Constitution. }
  int: { default: 10, min: 0, absolute: true, doc: Intelligence. }
  wis: { default: 10, min: 0, absolute: true, doc: Wisdom. }
  cha: { default: 10, min: 0, absolute: true, doc: Charisma. }
  str_mod: { formula: floor((str - 10) / 2), show: false }
  dex_mod: { formula: floor((dex - 10) / 2), show: false }
  con_mod: { formula: floor((con - 10) / 2), show: false }
  int_mod: { formula: floor((int - 10) / 2), show: false }
  wis_mod: { formula: floor((wis - 10) / 2), show: false }
  cha_mod: { formula: floor((cha - 10) / 2), show: false }
  targeting:
    choices: [focus, first, weakest, most_dangerous, random, spread]
    default: focus
    doc: Which standing foe each attack goes to. Under "focus", one foe until it falls, in a random order for each trial.
  area_targeting:
    choices: [random, first]
    default: if targeting == first then first else random
    doc: Which foes an area attack catches, when it cannot catch them all.
  surprised: { default: false, doc: Loses the first round of each fight. }
  aware: { formula: not caught_unaware, show: false }
  regeneration: { default: 0, min: 0, doc: Hit points regained at the start of each of its turns. }
  rest_healing: { type: dice, default: 0, doc: Hit points regained between the fights of a day. }

attack_stats:
  name: { type: word, default: attack }
  count: { default: 1, min: 0, whole: true, doc: How many times a turn it is made. }
  dice:
    type: dice
    default: dice_of(printed(damage))
    doc: The bare weapon's dice, to which the rule adds its modifiers.
    require_set:
      that: >-
        flat_of(dice) in [0, weapon_flat] or maximum(dice_of(dice)) == 0
        or (if stated(damage) then flat_of(damage) == 0 else damage_bonus == 0)
      fix: '"dice" is the bare weapon, and its modifier would be added on top. To give the total, set "damage".'
  damage:
    type: dice
    formula: dice + damage_bonus
    doc: 'The printed total, such as 1d8+3. Or give the bare weapon as "dice".'
    require:
      that: >-
        not stated(dice) or flat_of(printed(dice)) in [0, weapon_flat] or maximum(dice_of(printed(dice))) == 0
        or damage_bonus == 0
      missing: dice
      fix: >-
        "dice" is the bare weapon, and its modifier would be added on top. If this is the printed total, call it "damage".
        If the weapon itself has that plus, add "damage: dice + damage_bonus".
  weapon_flat: { formula: 0, show: false, doc: "A plus that this game's own weapons may have, as a mace's 1d6+1 does." }
  damage_bonus: { formula: 0, show: false, doc: What the rule adds to the bare weapon. }
  damage_type:
    choices:
      [
        physical,
        bludgeoning,
        piercing,
        slashing,
        acid,
        cold,
        fire,
        force,
        lightning,
        necrotic,
        poison,
        psychic,
        radiant,
        thunder,
      ]
    default: physical
  ranged: { default: false }
  enhancement: { default: 0, doc: The plus of a magic weapon. }
  off_hand: { default: false }
  when: { default: true, doc: "A test that must hold for it to be used, such as foes >= 3." }
  uses: { default: 1, min: 0, whole: true, doc: How many times it can be used in a day. Unlimited if left out. }
  recharge: { default: 0, min: 0, max: 6, doc: "Once spent, it comes back on a d6 of this or more, rolled each turn." }
  cooldown: { type: dice, default: 0, doc: "It can next be used this many rounds later, such as 1d4." }
  targets: { default: 0, min: 0, doc: "Makes it an area attack, on this many foes, who each save against it." }
  on_save: { choices: [half, none], default: half, doc: The damage that a foe takes when it saves. }
  heals: { type: dice, default: 0, doc: Makes it a cure for the worst-hurt ally at half hit points or less. }
  takes_turn:
    type: boolean
    default: targets > 0 or is_cure
    doc: It is used alone, in place of the other attacks, whenever it is ready.
  is_cure: { formula: maximum(heals) > 0, show: false }
  is_limited: { formula: stated(uses) or recharge > 0, show: false }
  cools: { formula: maximum(cooldown) > 0, show: false }
  is_spent_by_use:
    formula: (is_limited or cools) and (stated(damage) or stated(dice)) and maximum(damage) > 0
    show: false
  is_ready: { formula: when and (not is_limited or uses > 0) and (not cools or cooling == 0), show: false }

tracks:
  hp: { start: "max(1, hp)", max: full, out_when: hp <= 0, ending: killed }
  blast: { doc: The one damage roll of an area attack that catches several foes. }

attack_tracks:
  uses: { max: full }
  cooling: {}
  quick_uses_left: { start: count, refill: turn, doc: Of a cure or an area attack that does not take the turn. }

conditions:
  caught_unaware: { loses_turn: true, ends: round_end }

moves:
  use:
    doc: What it costs to use an attack. The other moves are like this one.
    effects:
      - { name: spend, when: attack.is_limited, change: uses, by: -1 }
      - { name: cool, when: attack.cools, set: cooling, to: attack.cooldown }
  attack:
    like: use
  area:
    like: use
    effects:
      - { name: roll_once, when: attack.targets > 1 and foes > 1, set: blast, to: attack.damage, who: self }
      - { name: several, when: attack.targets > 1 and foes > 1, try: shared_blast, who: foes, up_to: attack.targets }
      - { name: one, when: attack.targets == 1 or foes == 1, try: lone_blast }
  lone_blast:
    doc: Each game supplies the roll "saves".
    rolls:
      saves: false
      harm: attack.damage
    results:
      - { name: saved, when: saves, damage: if attack.on_save == half then harm / 2 else 0 }
      - { name: caught, hit: true, damage: harm }
  shared_blast:
    like: lone_blast
    rolls:
      harm: blast
  cure:
    like: use
    effects:
      - { name: heal, heal: attack.heals }

damage_steps:
  - { name: hit_points, into: hp }

triggers:
  surprise:
    on: fight_start
    when: surprised and not drill
    effects:
      - give: caught_unaware
  regeneration:
    on: turn_start
    when: regeneration > 0
    effects:
      - { name: regain, heal: regeneration }
  recharge:
    on: turn_start
    each: attack
    when: attack.recharge > 0 and attack.uses == 0 and d6 >= attack.recharge
    effects:
      - { set: uses, to: full(attack.uses) }
  cooldown:
    on: turn_start
    each: attack
    when: attack.cools
    effects:
      - { change: cooling, by: -1 }
  catch_breath:
    on: rest
    each: attack
    when: attack.recharge > 0 or attack.cools
    effects:
      - { when: attack.recharge > 0, set: uses, to: full(attack.uses) }
      - { set: cooling, to: 0 }
  rest_healing:
    on: rest
    effects:
      - { name: heal, heal: rest_healing }

turn:
  targeting: targeting
  area_targeting: area_targeting
  danger: >-
    each_attack(if attack.is_cure then 0
    else attack.count * max(1, average(attack.damage)) * max(1, attack.targets))
  actions:
    - name: cure
      each: attack
      takes_turn: attack.takes_turn
      cost: { quick_uses_left: if attack.takes_turn then 0 else 1 }
      when: attack.is_cure and attack.is_ready and target.hp <= full(target.hp) / 2
      move: cure
      target: wounded_ally
    - name: area
      each: attack
      takes_turn: attack.takes_turn
      cost: { quick_uses_left: if attack.takes_turn then 0 else 1 }
      when: >-
        attack.targets > 0 and attack.is_ready
        and (not attack.is_spent_by_use or count_foes(not immune(attack.damage_type)) > 0)
      move: area
    - name: alone
      each: attack
      when: >-
        attack.takes_turn and attack.targets == 0 and not attack.is_cure and attack.is_ready
        and not (attack.is_spent_by_use and immune(attack.damage_type))
      move: attack
  swings: if attack.takes_turn or attack.targets > 0 or attack.is_cure then 0 else attack.count
  ready: attack.is_ready and not (attack.is_spent_by_use and immune(attack.damage_type))
  reaches: true
  prefers: not immune(attack.damage_type)
  tactics:
    - { name: attack, move: attack }

features:
  movement:
    doc: The sides start some distance apart on one line, and melee cannot reach the back rank.
    default: true
    options:
      distance: { default: 0, doc: Feet between the sides at the start. }
    stats:
      speed: { default: 30, min: 0, doc: Feet that it moves in a turn. }
      rank: { choices: [front, back], default: front, doc: Melee cannot reach the back rank while the front stands. }
      passes_front_rank: { default: false, doc: Its melee attacks reach the back rank at any time. }
      retreat: { default: 0, min: 0, doc: "Feet of ground that it may give up in all, to keep away from foes." }
      best_gap: { formula: if each_attack(1) > 0 then first_attack.max_gap else distance, show: false }
    attack_stats:
      reach: { default: 5, min: 0, doc: "Feet, for a melee attack." }
      range: { default: 60, min: 0, doc: "Feet, for a ranged attack, an area attack or a cure." }
      is_melee: { formula: not ranged and targets == 0 and not is_cure, show: false }
      max_gap: { formula: if is_melee then reach else range, show: false }
    tracks:
      advance: { min: -retreat, refill: fight, doc: Feet that it has come from where its side started. }
      moves_left: { start: 1, refill: turn }
    moves:
      close_in:
        effects:
          - {
              name: advance,
              change: advance,
              by: "min(speed, distance - advance - target.advance - best_gap)",
              who: self,
            }
      fall_back:
        effects:
          - { change: advance, by: "-min(speed, best_gap - (distance - advance - target.advance))", who: self }
    actions:
      - name: close_in
        before: cure
        cost: { moves_left: 1 }
        highest: target.advance
        when: distance > 0 and speed > 0 and distance - advance - target.advance > best_gap
        move: close_in
      - name: fall_back
        before: cure
        cost: { moves_left: 1 }
        highest: target.advance
        when: distance > 0 and speed > 0 and advance > -retreat and retreat > 0 and distance - advance - target.advance < best_gap
        move: fall_back
      - name: dash
        highest: target.advance
        when: >-
          distance > 0 and moves_left == 0 and speed > 0 and distance - advance - target.advance > best_gap
          and each_attack(not attack.is_cure and attack.is_ready and attack.max_gap >= distance - advance - target.advance) == 0
        move: close_in
    turn:
      reaches: >-
        inherited and (distance == 0 or distance - advance - target.advance <= attack.max_gap)
        and (target.rank == front or not attack.is_melee or passes_front_rank or count_foes(target.rank == front) == 0)
