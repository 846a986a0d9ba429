doc: Lion, goat and red dragon in one body.
size: large
under:
  dnd35:
    hit_dice_count: 9
    hp: 76
    str: 19
    dex: 13
    con: 17
    bab: 9
    natural_armor: 9
    reflex: 6 + dex_mod
    fortitude: 6 + con_mod
    multiattack_feat: true
    will: 6
    stable: true
    fly_speed: 50
    attacks:
      - { name: dragon bite, kind: natural, dice: 2d6, damage_type: piercing, bypasses: [bludgeoning, slashing] }
      - { name: lion bite, kind: natural, dice: 1d8, damage_type: piercing, bypasses: [bludgeoning, slashing] }
      - { name: gore, kind: natural, dice: 1d8, damage_type: piercing }
      - { name: claw, kind: natural, count: 2, secondary: true, dice: 1d6, damage_type: slashing, bypasses: [piercing] }
      - name: breath
        damage: 3d8
        damage_type: fire
        targets: 2
        save_dc: 17
        cooldown: 1d4
        when: foes >= 2
        range: 15
  dnd5e:
    hp: 114
    str: 19
    dex: 11
    con: 19
    int: 3
    wis: 14
    ac: 14
    shield: 0
    max_dex: 99
    proficiency_bonus: 3
    creature_kind: monstrosity
    flight: true
    flight_speed: 60
    attacks:
      - { name: bite, dice: 2d6, damage_type: piercing }
      - { name: horns, dice: 1d12, damage_type: bludgeoning, replaceable: true }
      - { name: claws, dice: 2d6, damage_type: slashing }
      - name: breath
        damage: 7d8
        damage_type: fire
        targets: 2
        save_dc: 15
        recharge: 5
        range: 15
        takes_turn: false
        replaces_attack: true
  bx:
    monster: true
    level: 9
    hp: 40
    descending_ac: 4
    morale_score: 9
    legs: 4
    armed: false
    speed: 40
    attacks:
      - { name: claw, count: 2, damage: 1d3, damage_type: slashing, weapon_size: medium }
      - { name: goat gore, damage: 2d4, damage_type: piercing, weapon_size: medium }
      - { name: lion bite, damage: 2d4, damage_type: piercing, weapon_size: medium }
      - { name: dragon bite, damage: 3d4, damage_type: piercing, weapon_size: medium }
      - { name: breath, damage: 3d6, damage_type: fire, targets: 5, uses: 3, when: foes >= 3, range: 15 }
    not_modelled: [flight, breathing while the other heads attack]
  acsx:
    estimate: true
    str: 19
    dex: 11
    con: 19
    dueling: 8
    acsx_ac: 6
    attacks:
      - { name: bite, ability: str, damage_type: piercing }
      - { name: breath, ability: con, damage_type: fire, targets: 2, recharge: 5, range: 15 }
    not_modelled: [flight]
  thac0:
    estimate: true
    level: 9
    hp: 40
    thac0: 12
    descending_ac: 4
    save: 12
    attacks:
      - { name: claw, count: 2, damage: 1d3, damage_type: slashing, kind: natural, speed: 6 }
      - { name: goat gore, damage: 2d4, damage_type: piercing, kind: natural, speed: 6 }
      - { name: lion bite, damage: 2d4, damage_type: piercing, kind: natural, speed: 6 }
      - { name: dragon bite, damage: 3d4, damage_type: piercing, kind: natural, speed: 6 }
      - { name: breath, damage: 3d6, damage_type: fire, targets: 5, uses: 3, when: foes >= 3, range: 15 }
    not_modelled: [flight, breathing while the other heads attack]
