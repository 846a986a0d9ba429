doc: A thief in leather, with a light blade.
level: 5
highest_level: 20
str: 10
dex: 16
con: 12
int: 12
wis: 10
cha: 12
class: thief
armor_type: leather
not_modelled: [hiding]
under:
  dnd35:
    dex: 16 + floor(level / 4)
    hp: 6 + con_mod + floor((level - 1) * (3.5 + con_mod))
    bab: floor(level * 3 / 4)
    armor: 2
    max_dex: 6
    reflex: 2 + floor(level / 2) + dex_mod
    features:
      - death saves
      - evasion: level >= 2
      - uncanny dodge: level >= 4
    attacks:
      - name: rapier
        dice: 1d6
        damage_type: piercing
        finesse: level >= 3
        threat: 18
        sneak_attack: (ceil(level / 2))d6
    not_modelled: [special abilities, other feats]
  dnd5e:
    dex: if level >= 8 then 20 else if level >= 4 then 18 else 16
    hp: 8 + con_mod + (level - 1) * (5 + con_mod)
    ac: 11 + dex_mod + armor_plus
    dex_save: dex_mod + proficiency_bonus
    int_save: int_mod + proficiency_bonus
    wis_save: wis_mod + (if level >= 15 then proficiency_bonus else 0) # Slippery Mind
    hit_die: d8
    attacks:
      - name: rapier
        dice: 1d8
        damage_type: piercing
        mastery: vex # under dnd2024
        finesse: true
        burst: (ceil(level / 2))d6
        burst_when: sneak_attack
    # A thief.
    features:
      death saves: true
      cunning action: level >= 2
      uncanny dodge: level >= 5
      evasion: level >= 7
      thiefs reflexes: level >= 17
      elusive: level >= 18
      stroke of luck: level >= 20
  bx:
    hp: floor(min(level, 9) * (2.5 + con_mod)) + 2 * max(0, level - 9)
    morale_score: 12
    armed: true
    attacks:
      - { name: sword, dice: 1d8, damage_type: slashing, weapon_size: medium }
    not_modelled: [backstab]
  acsx:
    estimate: true
    dueling: ceil(level / 2)
    not_modelled: [sneak attack]
    attacks:
      - { name: rapier, ability: dex, damage_type: piercing }
  thac0:
    hp: 6 + hp_per_die + floor((min(level, 10) - 1) * (3.5 + hp_per_die)) + 2 * max(0, level - 10)
    save: max(5, 15 - 2 * floor((level - 1) / 4))
    style: single_weapon
    style_slots: 1
    attacks:
      - { name: short sword, dice: 1d6, damage_type: piercing, speed: 3 }
    not_modelled: [backstab]
