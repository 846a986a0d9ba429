doc: A small, scaly tunnel dweller that relies on numbers.
size: small
under:
  dnd35:
    hp: 4
    str: 9
    dex: 13
    con: 10
    bab: 1
    natural_armor: 1
    armor: 2
    max_dex: 6
    reflex: dex_mod
    fortitude: 2 + con_mod
    npc_class: true
    will: -1
    features: [light sensitivity]
    attacks:
      - { name: spear, grip: two_handed, dice: 1d6, damage_type: piercing, multiplier: 3 }
      - { name: sling, routine: 2, count: 0, kind: sling, damage: 1d3, damage_type: bludgeoning }
  dnd5e:
    hp: 5
    str: 7
    dex: 15
    con: 9
    int: 8
    wis: 7
    cha: 8
    ac: 12
    max_dex: 99
    proficiency_bonus: 2
    pack_tactics: true
    sunlight_sensitivity: true
    attacks:
      - { name: dagger, finesse: true, dice: 1d4, damage_type: piercing }
      - name: sling
        count: 0
        count_2: 1
        ranged: true
        dice: 1d4
        damage_type: bludgeoning
        normal_range: 30
        range: 120
  bx:
    monster: true
    level: 0.5
    hp: 2
    descending_ac: 7
    saves_as: 0
    morale_score: 6
    armed: true
    speed: 20
    attacks:
      - { name: dagger, damage: 1d4, damage_type: piercing, weapon_size: small }
    not_modelled: [ambush]
  acsx:
    estimate: true
    str: 7
    dex: 15
    dueling: 1
    acsx_ac: 3
    attacks:
      - { name: dagger, ability: dex, damage_type: piercing }
  thac0:
    estimate: true
    level: 0.5
    hp: 2
    thac0: 19
    descending_ac: 7
    save: 18
    attacks:
      - { name: dagger, damage: 1d4, damage_type: piercing, speed: 2 }
    not_modelled: [ambush]
