doc: A rat as big as a dog.
size: small
under:
  dnd35:
    hp: 5
    str: 10
    dex: 17
    con: 12
    bab: 0
    natural_armor: 1
    reflex: 2 + dex_mod
    fortitude: 2 + con_mod
    speed: 40
    will: 3
    stable: true
    attacks:
      - name: bite
        kind: natural
        finesse: true
        dice: 1d4
        damage_type: piercing
        bypasses: [bludgeoning, slashing]
  dnd5e:
    hp: 7
    str: 7
    dex: 15
    con: 11
    int: 2
    cha: 4
    ac: 12
    max_dex: 99
    proficiency_bonus: 2
    pack_tactics: true
    creature_kind: beast
    attacks:
      - { name: bite, finesse: true, dice: 1d4, damage_type: piercing }
  bx:
    monster: true
    level: 0.5
    hp: 2
    descending_ac: 7
    saves_as: 1
    morale_score: 8
    legs: 4
    armed: false
    speed: 40
    attacks:
      - { name: bite, damage: 1d3, damage_type: piercing, weapon_size: small }
    not_modelled: [disease]
  acsx:
    estimate: true
    str: 7
    dex: 15
    dueling: 1
    acsx_ac: 3
    attacks:
      - { name: bite, ability: dex, damage_type: piercing }
  thac0:
    estimate: true
    level: 0.5
    hp: 2
    thac0: 19
    descending_ac: 7
    save: 16
    attacks:
      - { name: bite, damage: 1d3, damage_type: piercing, kind: natural, speed: 3 }
    not_modelled: [disease]
