doc: A brute with a huge club.
size: large
speed: 40
under:
  dnd35:
    hit_dice_count: 4
    hp: 29
    str: 21
    dex: 8
    con: 15
    bab: 3
    natural_armor: 5
    armor: 3
    max_dex: 4
    reflex: 1 + dex_mod
    fortitude: 4 + con_mod
    toughness: 1
    bonus_hp: 3
    speed: 30
    will: 1
    attacks:
      - { name: greatclub, grip: two_handed, focus: 1, dice: 2d8, damage_type: bludgeoning, reach: 10 }
      - { name: javelin, routine: 2, count: 0, kind: thrown, dice: 1d8, damage_type: piercing, range_increment: 30 }
  dnd5e:
    hp: 59
    str: 19
    dex: 8
    con: 16
    int: 5
    wis: 7
    cha: 7
    ac: 11
    max_dex: 2
    proficiency_bonus: 2
    creature_kind: giant
    attacks:
      - { name: greatclub, dice: 2d8, damage_type: bludgeoning }
      - name: javelin
        count: 0
        count_2: 1
        ranged: true
        finesse: true
        dice: 2d6
        damage_type: piercing
        normal_range: 30
        range: 120
  bx:
    monster: true
    level: 4
    hp_bonus: 1
    hp: 19
    descending_ac: 5
    morale_score: 10
    armed: true
    speed: 30
    attacks:
      - { name: greatclub, damage: 1d10, damage_type: bludgeoning, weapon_size: large }
  acsx:
    estimate: true
    str: 19
    dex: 8
    dueling: 5
    acsx_ac: 5
    attacks:
      - { name: greatclub, ability: str, damage_type: bludgeoning }
  thac0:
    estimate: true
    level: 4
    hp: 19
    thac0: 15
    descending_ac: 5
    save: 14
    attacks:
      - { name: greatclub, damage: 1d10, damage_type: bludgeoning, speed: 9 }
