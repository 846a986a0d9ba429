doc: A winged lion with a human face.
size: large
under:
  dnd35:
    hit_dice_count: 6
    hp: 57
    str: 20
    dex: 15
    con: 19
    bab: 6
    natural_armor: 6
    reflex: 5 + dex_mod
    fortitude: 5 + con_mod
    multiattack_feat: true
    will: 3
    stable: true
    fly_speed: 50
    attacks:
      - { name: claw, kind: natural, count: 2, dice: 2d4, damage_type: slashing, bypasses: [piercing] }
      - name: bite
        kind: natural
        secondary: true
        dice: 1d8
        damage_type: piercing
        bypasses: [bludgeoning, slashing]
    not_modelled: [flyby attack, tail spikes at range]
    without: tail spikes
  dnd5e:
    hp: 68
    str: 17
    dex: 16
    con: 17
    int: 7
    wis: 12
    cha: 8
    ac: 14
    max_dex: 99
    proficiency_bonus: 2
    creature_kind: monstrosity
    flight: true
    flight_speed: 50
    attacks:
      - { name: bite, dice: 1d8, damage_type: piercing }
      - { name: claw, count: 2, dice: 1d6, damage_type: slashing }
      - name: tail spike
        count: 0
        count_2: 3
        uses: 24
        ranged: true
        dice: 1d8
        damage_type: piercing
        normal_range: 100
        range: 200
  bx:
    monster: true
    level: 6
    hp_bonus: 1
    hp: 28
    descending_ac: 4
    morale_score: 9
    legs: 4
    armed: false
    speed: 40
    attacks:
      - { name: claw, count: 2, damage: 1d4, damage_type: slashing, weapon_size: medium }
      - { name: bite, damage: 2d4, damage_type: piercing, weapon_size: medium }
    without: tail spikes
    not_modelled: [flight, tail spikes at range]
  acsx:
    estimate: true
    str: 17
    dex: 16
    dueling: 7
    acsx_ac: 6
    attacks:
      - { name: bite, ability: str, damage_type: piercing }
    not_modelled: [flight, tail spikes at range]
  thac0:
    estimate: true
    level: 6
    hp: 28
    thac0: 13
    descending_ac: 4
    save: 14
    attacks:
      - { name: claw, count: 2, damage: 1d4, damage_type: slashing, kind: natural, speed: 6 }
      - { name: bite, damage: 2d4, damage_type: piercing, kind: natural, speed: 6 }
    without: tail spikes
    not_modelled: [flight, tail spikes at range]
