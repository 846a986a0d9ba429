name: dnd35
doc: The 3.5 edition's combat, with full attacks, confirmed criticals and flat-footedness.

options:
  flat_footed: { default: true, doc: A creature has no Dexterity or dodge bonus to AC until its first turn. }
  tiny_provokes: { default: true, doc: A Tiny or smaller creature draws one free attack as it closes in. }
  disabled_at_zero:
    default: true
    doc: A living creature at exactly 0 hit points still stands, and is out once it has made one more attack.
  reloading: { default: false, doc: "A heavy crossbow takes a turn to reload, and so fires every other round." }

tables:
  size_bonus:
    { fine: 8, diminutive: 4, tiny: 2, small: 1, medium: 0, large: -1, huge: -2, gargantuan: -4, colossal: -8 }
  attacks_at: { ..5: 1, 6..10: 2, 11..15: 3, 16+: 4 }
  off_hand_attacks: { none: 1, feat: 1, improved: 2, greater: 3 }
  flurry_attacks_at: { ..10: 1, 11+: 2 }
  flurry_penalty_at: { ..4: 2, 5..8: 1, 9+: 0 }
  is_weapon_damage: { physical: true, bludgeoning: true, piercing: true, slashing: true, else: false }

stats:
  bab: { default: 0, min: 0, doc: Base attack bonus. }
  armor: { default: 0, doc: "Armour bonus, with its magic." }
  max_dex: { default: 99, doc: The most Dexterity bonus to AC that its armour allows. }
  shield: { default: 0, doc: "Shield bonus, with its magic." }
  natural_armor: { default: 0, doc: Natural armour bonus. }
  deflection: { default: 0, doc: Deflection bonus to AC. }
  dodge: { default: 0, doc: Dodge bonus to AC. It is lost while flat-footed. }
  insight: { default: 0, doc: Adds to AC and to attack rolls. }
  luck: { default: 0, doc: Adds to AC and to attack rolls. }
  cover: { default: 0, doc: Cover bonus to AC. }
  other_ac: { default: 0, doc: "Any other bonus to AC, such as a sacred one. It counts against touch attacks." }
  morale: { default: 0, doc: Adds to attack rolls. }
  initiative: { formula: dex_mod, doc: Initiative modifier. }
  reflex: { doc: "Its Reflex save bonus, for area attacks." }
  power_attack: { default: 0, min: 0, max: bab, best: true, doc: Attack bonus traded for melee damage. }
  combat_expertise: { default: 0, min: 0, max: "min(5, bab)", doc: Attack bonus traded for dodge AC. }
  fighting_defensively: { default: false, doc: "-4 to attack, +2 dodge AC." }
  flanking: { default: false, doc: +2 to its melee attacks. A Tiny or smaller creature cannot flank. }
  high_ground: { default: false, doc: +1 to its melee attacks. }
  prone:
    { default: false, doc: "Fights from the ground: -4 to its melee attacks, -4 AC against melee, +4 against ranged." }
  two_weapon_fighting:
    choices: [none, feat, improved, greater]
    default: none
    doc: Its feats for fighting with an "off_hand" attack.
  multiattack_feat: { default: false, doc: Its secondary attacks take -2 in place of -5. }
  damage_reduction: { default: 0, min: 0, doc: Taken off each weapon hit. }
  reduction_bypass:
    choices:
      [none, magic, epic, silver, cold_iron, adamantine, good, evil, lawful, chaotic, bludgeoning, piercing, slashing]
    default: none
    doc: What gets past its damage reduction.
  immunities:
    doc: Types of damage that it ignores. The conditions are for other games, as no attack here gives one.
    choices:
      [
        nonmagical,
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
        poisoned,
        frightened,
        grappled,
        restrained,
        prone,
        stunned,
        paralyzed,
      ]
    default: []
  regeneration_stopped_by:
    doc: Types of damage that it does not regenerate.
    choices:
      &damage_types [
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
    default: []
  resistances:
    doc: Types of damage that are halved, as a swarm halves slashing.
    choices:
      &defences [
        nonmagical,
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
    default: []
  vulnerabilities: { doc: Types of damage of which it takes half as much again., choices: *defences, default: [] }
  acid_resistance: { default: 0, min: 0, doc: Taken off each dose of acid damage. }
  cold_resistance: { default: 0, min: 0, doc: Taken off each dose of cold damage. }
  fire_resistance: { default: 0, min: 0, doc: Taken off each dose of fire damage. }
  lightning_resistance: { default: 0, min: 0, doc: Taken off each dose of electricity damage. }
  thunder_resistance: { default: 0, min: 0, doc: Taken off each dose of sonic damage. }
  living:
    type: boolean
    default: con > 0 and (stated(con) or not immune_to_criticals)
    doc: False for the undead and constructs, which have no Constitution and are destroyed at 0 hit points.
  immune_to_criticals: { default: false, doc: "It takes no critical hits or sneak attacks, as the undead do not." }

  check_die: { formula: d20, show: false, doc: "Rolled for attacks, saves and initiative." }
  best_roll: { formula: maximum(check_die), show: false, doc: It always succeeds. }
  worst_roll: { formula: minimum(check_die), show: false, doc: It always fails. }
  firm_reduction:
    formula: if reduction_bypass == none then damage_reduction else 0
    show: false
    doc: Damage reduction that no weapon gets past, printed as DR 5/-.
  dex_to_ac: { formula: "min(dex_mod, max_dex)", show: false }
  dodge_to_ac: { formula: dodge, show: false }
  stance_to_ac: { formula: combat_expertise + 2 * fighting_defensively, show: false }
  ac:
    absolute: true
    require_set: { that: ac >= 0, fix: A minus sign does not lower it. Give the whole number. }
    formula: >-
      10 + armor + shield + natural_armor + size_bonus(size) + dex_to_ac + dodge_to_ac
      + deflection + insight + luck + cover + other_ac
    doc: Armour class, ascending.
    require:
      that: not stated(descending_ac) and not stated(acsx_ac) or stated(armor) or stated(natural_armor)
      missing: ac
      fix: Its armour is written for another game. Add "ac", or its parts such as "armor".
    require_unnamed:
      that: looks_third_edition
      missing: ac
      fix: 'Add "ac:" to it. Or, if it is an unarmoured 3.5 creature, name the rule: "rules: [dnd35]".'
  looks_third_edition:
    doc: It states something that only this game has, so a number that it leaves out is meant to be 0.
    formula: >-
      stated(bab) or stated(armor) or stated(natural_armor) or stated(dodge) or stated(deflection) or stated(reflex)
      or each_attack(stated(attack.grip) or stated(attack.focus) or stated(attack.secondary) or stated(attack.multiplier)) > 0
    show: false
  ac_adds_up: { formula: not stated(ac) or ac == derived(ac), show: false }
  touch_ac:
    absolute: true
    formula: ac - armor - shield - natural_armor
    doc: Its AC against touch attacks.
    show: false
    require:
      that: ac_adds_up
      missing: armor
      fix: A touch attack ignores armour, so give the parts of its "ac", or add "touch_ac".
  stands_at_zero: { formula: disabled_at_zero and living, show: false }
  lowest_hp: { formula: if stands_at_zero then 0 else 1, show: false }
  usual_fortitude:
    doc: A good save for a full base attack bonus, and else a poor one.
    formula: (if con == 0 then 0 else con_mod) + (if bab >= level then 2 + floor(level / 2) else floor(level / 3))
    show: false
  can_take_opportunity:
    formula: not caught_flat and not opportunity_taken and not first_attack.ranged and not first_attack.takes_turn
    show: false
  is_tiny: { formula: size_bonus(size) >= 2, show: false }
  flanks: { formula: flanking and not is_tiny, show: false }
  immune_to_weapons:
    formula: physical in immunities or bludgeoning in immunities and piercing in immunities and slashing in immunities
    show: false
  minds_weapon_type:
    formula: >-
      damage_reduction > 0 and reduction_bypass in [bludgeoning, piercing, slashing]
      or not immune_to_weapons and (bludgeoning in immunities or piercing in immunities or slashing in immunities)
    show: false
  two_weapons: { formula: each_attack(attack.off_hand and not attack.is_fallback) > 0, show: false }
  light_off_hand: { formula: each_attack(attack.off_hand and attack.grip == light) > 0, show: false }

attack_stats:
  kind:
    doc: The sort of weapon. It settles range, iterative attacks and what Strength adds.
    choices:
      [
        melee,
        natural,
        thrown,
        sling,
        composite_bow,
        shortbow,
        longbow,
        greatbow,
        hand_crossbow,
        light_crossbow,
        heavy_crossbow,
      ]
    default: if stated(ranged) and printed(ranged) then thrown else melee
  ranged: { type: boolean, default: "kind not in [melee, natural]" }
  grip:
    choices: [one_handed, two_handed, light]
    default: one_handed
    doc: It settles what Strength and Power Attack add, and the penalty for two weapons.
  finesse: { default: false, doc: Uses Dexterity to hit. }
  secondary: { default: false, doc: "A secondary natural attack: -5 to hit, and half Strength." }
  flurry: { default: false, doc: "A monk's flurry of blows, with the extra attacks and the penalty of its level." }
  touch: { default: false, doc: "It ignores armour, shield and natural armour." }
  automatic: { default: false, doc: "It hits with no roll, and never critically, as a swarm does." }
  threat: { default: 20, min: 2, max: 20, doc: The lowest roll that threatens a critical. }
  multiplier: { default: 2, min: 1, doc: How many times a critical rolls its damage. }
  focus: { default: 0, doc: "Any other bonus to hit, such as Weapon Focus or a masterwork weapon." }
  range_increments:
    { default: 0, min: 0, doc: "Full range increments to the target, besides any distance. Each is -2." }
  sneak_attack: { type: dice, default: 0, doc: Extra dice when flanking or against a flat-footed foe. }
  extra_damage:
    { type: dice, default: 0, doc: Extra dice on every hit or area attack. A critical does not multiply them. }
  extra_type: { choices: *damage_types, doc: 'The type of its "extra_damage", such as fire.' }
  bypasses:
    choices: [magic, epic, silver, cold_iron, adamantine, good, evil, lawful, chaotic, bludgeoning, piercing, slashing]
    default: []
    doc: What it counts as against damage reduction, such as [silver].
  save_dc: { absolute: true, doc: The Reflex save against an area attack. }

  is_crossbow: { formula: "kind in [hand_crossbow, light_crossbow, heavy_crossbow]", show: false }
  is_plain_bow: { formula: "kind in [shortbow, longbow, greatbow]", show: false }
  is_magic: { formula: enhancement > 0 or magic in bypasses or targets > 0, show: false }
  is_typed:
    formula: true
    show: false
    require:
      that: stated(damage_type) or stated(bypasses)
      missing: damage_type
      fix: Its foe takes bludgeoning, piercing and slashing differently, so add "damage_type:" to each attack.
  is_fallback: { formula: false, show: false, doc: It is outside the routine that its owner makes by choice. }
  has_extra: { formula: maximum(extra_damage) > 0, show: false }
  extra_joins: { formula: has_extra and is_weapon_damage(extra_type), show: false }
  flurry_attacks: { formula: if flurry then flurry_attacks_at(level) else 0, show: false }
  flurry_penalty: { formula: if flurry then flurry_penalty_at(level) else 0, show: false }
  iteratives:
    formula: >-
      if kind == natural or is_crossbow then 1
      else if off_hand then off_hand_attacks(two_weapon_fighting) else attacks_at(bab) + flurry_attacks
    show: false
  iterative_penalty:
    formula: if iteratives > 1 then 5 * max(0, floor((swing - 1) / count) - flurry_attacks) else 0
    show: false
  secondary_penalty: { formula: if not secondary then 0 else if multiattack_feat then 2 else 5, show: false }
  range_penalty: { formula: if ranged then 2 * range_increments else 0, show: false }
  two_weapon_penalty:
    formula: >-
      if not two_weapons or kind == natural or takes_turn or is_fallback then 0
      else (if two_weapon_fighting != none then 4 else if off_hand then 10 else 6) - 2 * light_off_hand
    show: false
  defensive_penalty: { formula: combat_expertise + 4 * fighting_defensively, show: false }
  position_bonus: { formula: if ranged then 0 else 2 * flanks + high_ground - 4 * prone, show: false }
  power_penalty: { formula: if ranged then 0 else power_attack, show: false }
  power_damage:
    formula: power_penalty * (if grip == two_handed then 2 else if grip == light and kind != natural then 0 else 1)
    show: false
  strength_share:
    formula: if secondary or off_hand then 0.5 else if grip == two_handed and not ranged and not flurry then 1.5 else 1
    show: false
  strength_damage:
    formula: >-
      if is_crossbow or targets > 0 or ranged and touch then 0
      else if is_plain_bow or str_mod < 0 then min(0, str_mod) else floor(str_mod * strength_share)
    show: false
    require:
      that: stated(kind) or stated(damage) or not ranged or touch or targets > 0
      missing: kind
      fix: What Strength adds depends on the weapon, so add "kind:" to each ranged attack, such as longbow or thrown.
  damage_bonus: strength_damage + enhancement
  to_hit:
    formula: >-
      bab + (if ranged or finesse then dex_mod else str_mod) + size_bonus(size) + enhancement + focus
      + morale + luck + insight - secondary_penalty - two_weapon_penalty - flurry_penalty
    doc: The printed attack bonus, of the first attack if there are iteratives.
    require:
      that: not stated(thac0) or stated(bab)
      missing: bab
      fix: Its skill is written for another game. Add "bab", or "to_hit" on each attack.
    require_unnamed:
      that: looks_third_edition
      missing: to_hit
      fix: Add "to_hit:" to each attack. Or give the creature a "level" for the fifth edition, or a "bab" for 3.5.

tracks:
  hp: { out_when: hp < lowest_hp }
  collapsed: { out_when: collapsed >= 1, ending: collapsed, doc: It has acted at 0 hit points. }
  extra_blast: { doc: 'The one "extra_damage" roll of an area attack that catches several foes.' }
  lasting_damage: { doc: Damage that regeneration cannot heal. }

conditions:
  caught_flat:
    doc: Flat-footed.
    ends: turn_start
    changes:
      dex_to_ac: min(0, dex_to_ac)
      dodge_to_ac: 0
      stance_to_ac: 0
  closed_in: { doc: "A Tiny creature has reached its foes, and provokes no more." }
  opportunity_taken: { ends: round_end, doc: It has made its one free attack of this round. }
  unloaded: { ends: next_turn_end, doc: Its heavy crossbow is being reloaded. }

moves:
  attack:
    provokes:
      when: >-
        tiny_provokes and is_tiny and not attack.ranged and not target.is_tiny and not closed_in
        and target.can_take_opportunity
      move: free_attack
    rolls:
      natural: check_die
      confirmation: check_die
      prone_shift: if not target.prone then 0 else if attack.ranged then 4 else -4
      range_loss: attack.range_penalty
      is_opportunity: false
      bonus: >-
        attack.to_hit - attack.iterative_penalty - range_loss + attack.position_bonus
        - attack.power_penalty - attack.defensive_penalty
      defence: (if attack.touch then target.touch_ac else target.ac) + target.stance_to_ac + prone_shift
      lands: attack.automatic or natural == best_roll or natural > worst_roll and natural + bonus >= defence
      threatens: natural >= attack.threat
      confirms: >-
        threatens and (confirmation == best_roll or confirmation > worst_roll and confirmation + bonus >= defence)
      sneaks: >-
        maximum(attack.sneak_attack) > 0 and not target.immune_to_criticals
        and (flanks and not attack.ranged or target.caught_flat)
    results:
      - name: critical
        when: not attack.automatic and not target.immune_to_criticals and lands and confirms
        hit: true
        damage: >-
          max(1, repeat(attack.multiplier, attack.damage + attack.power_damage)
          + (if sneaks then attack.sneak_attack else 0) + (if attack.extra_joins then attack.extra_damage else 0))
      - name: hit
        when: lands
        hit: true
        damage: >-
          max(1, attack.damage + attack.power_damage
          + (if sneaks then attack.sneak_attack else 0) + (if attack.extra_joins then attack.extra_damage else 0))
      - name: miss
    effects:
      - name: extra_damage
        when: attack.has_extra and not attack.extra_joins and hit
        damage: attack.extra_damage
        type: attack.extra_type
      - { name: close_in, when: tiny_provokes and is_tiny and not attack.ranged, give: closed_in, who: self }
      - { name: unload, when: reloading and attack.kind == heavy_crossbow, give: unloaded, who: self }
      - &collapse { name: collapse, when: stands_at_zero and hp == 0, set: collapsed, to: 1, who: self }
  free_attack:
    like: attack
    rolls: { is_opportunity: true }
    effects:
      - { name: take_opportunity, give: opportunity_taken, who: self }
  collapse:
    doc: Follows an area attack or a cure by a creature at 0 hit points. One that cured itself stays standing.
    effects:
      - *collapse
  area:
    effects:
      - name: roll_extra_once
        when: attack.has_extra and attack.targets > 1 and foes > 1
        set: extra_blast
        to: attack.extra_damage
        who: self
      - &collapse_afterwards { name: collapse, when: stands_at_zero and hp == 0, try: collapse, who: self }
  cure:
    effects:
      - *collapse_afterwards
  lone_blast:
    rolls:
      save_roll: target.check_die
      saves: >-
        save_roll == target.best_roll or save_roll > target.worst_roll and save_roll + target.reflex >= attack.save_dc
      extra_harm: attack.extra_damage
    effects:
      - name: extra_damage
        when: attack.has_extra and (not saves or attack.on_save == half)
        damage: if saves then extra_harm / 2 else extra_harm
        type: attack.extra_type
      # If the last foe falls, the fight ends before "collapse" is tried, and a draw would pass for a win.
      - { name: collapse, when: stands_at_zero and hp == 0 and foes == 1, set: collapsed, to: 1, who: self }
  shared_blast:
    rolls:
      extra_harm: extra_blast

damage_steps:
  - name: weapon_type
    doc: Changes nothing. It refuses a weapon with no type when the type would matter.
    when: target.minds_weapon_type and damage_type == physical and attack.is_typed
  - name: immunity
    when: >-
      damage_type in target.immunities or is_weapon_damage(damage_type)
      and (target.immune_to_weapons or nonmagical in target.immunities and not attack.is_magic)
    amount: 0
  - name: damage_reduction
    when: target.damage_reduction + target.firm_reduction > 0 and attack.targets == 0 and is_weapon_damage(damage_type)
    amount: >-
      amount - (if target.reduction_bypass == magic and attack.is_magic
      or target.reduction_bypass == damage_type or target.reduction_bypass in attack.bypasses
      then target.firm_reduction else max(target.firm_reduction, target.damage_reduction))
  - name: energy_resistance
    when: damage_type in [acid, cold, fire, lightning, thunder]
    amount: >-
      amount - (if damage_type == acid then target.acid_resistance
      else if damage_type == cold then target.cold_resistance
      else if damage_type == fire then target.fire_resistance
      else if damage_type == lightning then target.lightning_resistance else target.thunder_resistance)
  - name: resistance
    when: >-
      damage_type in target.resistances or is_weapon_damage(damage_type)
      and (physical in target.resistances or nonmagical in target.resistances and not attack.is_magic)
    amount: floor(amount / 2)
  - name: vulnerability
    when: >-
      damage_type in target.vulnerabilities or is_weapon_damage(damage_type)
      and (physical in target.vulnerabilities or nonmagical in target.vulnerabilities and not attack.is_magic)
    amount: floor(amount * 1.5)
  - name: lasting_damage
    when: target.regeneration > 0 and damage_type in target.regeneration_stopped_by
    effects:
      - { change: lasting_damage, by: amount }
  - name: hit_points
    effects:
      - { name: beaten, when: target.stands_at_zero and drill and target.hp == 0, set: collapsed, to: 1 }

triggers:
  flat_footed:
    on: fight_start
    when: flat_footed and not drill
    effects:
      - { give: caught_flat, for: 1 + surprised }
  regeneration:
    effects:
      - name: regain
        heal: if lasting_damage == 0 then regeneration else max(0, min(regeneration, full(hp) - lasting_damage - hp))

turn:
  initiative: { roll: check_die + initiative, ties: initiative }
  order: attack.is_fallback
  swings: inherited * attack.iteratives
  ready: inherited and not (reloading and attack.kind == heavy_crossbow and unloaded)
  danger: >-
    each_attack(if attack.is_cure or attack.is_fallback then 0 else attack.count * max(1, average(attack.damage))
    * (if attack.takes_turn then max(1, attack.targets) else attack.iteratives))
