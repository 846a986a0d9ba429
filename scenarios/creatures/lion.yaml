doc: A great cat of the plains.
size: large
speed: 50
under:
  dnd35:
    hit_dice_count: 5
    hp: 32
    str: 21
    dex: 17
    con: 15
    bab: 3
    natural_armor: 3
    reflex: 4 + dex_mod
    fortitude: 4 + con_mod
    speed: 40
    will: 2
    stable: true
    features: [improved grab, pounce]
    attacks:
      - { name: claw, kind: natural, count: 2, dice: 1d4, damage_type: slashing, bypasses: [piercing], grabs: false }
      - name: bite
        kind: natural
        secondary: true
        dice: 1d8
        damage_type: piercing
        bypasses: [bludgeoning, slashing]
        grabs: true
      - name: rake
        rake: true
        count: 0
        conditional_count: 2
        kind: natural
        damage: 1d4+2
        damage_type: slashing
        bypasses: [piercing]
  dnd5e:
    hp: 26
    str: 17
    dex: 15
    con: 13
    int: 3
    wis: 12
    cha: 8
    ac: 12
    max_dex: 99
    proficiency_bonus: 2
    pack_tactics: true
    creature_kind: beast
    charge: true
    charge_dc: 13
    charge_routine: 2
    charge_follow_up: bite
    attacks:
      - { name: bite, dice: 1d8, damage_type: piercing, charges: false }
      - { name: claw, count: 0, count_2: 1, dice: 1d6, damage_type: slashing }
  bx:
    monster: true
    level: 5
    hp: 22
    descending_ac: 6
    saves_as: 3
    morale_score: 9
    legs: 4
    armed: false
    attacks:
      - { name: claw, count: 2, damage: 1d4+1, damage_type: slashing, weapon_size: medium }
      - { name: bite, damage: 1d10, damage_type: piercing, weapon_size: medium }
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
    level: 5
    hp: 22
    thac0: 15
    descending_ac: 6
    save: 16
    attacks:
      - { name: claw, count: 2, damage: 1d4+1, damage_type: slashing, kind: natural, speed: 6 }
      - { name: bite, damage: 1d10, damage_type: piercing, kind: natural, speed: 6 }
