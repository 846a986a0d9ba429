doc: A strong raider who hits hard and falls fast.
size: medium
under:
  dnd35:
    hp: 5
    str: 17
    dex: 11
    con: 12
    bab: 1
    armor: 3
    max_dex: 5
    reflex: dex_mod
    fortitude: 2 + con_mod
    npc_class: true
    will: -2
    features: [light sensitivity]
    attacks:
      - { name: falchion, grip: two_handed, dice: 2d4, damage_type: slashing, threat: 18 }
      - { name: javelin, routine: 2, count: 0, kind: thrown, dice: 1d6, damage_type: piercing, range_increment: 30 }
  dnd5e:
    hp: 15
    str: 16
    dex: 12
    con: 16
    int: 7
    wis: 11
    ac: 13
    shield: 0
    max_dex: 2
    proficiency_bonus: 2
    aggressive: true
    attacks:
      - { name: greataxe, dice: 1d12, damage_type: slashing }
      - name: javelin
        count: 0
        count_2: 1
        ranged: true
        finesse: true
        dice: 1d6
        damage_type: piercing
        normal_range: 30
        range: 120
  bx:
    monster: true
    level: 1
    hp: 4
    descending_ac: 6
    morale_score: 6
    armed: true
    speed: 40
    attacks:
      - { name: spear, damage: 1d6, damage_type: piercing, weapon_size: medium }
    not_modelled: [penalty in daylight]
  acsx:
    estimate: true
    str: 16
    dex: 12
    dueling: 1
    acsx_ac: 4
    attacks:
      - { name: greataxe, ability: str, damage_type: slashing }
  thac0:
    estimate: true
    level: 1
    hp: 4
    thac0: 19
    descending_ac: 6
    save: 16
    attacks:
      - { name: spear, damage: 1d6, damage_type: piercing, speed: 6 }
    not_modelled: [penalty in daylight]
