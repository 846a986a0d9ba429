doc: A winged statue that shrugs off common weapons.
size: medium
under:
  dnd35:
    hit_dice_count: 4
    hp: 37
    str: 15
    dex: 14
    con: 18
    bab: 4
    natural_armor: 4
    reflex: 4 + dex_mod
    fortitude: 1 + con_mod
    toughness: 1
    bonus_hp: 3
    multiattack_feat: true
    damage_reduction: 10
    reduction_bypass: magic
    speed: 40
    will: 4
    fly_speed: 60
    attacks:
      - { name: claw, kind: natural, count: 2, dice: 1d4, damage_type: slashing, bypasses: [piercing, magic] }
      - name: bite
        kind: natural
        secondary: true
        dice: 1d6
        damage_type: piercing
        bypasses: [bludgeoning, slashing, magic]
      - { name: gore, kind: natural, secondary: true, dice: 1d6, damage_type: piercing, bypasses: [magic] }
  dnd5e:
    hp: 52
    str: 15
    dex: 11
    con: 16
    int: 6
    wis: 11
    cha: 7
    ac: 15
    shield: 0
    max_dex: 99
    proficiency_bonus: 2
    resistances: [nonmagical]
    immunities: [poison, poisoned, petrified]
    creature_kind: elemental
    flight: true
    flight_speed: 60
    bypassed_by: adamantine
    attacks:
      - { name: bite, dice: 1d6, damage_type: piercing }
      - { name: claws, dice: 1d6, damage_type: slashing }
  bx:
    monster: true
    level: 4
    hp: 18
    descending_ac: 5
    saves_as: 8
    morale_score: 11
    armed: false
    attacks:
      - { name: claw, count: 2, damage: 1d3, damage_type: slashing, weapon_size: small }
      - { name: bite, damage: 1d6, damage_type: piercing, weapon_size: small }
      - { name: horn, damage: 1d4, damage_type: piercing, weapon_size: small }
    not_modelled: [flight, harmed only by magic]
    without: immunity to weapons
  acsx:
    estimate: true
    str: 15
    dex: 11
    dueling: 4
    acsx_ac: 5
    attacks:
      - { name: bite, ability: str, damage_type: piercing }
    not_modelled: [flight, resistance to weapons]
    without: resistance to weapons
  thac0:
    estimate: true
    level: 4
    hp: 18
    thac0: 16
    descending_ac: 5
    save: 12
    attacks:
      - { name: claw, count: 2, damage: 1d3, damage_type: slashing, kind: natural, speed: 3 }
      - { name: bite, damage: 1d6, damage_type: piercing, kind: natural, speed: 3 }
      - { name: horn, damage: 1d4, damage_type: piercing, kind: natural, speed: 3 }
    not_modelled: [flight, harmed only by magic]
    without: immunity to weapons
