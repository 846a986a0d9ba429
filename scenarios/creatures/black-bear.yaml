doc: The smaller bear of the woods.
size: medium
speed: 40
under:
  dnd35:
    hit_dice_count: 3
    hp: 19
    str: 19
    dex: 13
    con: 15
    bab: 2
    natural_armor: 2
    reflex: 3 + dex_mod
    fortitude: 3 + con_mod
    will: 2
    stable: true
    attacks:
      - { name: claw, kind: natural, count: 2, dice: 1d4, damage_type: slashing, bypasses: [piercing] }
      - name: bite
        kind: natural
        secondary: true
        dice: 1d6
        damage_type: piercing
        bypasses: [bludgeoning, slashing]
  dnd5e:
    hp: 19
    str: 15
    con: 14
    int: 2
    wis: 12
    cha: 7
    ac: 11
    max_dex: 99
    proficiency_bonus: 2
    creature_kind: beast
    attacks:
      - { name: bite, to_hit: 3, dice: 1d6, damage_type: piercing }
      - { name: claws, to_hit: 3, dice: 2d4, damage_type: slashing }
  bx:
    monster: true
    level: 4
    hp: 18
    descending_ac: 6
    saves_as: 2
    morale_score: 7
    legs: 4
    armed: false
    attacks:
      - { name: claw, count: 2, damage: 1d3, damage_type: slashing, weapon_size: small }
      - { name: bite, damage: 1d6, damage_type: piercing, weapon_size: small }
    hug: true
  acsx:
    estimate: true
    str: 15
    dex: 10
    dueling: 4
    acsx_ac: 4
    attacks:
      - { name: bite, ability: str, damage_type: piercing }
  thac0:
    estimate: true
    level: 4
    hp: 18
    thac0: 16
    descending_ac: 6
    save: 16
    attacks:
      - { name: claw, count: 2, damage: 1d3, damage_type: slashing, kind: natural, speed: 3 }
      - { name: bite, damage: 1d6, damage_type: piercing, kind: natural, speed: 3 }
    not_modelled: [bear hug]
