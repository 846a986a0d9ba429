doc: A bull-headed maze dweller.
size: large
speed: 40
under:
  dnd35:
    hit_dice_count: 6
    hp: 39
    str: 19
    dex: 10
    con: 15
    bab: 6
    natural_armor: 5
    reflex: 5 + dex_mod
    fortitude: 4 + con_mod
    speed: 30
    will: 5
    power_attack: best
    features: [uncanny dodge, { powerful charge: { damage: 4d6+6 } }]
    attacks:
      - { name: greataxe, grip: two_handed, dice: 3d6, damage_type: slashing, multiplier: 3, reach: 10 }
      - { name: gore, kind: natural, secondary: true, dice: 1d8, damage_type: piercing, reach: 10 }
  dnd5e:
    hp: 76
    str: 18
    dex: 11
    con: 16
    int: 6
    wis: 16
    cha: 9
    ac: 14
    shield: 0
    max_dex: 99
    proficiency_bonus: 2
    creature_kind: monstrosity
    reckless: true
    charge: true
    charge_distance: 10
    charge_damage: 2d8
    charge_dc: 14
    charge_push: 10
    charge_routine: 2
    attacks:
      - { name: greataxe, dice: 2d12, damage_type: slashing, charges: false }
      - { name: gore, count: 0, count_2: 1, dice: 2d8, damage_type: piercing }
  bx:
    monster: true
    level: 6
    hp: 27
    descending_ac: 6
    morale_score: 12
    armed: false
    attacks:
      - { name: gore, damage: 1d6, damage_type: piercing, weapon_size: medium }
      - { name: bite, damage: 1d6, damage_type: piercing, weapon_size: medium }
  acsx:
    estimate: true
    str: 18
    dex: 11
    dueling: 6
    acsx_ac: 4
    attacks:
      - { name: greataxe, ability: str, damage_type: slashing }
  thac0:
    estimate: true
    level: 6
    hp: 27
    thac0: 14
    descending_ac: 6
    save: 14
    attacks:
      - { name: gore, damage: 1d6, damage_type: piercing, kind: natural, speed: 6 }
      - { name: bite, damage: 1d6, damage_type: piercing, kind: natural, speed: 6 }
