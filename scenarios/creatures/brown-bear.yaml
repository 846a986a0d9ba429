doc: A grizzly.
size: large
speed: 40
under:
  dnd35:
    hit_dice_count: 6
    hp: 51
    str: 27
    dex: 13
    con: 19
    bab: 4
    natural_armor: 5
    reflex: 5 + dex_mod
    fortitude: 5 + con_mod
    will: 3
    stable: true
    features: [improved grab]
    attacks:
      - { name: claw, kind: natural, count: 2, dice: 1d8, damage_type: slashing, bypasses: [piercing] }
      - name: bite
        kind: natural
        secondary: true
        dice: 2d6
        damage_type: piercing
        bypasses: [bludgeoning, slashing]
  dnd5e:
    hp: 34
    str: 19
    con: 16
    int: 2
    wis: 13
    cha: 7
    ac: 11
    max_dex: 99
    proficiency_bonus: 2
    creature_kind: beast
    attacks:
      - { name: bite, to_hit: 5, dice: 1d8, damage_type: piercing }
      - { name: claws, to_hit: 5, dice: 2d6, damage_type: slashing }
  bx:
    monster: true
    level: 5
    hp: 22
    descending_ac: 6
    saves_as: 2
    morale_score: 8
    legs: 4
    armed: false
    attacks:
      - { name: claw, count: 2, damage: 1d4, damage_type: slashing, weapon_size: medium }
      - { name: bite, damage: 1d8, damage_type: piercing, weapon_size: medium }
    hug: true
  acsx:
    estimate: true
    str: 19
    dex: 10
    dueling: 5
    acsx_ac: 4
    attacks:
      - { name: bite, ability: str, damage_type: piercing }
  thac0:
    estimate: true
    level: 5
    hp: 22
    thac0: 15
    descending_ac: 6
    save: 16
    attacks:
      - { name: claw, count: 2, damage: 1d4, damage_type: slashing, kind: natural, speed: 6 }
      - { name: bite, damage: 1d8, damage_type: piercing, kind: natural, speed: 6 }
    not_modelled: [bear hug]
