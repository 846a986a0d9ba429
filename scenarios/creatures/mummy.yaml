doc: A wrapped and cursed tomb guardian.
size: medium
speed: 20
under:
  dnd35:
    hit_dice_count: 8
    hp: 55
    str: 24
    dex: 10
    con: 0
    bab: 4
    natural_armor: 10
    reflex: 2 + dex_mod
    fortitude: 4
    toughness: 1
    bonus_hp: 3
    damage_reduction: 5
    immune_to_criticals: true
    immunities: [poison, poisoned, stunned, paralyzed]
    vulnerabilities: [fire]
    will: 8
    attacks:
      - { name: slam, kind: natural, damage: 1d6+10, damage_type: bludgeoning }
    not_modelled: [mummy rot, fear]
  dnd5e:
    hp: 58
    str: 16
    dex: 8
    con: 15
    int: 6
    cha: 12
    ac: 11
    max_dex: 99
    proficiency_bonus: 2
    wis_save: 2
    resistances: [nonmagical]
    vulnerabilities: [fire]
    immunities: [necrotic, poison, frightened, paralyzed, poisoned, charmed]
    creature_kind: undead
    challenge_rating: 3
    attacks:
      - name: rotting fist
        dice: 2d6
        damage_type: bludgeoning
        extra_damage: 3d6
        extra_type: necrotic
        save_dc: 12
        stops_healing: true
      - name: dreadful glare
        takes_turn: false
        damage: 0
        damage_type: psychic
        targets: 1
        save_dc: 11
        save_ability: wis
        rider: frightened
        immune_after: success
        linked_riders: [paralyzed]
        linked_margin: 5
  bx:
    monster: true
    level: 5
    hp_bonus: 1
    hp: 23
    descending_ac: 3
    morale_score: 12
    armed: false
    attacks:
      - { name: touch, damage: 1d12, damage_type: bludgeoning, weapon_size: small }
    not_modelled: [mummy rot, fear, harmed only by fire or magic, taking half damage]
    without: immunity to weapons
  acsx:
    estimate: true
    str: 16
    dex: 8
    dueling: 6
    acsx_ac: 7
    attacks:
      - { name: rotting fist, ability: str, damage_type: bludgeoning }
    not_modelled: [mummy rot, fear, resistance to weapons]
    without: resistance to weapons
  thac0:
    estimate: true
    level: 5
    hp: 23
    thac0: 14
    descending_ac: 3
    save: 14
    attacks:
      - { name: touch, damage: 1d12, damage_type: bludgeoning, kind: natural, speed: 3 }
    not_modelled: [mummy rot, fear, harmed only by fire or magic, taking half damage]
    without: immunity to weapons
