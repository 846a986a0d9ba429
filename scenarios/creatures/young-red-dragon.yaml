doc: A young red dragon.
size: large
speed: 40
under:
  dnd35:
    hit_dice_count: 13
    hp: 123
    str: 25
    dex: 10
    con: 17
    bab: 13
    natural_armor: 12
    reflex: 8 + dex_mod
    fortitude: 8 + con_mod
    immunities: [fire, paralyzed]
    vulnerabilities: [cold]
    will: 9
    fly_speed: 150
    stable: true
    attacks:
      - { name: bite, kind: natural, dice: 2d6, damage_type: piercing, bypasses: [bludgeoning, slashing], reach: 10 }
      - { name: claw, kind: natural, count: 2, secondary: true, dice: 1d8, damage_type: slashing, bypasses: [piercing] }
      - { name: wing, kind: natural, count: 2, secondary: true, dice: 1d6, damage_type: bludgeoning }
      - { name: tail, kind: natural, secondary: true, damage: 1d8+10, damage_type: bludgeoning }
      - { name: breath, damage: 6d10, damage_type: fire, targets: 4, save_dc: 19, cooldown: 1d4, range: 40 }
    not_modelled: [spells, feats]
  dnd5e:
    hp: 178
    str: 23
    con: 21
    int: 14
    wis: 11
    cha: 19
    ac: 18
    shield: 0
    max_dex: 99
    proficiency_bonus: 4
    dex_save: 4
    con_save: 9
    wis_save: 4
    cha_save: 8
    immunities: [fire]
    creature_kind: dragon
    flight: true
    flight_speed: 80
    blindsight: true
    attacks:
      - { name: bite, dice: 2d10, damage_type: piercing, extra_damage: 1d6, extra_type: fire, reach: 10 }
      - { name: claw, count: 2, dice: 2d6, damage_type: slashing }
      - { name: breath, damage: 16d6, damage_type: fire, targets: 3, save_dc: 17, recharge: 5, range: 30 }
  bx:
    estimate: true
    monster: true
    level: 7
    hp: 31
    descending_ac: -1
    morale_score: 10
    legs: 4
    armed: false
    speed: 30
    attacks:
      - { name: claw, count: 2, damage: 1d8, damage_type: slashing, weapon_size: large }
      - { name: bite, damage: 4d8, damage_type: piercing, weapon_size: large }
      # As many hit points as it has left.
      - { name: breath, damage: hp, damage_type: fire, targets: 9, uses: 3, cooldown: 1d3 }
    not_modelled: [flight, spells, immunity to fire, even chance of breathing (it waits 1d3 rounds)]
  acsx:
    estimate: true
    str: 23
    dex: 10
    con: 21
    dueling: 7
    acsx_ac: 11
    attacks:
      - { name: bite, ability: str, damage_type: piercing }
      - { name: breath, ability: con, damage_type: fire, targets: 3, recharge: 5, range: 30 }
    not_modelled: [flight, immunity to fire]
  thac0:
    estimate: true
    level: 7
    hp: 31
    thac0: 13
    descending_ac: -1
    save: 12
    attacks:
      - { name: claw, count: 2, damage: 1d8, damage_type: slashing, kind: natural, speed: 6 }
      - { name: bite, damage: 4d8, damage_type: piercing, kind: natural, speed: 6 }
      - { name: breath, damage: hp, damage_type: fire, targets: 9, uses: 3, cooldown: 1d3 }
    not_modelled: [flight, spells, immunity to fire, even chance of breathing (it waits 1d3 rounds)]
