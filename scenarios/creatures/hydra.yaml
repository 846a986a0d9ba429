doc: A marsh reptile with five heads.
size: huge
under:
  dnd35:
    hit_dice_count: 5
    hp: 55
    str: 17
    dex: 12
    con: 20
    bab: 5
    natural_armor: 6
    reflex: 4 + dex_mod
    fortitude: 4 + con_mod
    toughness: 1
    bonus_hp: 3
    regeneration: 15
    speed: 20
    will: 3
    stable: true
    standard_attacks: 5
    features: [{ combat reflexes: { count: 5 } }]
    attacks:
      - name: bite
        kind: natural
        count: 5
        dice: 1d10
        damage_type: piercing
        bypasses: [bludgeoning, slashing]
        reach: 10
    not_modelled: [losing heads]
  dnd5e:
    hp: 172
    str: 20
    dex: 12
    con: 20
    int: 2
    cha: 7
    ac: 15
    shield: 0
    max_dex: 99
    proficiency_bonus: 3
    creature_kind: monstrosity
    multiple_heads: true
    save_advantages: [blinded, charmed, frightened, stunned, asleep]
    attacks:
      - { name: bite, count: 5, dice: 1d10, damage_type: piercing, reach: 10 }
    not_modelled: [reactive heads]
  bx:
    monster: true
    level: 5
    hp: 40
    descending_ac: 5
    morale_score: 9
    legs: 4
    armed: false
    speed: 40
    attacks:
      - name: bite
        count: 5
        damage: 1d10
        damage_type: piercing
        weapon_size: large
        when: full(hp) - hp < 8 * (6 - swing) # Each 8 points of damage disable a head.
  acsx:
    estimate: true
    str: 20
    dex: 12
    dueling: 5
    acsx_ac: 5
    attacks:
      - { name: bite, ability: str, damage_type: piercing }
    not_modelled: [losing heads]
  thac0:
    estimate: true
    level: 5
    hp: 40
    thac0: 15
    descending_ac: 5
    save: 14
    attacks:
      - name: bite
        count: 5
        damage: 1d10
        damage_type: piercing
        kind: natural
        speed: 9
        when: full(hp) - hp < 8 * (6 - swing) # Each 8 points of damage disable a head.
