doc: A two-legged dragon with a poisoned tail.
size: large
speed: 20
under:
  dnd35:
    hit_dice_count: 7
    hp: 59
    str: 19
    dex: 12
    con: 15
    bab: 7
    natural_armor: 8
    reflex: 5 + dex_mod
    fortitude: 5 + con_mod
    multiattack_feat: true
    immunities: [paralyzed]
    will: 6
    fly_speed: 60
    features: [improved grab, { venom: { dc: 17, con: 2d6 } }]
    attacks:
      - { name: sting, kind: natural, dice: 1d6, damage_type: piercing, grabs: false }
      - name: bite
        kind: natural
        secondary: true
        damage: 2d8+4
        damage_type: piercing
        bypasses: [bludgeoning, slashing]
      - { name: wing, kind: natural, count: 2, secondary: true, dice: 1d8, damage_type: bludgeoning }
      - name: talon
        kind: natural
        count: 2
        secondary: true
        damage: 2d6+4
        damage_type: slashing
        bypasses: [piercing]
        grabs: true
    not_modelled: [flyby attack, stinging a foe that it holds]
  dnd5e:
    hp: 110
    str: 19
    con: 16
    int: 5
    wis: 12
    cha: 6
    ac: 13
    shield: 0
    max_dex: 99
    proficiency_bonus: 3
    creature_kind: dragon
    flight: true
    flight_speed: 80
    attacks:
      - { name: bite, dice: 2d6, damage_type: piercing, reach: 10 }
      - name: stinger
        dice: 2d6
        damage_type: piercing
        rider_damage: 7d6
        rider_type: poison
        save_dc: 15
        reach: 10
  bx:
    monster: true
    level: 7
    hp: 31
    descending_ac: 3
    saves_as: 4
    morale_score: 9
    armed: false
    speed: 30
    attacks:
      - { name: bite, damage: 2d8, damage_type: piercing, weapon_size: medium }
      - { name: sting, damage: 1d6, damage_type: piercing, weapon_size: medium }
    not_modelled: [flight, deadly poison]
    without: poison
  acsx:
    estimate: true
    str: 19
    dex: 10
    dueling: 7
    acsx_ac: 7
    attacks:
      - { name: bite, ability: str, damage_type: piercing }
    not_modelled: [flight, poison]
    without: poison
  thac0:
    estimate: true
    level: 7
    hp: 31
    thac0: 13
    descending_ac: 3
    save: 14
    attacks:
      - { name: bite, damage: 2d8, damage_type: piercing, kind: natural, speed: 6 }
      - { name: sting, damage: 1d6, damage_type: piercing, kind: natural, speed: 6 }
    not_modelled: [flight, deadly poison]
    without: poison
