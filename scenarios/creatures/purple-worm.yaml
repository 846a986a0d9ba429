doc: A vast burrower with a sting.
size: gargantuan
speed: 50
under:
  dnd35:
    hit_dice_count: 16
    hp: 200
    str: 35
    dex: 6
    con: 25
    bab: 16
    natural_armor: 15
    reflex: 10 + dex_mod
    fortitude: 10 + con_mod
    speed: 20
    will: 4
    power_attack: best
    stable: true
    features:
      - cleave
      - improved grab
      - swallow whole: { damage: 2d8+12, acid: 8, ac: 17 }
      - venom: { dc: 25, str: 1d6, secondary_str: 2d6 }
    attacks:
      - name: bite
        kind: natural
        focus: 1
        dice: 2d8
        damage_type: piercing
        bypasses: [bludgeoning, slashing]
        reach: 15
        venomous: false
      - name: sting
        kind: natural
        secondary: true
        focus: 1
        dice: 2d6
        damage_type: piercing
        reach: 15
        venomous: true
    not_modelled: [awesome blow, bull rush]
  dnd5e:
    hp: 247
    str: 28
    dex: 7
    con: 22
    int: 1
    wis: 8
    cha: 4
    ac: 18
    shield: 0
    max_dex: 99
    proficiency_bonus: 5
    con_save: 11
    wis_save: 4
    creature_kind: monstrosity
    blindsight: true
    swallow_attack: digestion
    regurgitation_damage: 30
    regurgitation_dc: 21
    attacks:
      - name: bite
        to_hit: 9
        dice: 3d8
        damage_type: piercing
        reach: 10
        swallows: failed_save
        grapple_max_size: large
        save_dc: 19
        save_ability: dex
      - name: tail stinger
        reach: 10
        to_hit: 9
        dice: 3d6
        damage_type: piercing
        rider_damage: 12d6
        rider_type: poison
        save_dc: 19
      - name: digestion
        count: 0
        takes_turn: false
        damage: 6d6
        damage_type: acid
        targets: 1
        range: 0
        allows_save: false
  bx:
    monster: true
    level: 15
    hp: 67
    descending_ac: 6
    saves_as: 8
    morale_score: 10
    legs: 0
    armed: false
    speed: 20
    attacks:
      - { name: bite, damage: 2d8, damage_type: piercing, weapon_size: large }
      - { name: sting, damage: 1d8, damage_type: piercing, weapon_size: large }
    not_modelled: [swallowing, deadly poison]
    without: [poison, swallowing]
  acsx:
    estimate: true
    str: 28
    dex: 7
    dueling: 11
    acsx_ac: 4
    attacks:
      - { name: bite, ability: str, damage_type: piercing }
    not_modelled: [swallowing, poison]
    without: [poison, swallowing]
  thac0:
    estimate: true
    level: 15
    hp: 67
    thac0: 9
    descending_ac: 6
    save: 12
    attacks:
      - { name: bite, damage: 2d8, damage_type: piercing, kind: natural, speed: 10 }
      - { name: sting, damage: 1d8, damage_type: piercing, kind: natural, speed: 10 }
    not_modelled: [swallowing, deadly poison]
    without: [poison, swallowing]
