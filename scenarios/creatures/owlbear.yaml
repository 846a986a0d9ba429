doc: A bear with a beak.
size: large
speed: 40
under:
  dnd35:
    hit_dice_count: 5
    hp: 52
    str: 21
    dex: 12
    con: 21
    bab: 5
    natural_armor: 5
    reflex: 4 + dex_mod
    fortitude: 4 + con_mod
    speed: 30
    will: 2
    stable: true
    features: [improved grab]
    attacks:
      - { name: claw, kind: natural, count: 2, dice: 1d6, damage_type: slashing, bypasses: [piercing] }
      - name: bite
        kind: natural
        secondary: true
        dice: 1d8
        damage_type: piercing
        bypasses: [bludgeoning, slashing]
  dnd5e:
    hp: 59
    str: 20
    dex: 12
    con: 17
    int: 3
    wis: 12
    cha: 7
    ac: 13
    shield: 0
    max_dex: 99
    proficiency_bonus: 2
    creature_kind: monstrosity
    attacks:
      - { name: beak, dice: 1d10, damage_type: piercing }
      - { name: claws, dice: 2d8, damage_type: slashing }
  bx:
    monster: true
    level: 5
    hp: 22
    descending_ac: 5
    saves_as: 3
    morale_score: 9
    legs: 4
    armed: false
    attacks:
      - { name: claw, count: 2, damage: 1d8, damage_type: slashing, weapon_size: medium }
      - { name: bite, damage: 1d8, damage_type: piercing, weapon_size: medium }
    hug: true
  acsx:
    estimate: true
    str: 20
    dex: 12
    dueling: 5
    acsx_ac: 5
    attacks:
      - { name: beak, ability: str, damage_type: piercing }
  thac0:
    estimate: true
    level: 5
    hp: 22
    thac0: 15
    descending_ac: 5
    save: 16
    attacks:
      - { name: claw, count: 2, damage: 1d8, damage_type: slashing, kind: natural, speed: 6 }
      - { name: bite, damage: 1d8, damage_type: piercing, kind: natural, speed: 6 }
    not_modelled: [bear hug]
