doc: A hyena-headed marauder.
size: medium
under:
  dnd35:
    hit_dice_count: 2
    hp: 11
    str: 15
    dex: 10
    con: 13
    bab: 1
    natural_armor: 1
    armor: 2
    max_dex: 6
    shield: 2
    reflex: dex_mod
    fortitude: 3 + con_mod
    will: 0
    power_attack: best
    attacks:
      - { name: battleaxe, dice: 1d8, damage_type: slashing, multiplier: 3 }
      - { name: shortbow, routine: 2, count: 0, kind: shortbow, dice: 1d6, damage_type: piercing, multiplier: 3 }
  dnd5e:
    hp: 22
    str: 14
    dex: 12
    con: 11
    int: 6
    cha: 7
    ac: 15
    max_dex: 2
    proficiency_bonus: 2
    rampage: true
    attacks:
      - { name: spear, dice: 1d6, damage_type: piercing }
      - { name: bite, count: 0, dice: 1d4, damage_type: piercing }
      - name: longbow
        count: 0
        count_2: 1
        ranged: true
        dice: 1d8
        damage_type: piercing
        normal_range: 150
        range: 600
  bx:
    monster: true
    level: 2
    hp: 9
    descending_ac: 5
    morale_score: 8
    armed: true
    attacks:
      - { name: axe, damage: 2d4, damage_type: slashing, weapon_size: medium }
  acsx:
    estimate: true
    str: 14
    dex: 12
    dueling: 2
    acsx_ac: 5
    attacks:
      - { name: spear, ability: str, damage_type: piercing }
  thac0:
    estimate: true
    level: 2
    hp: 9
    thac0: 18
    descending_ac: 5
    save: 16
    attacks:
      - { name: axe, damage: 2d4, damage_type: slashing, speed: 7 }
