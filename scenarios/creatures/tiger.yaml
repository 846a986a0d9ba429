doc: A great cat of the forest.
size: large
speed: 40
under:
  dnd35:
    hit_dice_count: 6
    hp: 45
    str: 23
    dex: 15
    con: 17
    bab: 4
    natural_armor: 3
    reflex: 5 + dex_mod
    fortitude: 5 + con_mod
    will: 3
    stable: true
    features: [improved grab, pounce]
    attacks:
      - { name: claw, kind: natural, count: 2, dice: 1d8, damage_type: slashing, bypasses: [piercing] }
      - name: bite
        kind: natural
        secondary: true
        dice: 2d6
        damage_type: piercing
        bypasses: [bludgeoning, slashing]
        grabs: true
      - name: rake
        rake: true
        count: 0
        conditional_count: 2
        kind: natural
        damage: 1d8+3
        damage_type: slashing
        bypasses: [piercing]
  dnd5e:
    hp: 37
    str: 17
    dex: 15
    con: 14
    int: 3
    wis: 12
    cha: 8
    ac: 12
    max_dex: 99
    proficiency_bonus: 2
    creature_kind: beast
    charge: true
    charge_dc: 13
    charge_routine: 2
    charge_follow_up: bite
    attacks:
      - { name: bite, dice: 1d10, damage_type: piercing, charges: false }
      - { name: claw, count: 0, count_2: 1, dice: 1d8, damage_type: slashing }
  bx:
    monster: true
    level: 6
    hp: 27
    descending_ac: 6
    saves_as: 3
    morale_score: 9
    legs: 4
    armed: false
    speed: 50
    attacks:
      - { name: claw, count: 2, damage: 1d6, damage_type: slashing, weapon_size: medium }
      - { name: bite, damage: 2d6, damage_type: piercing, weapon_size: medium }
    not_modelled: [surprise]
  acsx:
    estimate: true
    str: 17
    dex: 15
    dueling: 6
    acsx_ac: 4
    attacks:
      - { name: bite, ability: str, damage_type: piercing }
  thac0:
    estimate: true
    level: 6
    hp: 27
    thac0: 14
    descending_ac: 6
    save: 16
    attacks:
      - { name: claw, count: 2, damage: 1d6, damage_type: slashing, kind: natural, speed: 6 }
      - { name: bite, damage: 2d6, damage_type: piercing, kind: natural, speed: 6 }
    not_modelled: [surprise]
