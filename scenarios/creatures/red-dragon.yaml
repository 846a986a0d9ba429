doc: An adult red dragon.
size: huge
speed: 40
under:
  dnd35:
    hp: 253
    str: 33
    dex: 10
    con: 21
    bab: 22
    natural_armor: 21
    reflex: 13 + dex_mod
    fortitude: 13 + con_mod
    damage_reduction: 5
    reduction_bypass: magic
    immunities: [fire, paralyzed]
    vulnerabilities: [cold]
    hit_dice_count: 22
    will: 17
    spell_resistance: 21
    fly_speed: 150
    stable: true
    features: [{ frightful presence: { dc: 24 } }]
    attacks:
      - name: bite
        kind: natural
        dice: 2d8
        damage_type: piercing
        bypasses: [bludgeoning, slashing, magic]
        reach: 15
      - name: claw
        kind: natural
        count: 2
        secondary: true
        dice: 2d6
        damage_type: slashing
        bypasses: [piercing, magic]
        reach: 10
      - name: wing
        kind: natural
        count: 2
        secondary: true
        dice: 1d8
        damage_type: bludgeoning
        bypasses: [magic]
        reach: 10
      - name: tail
        kind: natural
        secondary: true
        damage: 2d6+16
        damage_type: bludgeoning
        bypasses: [magic]
        reach: 10
      - { name: breath, damage: 12d10, damage_type: fire, targets: 5, save_dc: 26, cooldown: 1d4, range: 50 }
    not_modelled: [spells, feats, crush]
  dnd5e:
    hp: 256
    str: 27
    con: 25
    int: 16
    wis: 13
    cha: 21
    ac: 19
    shield: 0
    max_dex: 99
    proficiency_bonus: 6
    dex_save: 6
    con_save: 13
    wis_save: 7
    cha_save: 11
    immunities: [fire]
    creature_kind: dragon
    frightful_presence: true
    legendary_resistance: true
    legendary_actions: true
    flight: true
    flight_speed: 80
    blindsight: true
    attacks:
      - { name: bite, dice: 2d10, damage_type: piercing, extra_damage: 2d6, extra_type: fire, reach: 10 }
      - { name: claw, count: 2, dice: 2d6, damage_type: slashing }
      - { name: breath, damage: 18d6, damage_type: fire, targets: 6, save_dc: 21, recharge: 5 }
      - name: wing attack
        count: 0
        takes_turn: false
        legendary_cost: 2
        when: foes >= 2
        damage: 2d6+8
        damage_type: bludgeoning
        targets: 2
        range: 10
        save_dc: 22
        on_save: none
        rider: prone
        magical_effect: false
        then_moves: 40
      - { name: tail, count: 0, legendary_cost: 1, dice: 2d8, damage_type: bludgeoning, reach: 15 }
  bx:
    monster: true
    level: 10
    hp: 45
    descending_ac: -1
    morale_score: 10
    legs: 4
    armed: false
    speed: 30
    attacks:
      - { name: claw, count: 2, damage: 1d8, damage_type: slashing, weapon_size: large }
      - { name: bite, damage: 4d8, damage_type: piercing, weapon_size: large }
      - name: breath
        # As many hit points as it has left.
        damage: hp
        damage_type: fire
        targets: 9
        uses: 3
        cooldown: 1d3
    not_modelled: [flight, spells, immunity to fire, even chance of breathing (it waits 1d3 rounds)]
  acsx:
    estimate: true
    str: 27
    dex: 10
    con: 25
    dueling: 9
    acsx_ac: 11
    attacks:
      - { name: bite, ability: str, damage_type: piercing }
      - { name: breath, ability: con, damage_type: fire, targets: 6, recharge: 5 }
    not_modelled: [flight, fear, immunity to fire]
  thac0:
    estimate: true
    level: 10
    hp: 45
    thac0: 11
    descending_ac: -1
    save: 10
    attacks:
      - { name: claw, count: 2, damage: 1d8, damage_type: slashing, kind: natural, speed: 9 }
      - { name: bite, damage: 4d8, damage_type: piercing, kind: natural, speed: 9 }
      - name: breath
        # As many hit points as it has left.
        damage: hp
        damage_type: fire
        targets: 9
        uses: 3
        cooldown: 1d3
    not_modelled: [flight, spells, immunity to fire, even chance of breathing (it waits 1d3 rounds)]
