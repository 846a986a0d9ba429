doc: A drilled soldier with sword and shield.
size: medium
under:
  dnd35:
    hp: 6
    str: 13
    dex: 13
    con: 14
    bab: 1
    armor: 3
    max_dex: 5
    shield: 1
    reflex: dex_mod
    fortitude: 2 + con_mod
    npc_class: true
    will: -1
    attacks:
      - { name: longsword, dice: 1d8, damage_type: slashing, threat: 19 }
      - { name: javelin, routine: 2, count: 0, kind: thrown, dice: 1d6, damage_type: piercing, range_increment: 30 }
  dnd5e:
    hp: 11
    str: 13
    dex: 12
    con: 12
    cha: 9
    ac: 18
    proficiency_bonus: 2
    martial_advantage: true
    attacks:
      - { name: longsword, dice: 1d8, damage_type: slashing }
      - name: longbow
        count: 0
        count_2: 1
        ranged: true
        dice: 1d8
        damage_type: piercing
        normal_range: 150
        range: 600
  bx:
    monster: true
    level: 1
    hp_bonus: 1
    hp: 5
    descending_ac: 6
    morale_score: 8
    armed: true
    attacks:
      - { name: sword, damage: 1d8, damage_type: slashing, weapon_size: medium }
  acsx:
    estimate: true
    str: 13
    dex: 12
    dueling: 2
    acsx_ac: 4
    attacks:
      - { name: longsword, ability: str, damage_type: slashing }
  thac0:
    estimate: true
    level: 1
    hp: 5
    thac0: 18
    descending_ac: 6
    save: 16
    attacks:
      - { name: sword, damage: 1d8, damage_type: slashing, speed: 5 }
