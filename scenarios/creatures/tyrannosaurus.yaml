doc: The great hunting dinosaur.
size: huge
speed: 50
under:
  dnd35:
    hit_dice_count: 18
    hp: 180
    str: 28
    dex: 12
    con: 21
    bab: 13
    natural_armor: 5
    reflex: 11 + dex_mod
    fortitude: 11 + con_mod
    toughness: 3
    bonus_hp: 9
    speed: 40
    will: 8
    features: [improved grab, { swallow whole: { damage: 2d8+8, acid: 8, ac: 12, size: medium } }]
    attacks:
      - name: bite
        kind: natural
        damage: 3d6+13
        damage_type: piercing
        bypasses: [bludgeoning, slashing]
        reach: 10
  dnd5e:
    hp: 136
    str: 25
    con: 19
    int: 2
    wis: 12
    cha: 9
    ac: 13
    shield: 0
    max_dex: 99
    proficiency_bonus: 3
    creature_kind: beast
    attacks:
      - name: bite
        reach: 10
        dice: 4d12
        damage_type: piercing
        escape_dc: 17
        grapple_max_size: medium
        grapple_riders: [restrained]
        grapple_limit: 1
        grapple_occupies: true
      - { name: tail, dice: 3d8, damage_type: bludgeoning, when: foes > 1, target_must_be: not_attacked, reach: 10 }
  bx:
    monster: true
    level: 20
    hp: 90
    descending_ac: 3
    saves_as: 10
    morale_score: 11
    armed: false
    speed: 40
    attacks:
      - { name: bite, damage: 6d6, damage_type: piercing, weapon_size: large }
  acsx:
    estimate: true
    str: 25
    dex: 10
    dueling: 14
    acsx_ac: 7
    attacks:
      - { name: bite, ability: str, damage_type: piercing }
  thac0:
    estimate: true
    level: 20
    hp: 90
    thac0: 6
    descending_ac: 3
    save: 10
    attacks:
      - { name: bite, damage: 6d6, damage_type: piercing, kind: natural, speed: 9 }
