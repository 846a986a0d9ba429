doc: A thick-scaled hunter of the swamps.
size: medium
under:
  dnd35:
    hit_dice_count: 2
    hp: 11
    str: 13
    dex: 10
    con: 13
    bab: 1
    natural_armor: 5
    reflex: 3 + dex_mod
    fortitude: con_mod
    multiattack_feat: true
    will: 0
    attacks:
      - { name: claw, kind: natural, count: 2, dice: 1d4, damage_type: slashing, bypasses: [piercing] }
      - name: bite
        kind: natural
        secondary: true
        dice: 1d4
        damage_type: piercing
        bypasses: [bludgeoning, slashing]
      - { name: javelin, routine: 2, count: 0, kind: thrown, dice: 1d6, damage_type: piercing, range_increment: 30 }
  dnd5e:
    hp: 22
    str: 15
    con: 13
    int: 7
    wis: 12
    cha: 7
    ac: 13
    shield: 0
    max_dex: 99
    proficiency_bonus: 2
    attacks:
      - { name: heavy club, dice: 1d6, damage_type: bludgeoning }
      - { name: bite, dice: 1d6, damage_type: piercing }
      - name: javelin
        count: 0
        count_2: 1
        ranged: true
        finesse: true
        dice: 1d6
        damage_type: piercing
        normal_range: 30
        range: 120
  bx:
    monster: true
    level: 2
    hp_bonus: 1
    hp: 10
    descending_ac: 5
    morale_score: 12
    armed: true
    speed: 20
    attacks:
      - { name: spear, damage: 1d6+1, damage_type: piercing, weapon_size: medium }
  acsx:
    estimate: true
    str: 15
    dex: 10
    dueling: 3
    acsx_ac: 5
    attacks:
      - { name: heavy club, ability: str, damage_type: bludgeoning }
  thac0:
    estimate: true
    level: 2
    hp: 10
    thac0: 17
    descending_ac: 5
    save: 16
    attacks:
      - { name: spear, damage: 1d6+1, damage_type: piercing, speed: 6 }
