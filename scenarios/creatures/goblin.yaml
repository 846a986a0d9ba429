doc: A small raider with a shield and a hand weapon.
size: small
under:
  dnd35:
    hp: 5
    str: 11
    dex: 13
    con: 12
    bab: 1
    armor: 2
    max_dex: 6
    shield: 1
    reflex: dex_mod
    fortitude: 2 + con_mod
    npc_class: true
    will: -1
    attacks:
      - { name: morningstar, dice: 1d6, damage_type: bludgeoning, bypasses: [piercing] }
      - { name: javelin, routine: 2, count: 0, kind: thrown, dice: 1d4, damage_type: piercing, range_increment: 30 }
  dnd5e:
    hp: 7
    str: 8
    dex: 14
    wis: 8
    cha: 8
    ac: 15
    max_dex: 99
    proficiency_bonus: 2
    attacks:
      - { name: scimitar, finesse: true, dice: 1d6, damage_type: slashing }
      - name: shortbow
        count: 0
        count_2: 1
        ranged: true
        dice: 1d6
        damage_type: piercing
        normal_range: 80
        range: 320
    not_modelled: [nimble escape]
  bx:
    monster: true
    level: 1
    hp_bonus: -1
    hp: 3
    descending_ac: 6
    saves_as: 0
    morale_score: 7
    armed: true
    speed: 20
    attacks:
      - { name: short sword, damage: 1d6, damage_type: piercing, weapon_size: small }
    not_modelled: [penalty in daylight]
  acsx:
    estimate: true
    str: 8
    dex: 14
    dueling: 1
    acsx_ac: 4
    attacks:
      - { name: scimitar, ability: dex, damage_type: slashing }
  thac0:
    estimate: true
    level: 1
    hp: 3
    thac0: 19
    descending_ac: 6
    save: 18
    attacks:
      - { name: short sword, damage: 1d6, damage_type: piercing, speed: 3 }
    not_modelled: [penalty in daylight]
