name: bx
doc: The Basic and Expert game's combat, with THAC0, descending AC and initiative by side.

options:
  morale:
    doc: A side checks morale at its first death and at half losses, and flees if it fails.
    default: false

tables:
  ability_modifier: { ..3: -3, 4..5: -2, 6..8: -1, 9..12: 0, 13..15: 1, 16..17: 2, 18+: 3 }
  # The game has three armours. Each of the others counts as the one that it is most like.
  armor_class: { none: 9, leather: 7, studded: 7, hide: 7, chain: 5, splint: 5, plate: 3, full_plate: 3 }
  range_modifier: { short: 1, medium: 0, long: -1 }
  # The game has four classes that matter here. Each of the others counts as its nearest kin.
  kin:
    fighter: fighter
    paladin: fighter
    ranger: fighter
    barbarian: fighter
    monk: fighter
    cleric: cleric
    druid: cleric
    thief: thief
    bard: thief
    mage: mage
    sorcerer: mage
  hit_die: { fighter: d8, cleric: d6, thief: d4, mage: d4 }
  hp_after_ninth: { fighter: 2, cleric: 1, thief: 2, mage: 1 }
  # Here and in the saves, level 0 is the normal human.
  class_thac0:
    fighter: { 0: 20, 1..3: 19, 4..6: 17, 7..9: 14, 10..12: 12, 13+: 10 }
    cleric: { 0: 20, 1..4: 19, 5..8: 17, 9..12: 14, 13+: 12 }
    thief: { 0: 20, 1..4: 19, 5..8: 17, 9..12: 14, 13+: 12 }
    mage: { 0: 20, 1..5: 19, 6..10: 17, 11+: 14 }
  monster_thac0:
    ..1: 19
    2: 18
    3: 17
    4: 16
    5: 15
    6: 14
    7: 13
    8..9: 12
    10..11: 11
    12..13: 10
    14..15: 9
    16..17: 8
    18..19: 7
    20..21: 6
    22+: 5
  class_saves:
    fighter:
      0: &normal_human { death: 14, wands: 15, paralysis: 16, breath: 17, spells: 18 }
      1..3: { death: 12, wands: 13, paralysis: 14, breath: 15, spells: 16 }
      4..6: { death: 10, wands: 11, paralysis: 12, breath: 13, spells: 14 }
      7..9: { death: 8, wands: 9, paralysis: 10, breath: 10, spells: 12 }
      10..12: { death: 6, wands: 7, paralysis: 8, breath: 8, spells: 10 }
      13+: { death: 4, wands: 5, paralysis: 6, breath: 5, spells: 8 }
    cleric:
      0: *normal_human
      1..4: { death: 11, wands: 12, paralysis: 14, breath: 16, spells: 15 }
      5..8: { death: 9, wands: 10, paralysis: 12, breath: 14, spells: 12 }
      9..12: { death: 6, wands: 7, paralysis: 9, breath: 11, spells: 9 }
      13+: { death: 3, wands: 5, paralysis: 7, breath: 8, spells: 7 }
    thief:
      0: *normal_human
      1..4: { death: 13, wands: 14, paralysis: 13, breath: 16, spells: 15 }
      5..8: { death: 12, wands: 13, paralysis: 11, breath: 14, spells: 13 }
      9..12: { death: 10, wands: 11, paralysis: 9, breath: 12, spells: 10 }
      13+: { death: 8, wands: 9, paralysis: 7, breath: 10, spells: 8 }
    mage:
      0: *normal_human
      1..5: { death: 13, wands: 14, paralysis: 13, breath: 16, spells: 15 }
      6..10: { death: 11, wands: 12, paralysis: 11, breath: 14, spells: 12 }
      11+: { death: 8, wands: 9, paralysis: 8, breath: 11, spells: 8 }
  # Up to 15 hit dice, a monster saves as a fighter.
  great_monster_saves:
    16..18: { death: 2, wands: 3, paralysis: 4, breath: 3, spells: 6 }
    19..21: { death: 2, wands: 2, paralysis: 2, breath: 2, spells: 4 }
    22+: { death: 2, wands: 2, paralysis: 2, breath: 2, spells: 2 }

stats:
  class:
    choices: [fighter, paladin, ranger, barbarian, monk, cleric, druid, thief, bard, mage, sorcerer]
    doc: With its level, this gives its THAC0, saves and hit dice.
  monster: { default: false, doc: "Its level is its hit dice, and it has no ability modifiers." }
  hp_bonus: { default: 0, doc: The 1 of a monster's 4+1 hit dice. }
  armor_type:
    choices: [none, leather, studded, hide, chain, splint, plate, full_plate]
    default: none
    doc: The armour that it wears. Part of its AC.
  shield: { default: 0, doc: Any number above 0 is a shield. Part of its AC. }
  armor_plus: { default: 0, doc: The magic of its armour and shield. Part of its AC. }
  saves_as: { default: level, min: 0, doc: "The level that it saves at, such as half its hit dice for a beast." }

  str_mod: if monster then 0 else ability_modifier(floor(str))
  dex_mod: if monster then 0 else ability_modifier(floor(dex))
  con_mod: if monster then 0 else ability_modifier(floor(con))
  int_mod: if monster then 0 else ability_modifier(floor(int))
  wis_mod: if monster then 0 else ability_modifier(floor(wis))
  cha_mod: if monster then 0 else ability_modifier(floor(cha))
  dex_defense: { formula: dex_mod, show: false, doc: What Dexterity takes off its AC. }
  has_tables: { formula: stated(class) or monster and stated(level), show: false }

  hp:
    default: >-
      if level < 1 then d4 + (if monster then hp_bonus else con_mod)
      else if monster then repeat(floor(level), d8) + hp_bonus
      else repeat(min(9, floor(level)), max(1, hit_die(kin(class)) + con_mod))
      + max(0, floor(level) - 9) * hp_after_ninth(kin(class))
    require:
      that: has_tables
      missing: hp
      fix: 'Add "hp:" to it. Or give it a "level", and a "class" or "monster: true", to roll them from.'
  thac0:
    absolute: true
    doc: The roll that it needs to hit AC 0.
    formula: >-
      if monster then monster_thac0(ceil(level) + (if hp_bonus > 0 then 1 else 0))
      else class_thac0(kin(class), ceil(level))
    require:
      that: has_tables
      missing: thac0
      fix: 'Add "thac0:" to it. Or give it a "level", and a "class" or "monster: true", to derive it from.'
  descending_ac:
    absolute: true
    instead_of: ac
    doc: Armour class as printed, Dexterity included. Lower is better.
    formula: armor_class(armor_type) - (if shield > 0 then 1 else 0) - armor_plus - dex_defense
    require:
      that: stated(armor_type)
      missing: descending_ac
      fix: 'Add "descending_ac:" to it (9 is unarmoured, 3 is plate), or an "armor_type" to derive it from.'

  save_class: { formula: if monster then fighter else kin(class), show: false }
  save_level: { formula: ceil(saves_as), show: false }
  is_great: { formula: monster and save_level > 15, show: false }
  save:
    absolute: true
    doc: The roll that it needs to save against paralysis. With no class or hit dice, it serves for every save.
    formula: >-
      if is_great then great_monster_saves(save_level, paralysis) else class_saves(save_class, save_level, paralysis)
    require:
      that: has_tables
      missing: save
      fix: >-
        Add "save:" to it, the roll that it needs against paralysis.
        Or give it a "level", and a "class" or "monster: true", to derive it from.
  death_save:
    doc: Its save against death and poison.
    formula: >-
      if not has_tables then save else save - derived(save)
      + (if is_great then great_monster_saves(save_level, death) else class_saves(save_class, save_level, death))
  wands_save:
    doc: Its save against wands.
    formula: >-
      if not has_tables then save else save - derived(save)
      + (if is_great then great_monster_saves(save_level, wands) else class_saves(save_class, save_level, wands))
  breath_save:
    doc: Its save against breath.
    formula: >-
      if not has_tables then save else save - derived(save)
      + (if is_great then great_monster_saves(save_level, breath) else class_saves(save_class, save_level, breath))
  spells_save:
    doc: Its save against spells.
    formula: >-
      if not has_tables then save else save - derived(save)
      + (if is_great then great_monster_saves(save_level, spells) else class_saves(save_class, save_level, spells))
  morale_score:
    doc: Its side flees on a 2d6 above this. A creature with a class has 12, and never flees.
    default: 12
    min: 2
    max: 12
    require:
      that: stated(class)
      missing: morale_score
      fix: Add "morale_score:" to it, from 2 to 12 (which never flees).

attack_stats:
  automatic: { default: false, doc: "It hits with no roll, as a magic missile does." }
  range_band: { choices: [short, medium, long], default: medium, doc: How far a ranged attack is from its target. }
  hit_bonus:
    doc: What is added to the d20.
    formula: enhancement + (if ranged then dex_mod + range_modifier(range_band) else str_mod)
  weapon_flat: 1
  damage_bonus: if targets > 0 then 0 else enhancement + (if ranged then 0 else str_mod)
  save_against:
    choices: [death, wands, paralysis, breath, spells]
    default: breath
    doc: The save that an area attack calls for.

conditions:
  stood_first_death: { doc: Its side has passed the first morale check. }
  stood_half_losses: { doc: Its side has passed the last morale check. }
  routed: { out: fled }

moves:
  attack:
    rolls:
      natural: d20
      bonus: attack.hit_bonus
      defense: target.descending_ac
      lands: attack.automatic or natural == 20 or natural > 1 and natural + bonus >= thac0 - defense
    results:
      - { name: hit, when: lands, hit: true, damage: "max(1, attack.damage)" }
      - { name: miss }
  lone_blast:
    rolls:
      needed: >-
        if attack.save_against == breath then target.breath_save
        else if attack.save_against == spells then target.spells_save
        else if attack.save_against == wands then target.wands_save
        else if attack.save_against == death then target.death_save else target.save
      saves: d20 >= needed

triggers:
  morale_check:
    doc: The side's first standing creature rolls for all of them. A death that calls for both checks calls for one.
    on: ally_falls
    each: side
    when: morale and not drill and not stood_half_losses and (not stood_first_death or allies + 1 <= side_size / 2)
    effects:
      - { name: first_death, give: stood_first_death, who: allies }
      - { name: half_losses, when: allies + 1 <= side_size / 2, give: stood_half_losses, who: allies }
      - { name: flee, when: 2d6 > morale_score, give: routed, who: allies }

turn:
  # Settling a tie at random is the same as rolling again.
  initiative: { roll: d6, by_side: true, each_round: true }

features:
  hug:
    doc: When two of its claws hit one foe in a turn, it hugs that foe for automatic damage.
    arguments:
      damage: { type: dice, default: 2d8, doc: The damage of the hug. }
      attack: { type: word, default: claw, doc: The name of the attack that must hit twice. }
    tracks:
      hug_hits: { doc: How many claws of the creature whose turn it is have hit it. }
    moves:
      attack:
        effects:
          - name: hug
            when: hug and hit and attack.name == hug_attack
            effects:
              - { change: hug_hits, by: 1 }
              - { when: target.hug_hits == 2, damage: hug_damage, type: bludgeoning }
    triggers:
      hug_starts: { on: turn_start, effects: [&clear_hug_hits { set: hug_hits, to: 0, who: foes }] }
      hug_ends: { on: turn_end, effects: [*clear_hug_hits] }
