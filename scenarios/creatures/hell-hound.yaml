doc: A hound that breathes fire.
size: medium
speed: 50
under:
  dnd35:
    hit_dice_count: 4
    hp: 22
    str: 13
    dex: 13
    con: 13
    bab: 4
    natural_armor: 5
    initiative: 4 + dex_mod
    reflex: 4 + dex_mod
    fortitude: 4 + con_mod
    immunities: [fire]
    vulnerabilities: [cold]
    speed: 40
    will: 4
    stable: true
    attacks:
      - name: bite
        kind: natural
        dice: 1d8
        damage_type: piercing
        bypasses: [bludgeoning, slashing, evil, lawful]
        extra_damage: 1d6
        extra_type: fire
      - { name: breath, damage: 2d6, damage_type: fire, targets: 1, save_dc: 13, cooldown: 2d4, range: 10 }
  dnd5e:
    hp: 45
    str: 17
    dex: 12
    con: 14
    int: 6
    wis: 13
    cha: 6
    ac: 15
    shield: 0
    max_dex: 99
    proficiency_bonus: 2
    immunities: [fire]
    pack_tactics: true
    creature_kind: fiend
    attacks:
      - { name: bite, dice: 1d8, damage_type: piercing, extra_damage: 2d6, extra_type: fire }
      - { name: breath, damage: 6d6, damage_type: fire, targets: 2, save_dc: 12, recharge: 5, range: 15 }
  bx:
    monster: true
    level: 4
    hp: 18
    descending_ac: 4
    morale_score: 9
    legs: 4
    armed: false
    speed: 40
    attacks:
      - { name: bite, damage: 1d6, damage_type: piercing, weapon_size: small }
      - { name: breath, damage: 4d6, damage_type: fire, targets: 1, recharge: 5, range: 15 }
    not_modelled: [immunity to fire, chance of breathing (it breathes first and again on a 5 or 6)]
  acsx:
    estimate: true
    str: 17
    dex: 12
    con: 14
    dueling: 4
    acsx_ac: 6
    attacks:
      - { name: bite, ability: str, damage_type: piercing }
      - { name: breath, ability: con, damage_type: fire, targets: 2, recharge: 5, range: 15 }
    not_modelled: [immunity to fire]
  thac0:
    estimate: true
    level: 4
    hp: 18
    thac0: 16
    descending_ac: 4
    save: 14
    attacks:
      - { name: bite, damage: 1d6, damage_type: piercing, kind: natural, speed: 3 }
      - { name: breath, damage: 4d6, damage_type: fire, targets: 1, recharge: 5, range: 15 }
    not_modelled: [immunity to fire, chance of breathing (it breathes first and again on a 5 or 6)]
