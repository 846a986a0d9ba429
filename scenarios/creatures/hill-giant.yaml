doc: The least of the giants.
size: huge
speed: 40
under:
  dnd35:
    size: large
    hit_dice_count: 12
    hp: 102
    str: 25
    dex: 8
    con: 19
    bab: 9
    natural_armor: 9
    armor: 3
    max_dex: 4
    reflex: 4 + dex_mod
    fortitude: 8 + con_mod
    speed: 30
    will: 4
    power_attack: best
    features: [cleave]
    attacks:
      - { name: greatclub, grip: two_handed, focus: 1, dice: 2d8, damage_type: bludgeoning, reach: 10 }
      - name: rock
        routine: 2
        count: 0
        kind: thrown
        focus: 1
        iteratives: 1
        dice: 2d6
        damage_type: bludgeoning
        range_increment: 120
    not_modelled: [rock catching, bull rush, sunder]
  dnd5e:
    hp: 105
    str: 21
    dex: 8
    con: 19
    int: 5
    wis: 9
    cha: 6
    ac: 13
    shield: 0
    max_dex: 99
    proficiency_bonus: 3
    creature_kind: giant
    attacks:
      - { name: greatclub, count: 2, dice: 3d8, damage_type: bludgeoning, reach: 10 }
      - name: rock
        count: 0
        count_2: 1
        ranged: true
        finesse: true
        dice: 3d10
        damage_type: bludgeoning
        normal_range: 60
        range: 240
  bx:
    monster: true
    level: 8
    hp: 36
    descending_ac: 4
    morale_score: 8
    armed: true
    attacks:
      - { name: greatclub, damage: 2d8, damage_type: bludgeoning, weapon_size: large }
  acsx:
    estimate: true
    str: 21
    dex: 8
    dueling: 8
    acsx_ac: 6
    attacks:
      - { name: greatclub, ability: str, damage_type: bludgeoning }
  thac0:
    estimate: true
    level: 8
    hp: 36
    thac0: 12
    descending_ac: 4
    save: 12
    attacks:
      - { name: greatclub, damage: 2d8, damage_type: bludgeoning, speed: 9 }
