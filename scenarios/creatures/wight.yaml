doc: A barrow corpse that drains life.
size: medium
under:
  dnd35:
    hit_dice_count: 4
    hp: 26
    str: 12
    dex: 12
    con: 0
    bab: 2
    natural_armor: 4
    reflex: 1 + dex_mod
    fortitude: 1
    immune_to_criticals: true
    immunities: [poison, poisoned, stunned, paralyzed]
    will: 5
    features: [energy drain, blind fight]
    attacks:
      - { name: slam, kind: natural, dice: 1d4, damage_type: bludgeoning }
    not_modelled: [create spawn]
  dnd5e:
    hp: 45
    str: 15
    dex: 14
    con: 16
    wis: 13
    cha: 15
    ac: 14
    shield: 0
    max_dex: 99
    proficiency_bonus: 2
    resistances: [necrotic, nonmagical]
    immunities: [poison, poisoned]
    creature_kind: undead
    challenge_rating: 3
    bypassed_by: silvered
    sunlight_sensitivity: true
    attacks:
      - { name: longsword, count: 2, count_2: 1, dice: 1d8, damage_type: slashing }
      - { name: life drain, count: 0, count_2: 1, dice: 1d6, damage_type: necrotic, save_dc: 13, drains: failed_save }
      - name: longbow
        count: 0
        count_3: 2
        ranged: true
        dice: 1d8
        damage_type: piercing
        normal_range: 150
        range: 600
  bx:
    estimate: true
    monster: true
    level: 3
    hp: 13
    descending_ac: 5
    morale_score: 12
    armed: false
    attacks:
      - { name: touch, damage: 1d8, damage_type: bludgeoning, weapon_size: small }
    not_modelled: [energy drain (1d8 damage stands in), harmed only by silver or magic]
    without: [energy drain, immunity to weapons]
  acsx:
    estimate: true
    str: 15
    dex: 14
    dueling: 3
    acsx_ac: 5
    attacks:
      - { name: longsword, ability: str, damage_type: slashing }
    not_modelled: [energy drain, resistance to weapons]
    without: energy drain
  thac0:
    estimate: true
    level: 3
    hp: 13
    thac0: 17
    descending_ac: 5
    save: 16
    attacks:
      - { name: touch, damage: 1d8, damage_type: bludgeoning, kind: natural, speed: 3 }
    not_modelled: [energy drain (1d8 damage stands in), harmed only by silver or magic]
    without: [energy drain, immunity to weapons]
