doc: Walking bones, best broken with a club.
size: medium
under:
  dnd35:
    hp: 6
    str: 13
    dex: 13
    con: 0
    bab: 0
    natural_armor: 2
    shield: 2
    initiative: 4 + dex_mod
    reflex: dex_mod
    fortitude: 0
    damage_reduction: 5
    reduction_bypass: bludgeoning
    immune_to_criticals: true
    immunities: [cold, poison, poisoned, stunned, paralyzed]
    will: 2
    attacks:
      - { name: scimitar, dice: 1d6, damage_type: slashing, threat: 18 }
  dnd5e:
    hp: 13
    dex: 14
    con: 15
    int: 6
    wis: 8
    cha: 5
    ac: 13
    max_dex: 99
    proficiency_bonus: 2
    vulnerabilities: [bludgeoning]
    immunities: [poison, poisoned]
    creature_kind: undead
    challenge_rating: 0.25
    attacks:
      - { name: shortsword, finesse: true, dice: 1d6, damage_type: piercing }
      - name: shortbow
        count: 0
        count_2: 1
        ranged: true
        dice: 1d6
        damage_type: piercing
        normal_range: 80
        range: 320
  bx:
    monster: true
    level: 1
    hp: 4
    descending_ac: 7
    morale_score: 12
    armed: true
    speed: 20
    attacks:
      - { name: short sword, damage: 1d6, damage_type: piercing, weapon_size: small }
  acsx:
    estimate: true
    str: 10
    dex: 14
    dueling: 1
    acsx_ac: 3
    attacks:
      - { name: shortsword, ability: dex, damage_type: piercing }
  thac0:
    estimate: true
    level: 1
    hp: 4
    thac0: 19
    descending_ac: 7
    save: 16
    attacks:
      - { name: short sword, damage: 1d6, damage_type: piercing, speed: 3 }
