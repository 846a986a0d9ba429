doc: Half eagle and half lion.
size: large
under:
  dnd35:
    hit_dice_count: 7
    hp: 59
    str: 18
    dex: 15
    con: 16
    bab: 7
    natural_armor: 6
    reflex: 5 + dex_mod
    fortitude: 5 + con_mod
    multiattack_feat: true
    will: 5
    stable: true
    fly_speed: 80
    features: [pounce]
    attacks:
      - { name: bite, kind: natural, focus: 1, dice: 2d6, damage_type: piercing, bypasses: [bludgeoning, slashing] }
      - { name: claw, kind: natural, count: 2, secondary: true, dice: 1d4, damage_type: slashing, bypasses: [piercing] }
      - name: rake
        rake: true
        count: 0
        conditional_count: 2
        kind: natural
        secondary: true
        damage: 1d6+2
        damage_type: slashing
        bypasses: [piercing]
  dnd5e:
    hp: 59
    str: 18
    dex: 15
    con: 16
    int: 2
    wis: 13
    cha: 8
    ac: 12
    max_dex: 99
    proficiency_bonus: 2
    creature_kind: monstrosity
    flight: true
    flight_speed: 80
    attacks:
      - { name: beak, dice: 1d8, damage_type: piercing }
      - { name: claws, dice: 2d6, damage_type: slashing }
  bx:
    monster: true
    level: 7
    hp: 31
    descending_ac: 5
    saves_as: 4
    morale_score: 8
    legs: 4
    armed: false
    speed: 40
    attacks:
      - { name: claw, count: 2, damage: 1d4, damage_type: slashing, weapon_size: medium }
      - { name: bite, damage: 2d8, damage_type: piercing, weapon_size: medium }
    not_modelled: [flight]
  acsx:
    estimate: true
    str: 18
    dex: 15
    dueling: 7
    acsx_ac: 5
    attacks:
      - { name: beak, ability: str, damage_type: piercing }
    not_modelled: [flight]
  thac0:
    estimate: true
    level: 7
    hp: 31
    thac0: 13
    descending_ac: 5
    save: 14
    attacks:
      - { name: claw, count: 2, damage: 1d4, damage_type: slashing, kind: natural, speed: 6 }
      - { name: bite, damage: 2d8, damage_type: piercing, kind: natural, speed: 6 }
    not_modelled: [flight]
