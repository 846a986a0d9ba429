doc: The oldest and greatest of red dragons.
size: gargantuan
speed: 40
under:
  dnd35:
    size: colossal
    hp: 660
    str: 45
    dex: 10
    con: 31
    bab: 40
    natural_armor: 39
    reflex: 22 + dex_mod
    fortitude: 22 + con_mod
    damage_reduction: 20
    reduction_bypass: magic
    immunities: [fire, paralyzed]
    vulnerabilities: [cold]
    hit_dice_count: 40
    will: 30
    spell_resistance: 32
    fly_speed: 200
    stable: true
    features: [{ frightful presence: { dc: 38 } }]
    attacks:
      - name: bite
        kind: natural
        dice: 4d8
        damage_type: piercing
        bypasses: [bludgeoning, slashing, magic]
        reach: 30
      - name: claw
        kind: natural
        count: 2
        secondary: true
        dice: 4d6
        damage_type: slashing
        bypasses: [piercing, magic]
        reach: 20
      - name: wing
        kind: natural
        count: 2
        secondary: true
        dice: 2d8
        damage_type: bludgeoning
        bypasses: [magic]
        reach: 20
      - name: tail
        kind: natural
        secondary: true
        damage: 4d6+25
        damage_type: bludgeoning
        bypasses: [magic]
        reach: 20
      - { name: breath, damage: 24d10, damage_type: fire, targets: 7, save_dc: 40, cooldown: 1d4, range: 70 }
    not_modelled: [spells, feats, crush, tail sweep]
    without: spells
  dnd5e:
    hp: 546
    str: 30
    con: 29
    int: 18
    wis: 15
    cha: 23
    ac: 22
    shield: 0
    max_dex: 99
    proficiency_bonus: 7
    dex_save: 7
    con_save: 16
    wis_save: 9
    cha_save: 13
    immunities: [fire]
    creature_kind: dragon
    frightful_presence: true
    legendary_resistance: true
    legendary_actions: true
    flight: true
    flight_speed: 80
    blindsight: true
    attacks:
      - { name: bite, dice: 2d10, damage_type: piercing, extra_damage: 4d6, extra_type: fire, reach: 15 }
      - { name: claw, count: 2, dice: 2d6, damage_type: slashing, reach: 10 }
      - { name: breath, damage: 26d6, damage_type: fire, targets: 9, save_dc: 24, recharge: 5, range: 90 }
      - name: wing attack
        count: 0
        takes_turn: false
        legendary_cost: 2
        when: foes >= 2
        damage: 2d6+10
        damage_type: bludgeoning
        targets: 3
        range: 15
        save_dc: 25
        on_save: none
        rider: prone
        magical_effect: false
        then_moves: 40
      - { name: tail, count: 0, legendary_cost: 1, dice: 2d8, damage_type: bludgeoning, reach: 20 }
  bx:
    estimate: true
    monster: true
    level: 20
    hp: 90
    descending_ac: -3
    morale_score: 11
    legs: 4
    armed: false
    attacks:
      - { name: claw, count: 2, damage: 2d8, damage_type: slashing, weapon_size: large }
      - { name: bite, damage: 6d8, damage_type: piercing, weapon_size: large }
      - name: breath
        range: 90
        # As many hit points as it has left.
        damage: hp
        damage_type: fire
        targets: 9
        uses: 3
        cooldown: 1d3
    not_modelled: [flight, spells, immunity to fire, even chance of breathing (it waits 1d3 rounds)]
  acsx:
    estimate: true
    str: 30
    dex: 10
    con: 29
    dueling: 14
    acsx_ac: 13
    attacks:
      - { name: bite, ability: str, damage_type: piercing }
      - { name: breath, ability: con, damage_type: fire, targets: 9, recharge: 5, range: 90 }
    not_modelled: [flight, fear, immunity to fire]
  thac0:
    estimate: true
    level: 20
    hp: 90
    thac0: 6
    descending_ac: -3
    save: 4
    attacks:
      - { name: claw, count: 2, damage: 2d8, damage_type: slashing, kind: natural, speed: 10 }
      - { name: bite, damage: 6d8, damage_type: piercing, kind: natural, speed: 10 }
      - name: breath
        range: 90
        # As many hit points as it has left.
        damage: hp
        damage_type: fire
        targets: 9
        uses: 3
        cooldown: 1d3
    not_modelled: [flight, spells, immunity to fire, even chance of breathing (it waits 1d3 rounds)]
