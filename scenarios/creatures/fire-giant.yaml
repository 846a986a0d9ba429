doc: An armoured giant with a greatsword.
size: huge
under:
  dnd35:
    size: large
    hit_dice_count: 15
    hp: 142
    str: 31
    dex: 9
    con: 21
    bab: 11
    natural_armor: 8
    armor: 7
    max_dex: 0
    reflex: 5 + dex_mod
    fortitude: 9 + con_mod
    immunities: [fire]
    vulnerabilities: [cold]
    will: 9
    power_attack: best
    features: [great cleave]
    attacks:
      - { name: greatsword, grip: two_handed, dice: 3d6, damage_type: slashing, threat: 19, reach: 10 }
      - name: rock
        routine: 2
        count: 0
        kind: thrown
        focus: 1
        iteratives: 1
        dice: 2d6
        damage_type: bludgeoning
        range_increment: 120
        extra_damage: 2d6
        extra_type: fire
    not_modelled: [rock catching, overrun, sunder]
  dnd5e:
    hp: 162
    str: 25
    dex: 9
    con: 23
    wis: 14
    cha: 13
    ac: 18
    shield: 0
    proficiency_bonus: 4
    dex_save: 3
    con_save: 10
    cha_save: 5
    immunities: [fire]
    creature_kind: giant
    attacks:
      - { name: greatsword, count: 2, dice: 6d6, damage_type: slashing, reach: 10 }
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
    level: 11
    hp_bonus: 2
    hp: 51
    descending_ac: 4
    morale_score: 9
    armed: true
    speed: 40
    attacks:
      - { name: greatsword, damage: 5d6, damage_type: slashing, weapon_size: large }
    not_modelled: [thrown rocks at range, immunity to fire]
  acsx:
    estimate: true
    str: 25
    dex: 9
    dueling: 10
    acsx_ac: 6
    attacks:
      - { name: greatsword, ability: str, damage_type: slashing }
    not_modelled: [thrown rocks at range, immunity to fire]
  thac0:
    estimate: true
    level: 11
    hp: 51
    thac0: 10
    descending_ac: 4
    save: 10
    attacks:
      - { name: greatsword, damage: 5d6, damage_type: slashing, speed: 10 }
    not_modelled: [thrown rocks at range, immunity to fire]
