doc: A lanky giant whose wounds close as you watch.
size: large
under:
  dnd35:
    hit_dice_count: 6
    hp: 63
    str: 23
    dex: 14
    con: 23
    bab: 4
    natural_armor: 5
    reflex: 2 + dex_mod
    fortitude: 5 + con_mod
    regeneration: 5
    regeneration_stopped_by: [fire, acid]
    will: 3
    features: [{ rend: { damage: 2d6+9 } }]
    attacks:
      - { name: claw, kind: natural, count: 2, dice: 1d6, damage_type: slashing, bypasses: [piercing], reach: 10 }
      - name: bite
        reach: 10
        kind: natural
        secondary: true
        dice: 1d6
        damage_type: piercing
        bypasses: [bludgeoning, slashing]
    not_modelled: [rising again after it falls]
  dnd5e:
    hp: 84
    str: 18
    dex: 13
    con: 20
    int: 7
    wis: 9
    cha: 7
    ac: 15
    shield: 0
    max_dex: 99
    proficiency_bonus: 3
    regeneration: 10
    regeneration_stopped_by: [fire, acid]
    creature_kind: giant
    rises_again: true
    attacks:
      - { name: bite, dice: 1d6, damage_type: piercing }
      - { name: claw, count: 2, dice: 2d6, damage_type: slashing }
  bx:
    monster: true
    level: 6
    hp_bonus: 3
    hp: 30
    descending_ac: 4
    morale_score: 10
    armed: false
    regeneration: if round > 3 then 3 else 0
    speed: 40
    attacks:
      - { name: talon, count: 2, damage: 1d6, damage_type: slashing, weapon_size: medium }
      - { name: bite, damage: 1d10, damage_type: piercing, weapon_size: medium }
    not_modelled:
      [
        rising again after it falls,
        delay from its first wound (it regenerates from round 4),
        fire and acid stopping regeneration,
        fear of fire,
      ]
  acsx:
    estimate: true
    str: 18
    dex: 13
    dueling: 7
    acsx_ac: 6
    attacks:
      - { name: bite, ability: str, damage_type: piercing }
    not_modelled: [rising again after it falls, regeneration]
    without: regeneration
  thac0:
    estimate: true
    level: 6
    hp: 30
    thac0: 13
    descending_ac: 4
    save: 14
    regeneration: if round > 3 then 3 else 0
    attacks:
      - { name: talon, count: 2, damage: 1d6, damage_type: slashing, kind: natural, speed: 6 }
      - { name: bite, damage: 1d10, damage_type: piercing, kind: natural, speed: 6 }
    not_modelled:
      [
        rising again after it falls,
        delay from its first wound (it regenerates from round 4),
        fire and acid stopping regeneration,
      ]
