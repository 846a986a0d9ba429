doc: A slow corpse that takes a lot of stopping.
size: medium
speed: 20
under:
  dnd35:
    hit_dice_count: 2
    hp: 16
    str: 12
    dex: 8
    con: 0
    bab: 1
    natural_armor: 2
    reflex: dex_mod
    fortitude: 0
    toughness: 1
    bonus_hp: 3
    damage_reduction: 5
    reduction_bypass: slashing
    immune_to_criticals: true
    immunities: [poison, poisoned, stunned, paralyzed]
    speed: 30
    will: 3
    features: [single actions only]
    attacks:
      - { name: slam, kind: natural, dice: 1d6, damage_type: bludgeoning }
  dnd5e:
    hp: 22
    str: 13
    dex: 6
    con: 16
    int: 3
    wis: 6
    cha: 5
    ac: 8
    max_dex: 99
    proficiency_bonus: 2
    wis_save: 0
    immunities: [poison, poisoned]
    creature_kind: undead
    challenge_rating: 0.25
    undead_fortitude: true
    attacks:
      - { name: slam, dice: 1d6, damage_type: bludgeoning }
  bx:
    monster: true
    level: 2
    hp: 9
    descending_ac: 8
    saves_as: 1
    morale_score: 12
    armed: true
    attacks:
      - { name: club, damage: 1d8, damage_type: bludgeoning, weapon_size: small }
    not_modelled: [always acting last]
  acsx:
    estimate: true
    str: 13
    dex: 6
    dueling: 2
    acsx_ac: 2
    attacks:
      - { name: slam, ability: str, damage_type: bludgeoning }
  thac0:
    estimate: true
    level: 2
    hp: 9
    thac0: 18
    descending_ac: 8
    save: 16
    attacks:
      - { name: club, damage: 1d8, damage_type: bludgeoning, speed: 20 } # It always acts last.
