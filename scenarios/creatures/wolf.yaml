doc: A pack hunter.
size: medium
speed: 40
under:
  dnd35:
    hit_dice_count: 2
    hp: 13
    str: 13
    dex: 15
    con: 15
    bab: 1
    natural_armor: 2
    reflex: 3 + dex_mod
    fortitude: 3 + con_mod
    speed: 50
    will: 1
    stable: true
    features: [trip]
    attacks:
      - { name: bite, kind: natural, focus: 1, dice: 1d6, damage_type: piercing, bypasses: [bludgeoning, slashing] }
  dnd5e:
    hp: 11
    str: 12
    dex: 15
    con: 12
    int: 3
    wis: 12
    cha: 6
    ac: 13
    max_dex: 99
    proficiency_bonus: 2
    pack_tactics: true
    creature_kind: beast
    attacks:
      - { name: bite, finesse: true, dice: 2d4, damage_type: piercing, rider: prone, save_dc: 11 }
  bx:
    monster: true
    level: 2
    hp_bonus: 2
    hp: 11
    descending_ac: 7
    saves_as: 1
    morale_score: if side_size >= 4 and 2 * (allies + 1) >= side_size then 8 else 6
    legs: 4
    armed: false
    speed: 60
    attacks:
      - { name: bite, damage: 1d6, damage_type: piercing, weapon_size: small }
  acsx:
    estimate: true
    str: 12
    dex: 15
    dueling: 3
    acsx_ac: 3
    attacks:
      - { name: bite, ability: dex, damage_type: piercing }
  thac0:
    estimate: true
    level: 2
    hp: 11
    thac0: 17
    descending_ac: 7
    save: 16
    attacks:
      - { name: bite, damage: 1d6, damage_type: piercing, kind: natural, speed: 3 }
