doc: A highway robber in leather.
size: medium
under:
  dnd35:
    # A first-level human warrior.
    estimate: true
    hp: 5
    str: 13
    dex: 11
    con: 12
    bab: 1
    armor: 2
    max_dex: 6
    shield: 1
    reflex: dex_mod
    fortitude: 2 + con_mod
    npc_class: true
    attacks:
      - { name: scimitar, dice: 1d6, damage_type: slashing, threat: 18 }
    not_modelled: [shooting at range]
  dnd5e:
    hp: 11
    str: 11
    dex: 12
    con: 12
    ac: 12
    max_dex: 99
    proficiency_bonus: 2
    attacks:
      - { name: scimitar, finesse: true, dice: 1d6, damage_type: slashing }
      - name: light crossbow
        count: 0
        count_2: 1
        ranged: true
        dice: 1d8
        damage_type: piercing
        normal_range: 80
        range: 320
  bx:
    class: thief
    level: 1
    hp: 4
    armor_type: leather
    shield: 1
    morale_score: 8
    armed: true
    speed: 40
    attacks:
      - { name: short sword, dice: 1d6, damage_type: piercing, weapon_size: small }
    not_modelled: [shooting at range]
  acsx:
    estimate: true
    str: 11
    dex: 12
    dueling: 1
    acsx_ac: 4
    attacks:
      - { name: scimitar, ability: dex, damage_type: slashing }
    not_modelled: [shooting at range]
  thac0:
    estimate: true
    level: 1
    hp: 4
    thac0: 19
    descending_ac: 6
    save: 15
    attacks:
      - { name: short sword, dice: 1d6, damage_type: piercing, speed: 3 }
    not_modelled: [shooting at range]
