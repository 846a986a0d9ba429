doc: A big, stealthy cousin of the goblin.
size: medium
under:
  dnd35:
    hit_dice_count: 3
    hp: 16
    str: 15
    dex: 12
    con: 13
    bab: 2
    natural_armor: 3
    armor: 2
    max_dex: 6
    shield: 1
    reflex: 3 + dex_mod
    fortitude: 1 + con_mod
    will: 1
    attacks:
      - { name: morningstar, focus: 1, dice: 1d8, damage_type: bludgeoning, bypasses: [piercing] }
      - { name: javelin, routine: 2, count: 0, kind: thrown, dice: 1d6, damage_type: piercing, range_increment: 30 }
  dnd5e:
    hp: 27
    str: 15
    dex: 14
    con: 13
    int: 8
    wis: 11
    cha: 9
    ac: 16
    max_dex: 2
    proficiency_bonus: 2
    ambush: true
    ambush_damage: 2d6
    attacks:
      - { name: morningstar, dice: 2d8, damage_type: piercing }
      - name: javelin
        count: 0
        count_2: 1
        ranged: true
        finesse: true
        dice: 1d6
        damage_type: piercing
        normal_range: 30
        range: 120
  bx:
    monster: true
    level: 3
    hp_bonus: 1
    hp: 14
    descending_ac: 5
    morale_score: 9
    armed: true
    attacks:
      - { name: morningstar, damage: 2d4, damage_type: bludgeoning, weapon_size: medium }
    not_modelled: [surprise]
  acsx:
    estimate: true
    str: 15
    dex: 14
    dueling: 4
    acsx_ac: 5
    attacks:
      - { name: morningstar, ability: str, damage_type: piercing }
  thac0:
    estimate: true
    level: 3
    hp: 14
    thac0: 16
    descending_ac: 5
    save: 16
    attacks:
      - { name: morningstar, damage: 2d4, damage_type: bludgeoning, speed: 7 }
    not_modelled: [surprise]
