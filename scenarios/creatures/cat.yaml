doc: A house cat.
size: tiny
speed: 40
under:
  dnd35:
    hit_dice_count: 0.5
    hp: 2
    str: 3
    dex: 15
    con: 10
    bab: 0
    reflex: 2 + dex_mod
    fortitude: 2 + con_mod
    speed: 30
    will: 1
    stable: true
    attacks:
      - { name: claw, kind: natural, count: 2, finesse: true, dice: 1d2, damage_type: slashing, bypasses: [piercing] }
      - name: bite
        kind: natural
        secondary: true
        finesse: true
        dice: 1d3
        damage_type: piercing
        bypasses: [bludgeoning, slashing]
  dnd5e:
    hp: 2
    str: 3
    dex: 15
    int: 3
    wis: 12
    cha: 7
    ac: 12
    max_dex: 99
    proficiency_bonus: 2
    creature_kind: beast
    attacks:
      - { name: claws, to_hit: 0, damage: 1, damage_type: slashing }
  bx:
    estimate: true
    monster: true
    level: 0.25
    hp: 1
    descending_ac: 7
    saves_as: 0
    morale_score: 5
    legs: 4
    armed: false
    attacks:
      - { name: claw, damage: 1, damage_type: slashing, weapon_size: small }
  acsx:
    estimate: true
    str: 3
    dex: 15
    dueling: 0
    acsx_ac: 1
    attacks:
      - { name: claws, ability: str, damage_type: slashing }
  thac0:
    estimate: true
    level: 0.25
    hp: 1
    thac0: 19
    descending_ac: 7
    save: 18
    attacks:
      - { name: claw, damage: 1, damage_type: slashing, kind: natural, speed: 0 }
