doc: A wolf as big as a pony.
size: large
speed: 50
under:
  dnd35:
    hit_dice_count: 6
    hp: 45
    str: 25
    dex: 15
    con: 17
    bab: 4
    natural_armor: 3
    reflex: 5 + dex_mod
    fortitude: 5 + con_mod
    will: 6
    stable: true
    features: [trip]
    attacks:
      - name: bite
        kind: natural
        focus: 1
        damage: 1d8+10
        damage_type: piercing
        bypasses: [bludgeoning, slashing]
  dnd5e:
    hp: 37
    str: 17
    dex: 15
    con: 15
    int: 3
    wis: 12
    cha: 7
    ac: 14
    shield: 0
    max_dex: 99
    proficiency_bonus: 2
    pack_tactics: true
    creature_kind: beast
    attacks:
      - { name: bite, dice: 2d6, damage_type: piercing, rider: prone, save_dc: 13 }
  bx:
    monster: true
    level: 4
    hp_bonus: 1
    hp: 19
    descending_ac: 6
    saves_as: 2
    morale_score: 8
    legs: 4
    armed: false
    attacks:
      - { name: bite, damage: 2d4, damage_type: piercing, weapon_size: medium }
  acsx:
    estimate: true
    str: 17
    dex: 15
    dueling: 5
    acsx_ac: 4
    attacks:
      - { name: bite, ability: str, damage_type: piercing }
  thac0:
    estimate: true
    level: 4
    hp: 19
    thac0: 15
    descending_ac: 6
    save: 16
    attacks:
      - { name: bite, damage: 2d4, damage_type: piercing, kind: natural, speed: 6 }
