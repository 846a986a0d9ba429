doc: A bad-tempered wild pig.
size: medium
speed: 40
under:
  dnd35:
    hit_dice_count: 3
    hp: 25
    str: 15
    dex: 10
    con: 17
    bab: 2
    natural_armor: 6
    reflex: 3 + dex_mod
    fortitude: 3 + con_mod
    toughness: 1
    bonus_hp: 3
    will: 2
    stable: true
    features: [ferocity]
    attacks:
      - { name: gore, kind: natural, damage: 1d8+3, damage_type: piercing }
  dnd5e:
    hp: 11
    str: 13
    dex: 11
    con: 12
    int: 2
    wis: 9
    cha: 5
    ac: 11
    max_dex: 99
    proficiency_bonus: 2
    creature_kind: beast
    relentless: true
    charge: true
    charge_damage: 1d6
    charge_dc: 11
    attacks:
      - { name: tusk, dice: 1d6, damage_type: slashing }
  bx:
    monster: true
    level: 3
    hp: 13
    descending_ac: 7
    saves_as: 2
    morale_score: 9
    legs: 4
    armed: false
    speed: 50
    attacks:
      - { name: tusk, damage: 2d4, damage_type: slashing, weapon_size: small }
  acsx:
    estimate: true
    str: 13
    dex: 11
    dueling: 3
    acsx_ac: 3
    attacks:
      - { name: tusk, ability: str, damage_type: slashing }
  thac0:
    estimate: true
    level: 3
    hp: 13
    thac0: 17
    descending_ac: 7
    save: 16
    attacks:
      - { name: tusk, damage: 2d4, damage_type: slashing, kind: natural, speed: 3 }
