doc: A giant of the ice, with an axe.
size: huge
speed: 40
under:
  dnd35:
    size: large
    hit_dice_count: 14
    hp: 133
    str: 29
    dex: 9
    con: 21
    bab: 10
    natural_armor: 9
    armor: 4
    max_dex: 4
    reflex: 4 + dex_mod
    fortitude: 9 + con_mod
    immunities: [cold]
    vulnerabilities: [fire]
    will: 6
    power_attack: best
    features: [great cleave]
    attacks:
      - { name: greataxe, grip: two_handed, dice: 3d6, damage_type: slashing, multiplier: 3, reach: 10 }
      - name: rock
        routine: 2
        count: 0
        kind: thrown
        focus: 1
        iteratives: 1
        dice: 2d6
        damage_type: bludgeoning
        range_increment: 120
    not_modelled: [rock catching, overrun, sunder]
  dnd5e:
    hp: 138
    str: 23
    dex: 9
    con: 21
    int: 9
    cha: 12
    ac: 15
    shield: 0
    max_dex: 2
    proficiency_bonus: 3
    con_save: 8
    wis_save: 3
    cha_save: 4
    immunities: [cold]
    creature_kind: giant
    attacks:
      - { name: greataxe, count: 2, dice: 3d12, damage_type: slashing, reach: 10 }
      - name: rock
        count: 0
        count_2: 1
        ranged: true
        finesse: true
        dice: 4d10
        damage_type: bludgeoning
        normal_range: 60
        range: 240
  bx:
    monster: true
    level: 10
    hp_bonus: 1
    hp: 46
    descending_ac: 4
    morale_score: 9
    armed: true
    attacks:
      - { name: greataxe, damage: 4d6, damage_type: slashing, weapon_size: large }
    not_modelled: [thrown rocks at range, immunity to cold]
  acsx:
    estimate: true
    str: 23
    dex: 9
    dueling: 9
    acsx_ac: 6
    attacks:
      - { name: greataxe, ability: str, damage_type: slashing }
    not_modelled: [thrown rocks at range, immunity to cold]
  thac0:
    estimate: true
    level: 10
    hp: 46
    thac0: 11
    descending_ac: 4
    save: 10
    attacks:
      - { name: greataxe, damage: 4d6, damage_type: slashing, speed: 9 }
    not_modelled: [thrown rocks at range, immunity to cold]
