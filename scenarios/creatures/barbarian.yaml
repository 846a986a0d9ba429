doc: A raging warrior with a greataxe.
level: 5
highest_level: 20
str: 16
dex: 14
con: 16
int: 8
wis: 10
cha: 10
class: barbarian
armor_type: hide
under:
  dnd35:
    # It is raging throughout.
    str: 16 + floor(level / 4) + (if level >= 20 then 8 else if level >= 11 then 6 else 4)
    con: 16 + (if level >= 20 then 8 else if level >= 11 then 6 else 4)
    hp: 12 + con_mod + floor((level - 1) * (6.5 + con_mod))
    bab: level
    armor: 3
    max_dex: 4
    other_ac: -2 # rage
    reflex: floor(level / 3) + dex_mod
    damage_reduction: max(0, floor((level - 4) / 3))
    features:
      - death saves
      - uncanny dodge: level >= 2
    attacks:
      - name: greataxe
        dice: 1d12
        damage_type: slashing
        grip: two_handed
        focus: 1
        threat: if level >= 9 then 19 else 20
        multiplier: 3
    not_modelled: [rage running out, other feats]
  dnd5e:
    # An unarmoured berserker.
    str: if level >= 20 then 24 else if level >= 8 then 20 else if level >= 4 then 18 else 16
    con: if level >= 20 then 20 else 16
    hp: 12 + con_mod + (level - 1) * (7 + con_mod)
    unarmored_bonus: con_mod
    ac: 10 + dex_mod + unarmored_bonus + armor_plus
    str_save: str_mod + proficiency_bonus
    con_save: con_mod + proficiency_bonus
    speed: if level >= 5 then 40 else 30
    hit_die: d12
    attacks:
      - name: greataxe
        dice: 1d12
        damage_type: slashing
        mastery: cleave # under dnd2024
        count: if level >= 5 then 2 else 1
    features:
      death saves: true
      rage: true
      reckless attack: level >= 2
      danger sense: level >= 2
      frenzy: level >= 3
      mindless rage: level >= 6
      feral instinct: level >= 7
      brutal critical: level >= 9
      relentless rage: level >= 11
      retaliation: level >= 14
  bx:
    estimate: true
    hp: floor(min(level, 9) * (4.5 + con_mod)) + 2 * max(0, level - 9)
    morale_score: 12
    armed: true
    attacks:
      - { name: greataxe, dice: 1d8, damage_type: slashing, weapon_size: large }
    not_modelled: [rage, striking last with a slow weapon]
    without: rage
  acsx:
    estimate: true
    dueling: ceil(level * 2 / 3)
    not_modelled: [rage]
    attacks:
      - { name: greataxe, ability: str, damage_type: slashing }
    without: rage
  thac0:
    hp: 12 + hp_per_die + floor((min(level, 9) - 1) * (6.5 + hp_per_die)) + 3 * max(0, level - 9)
    save: max(6, 17 - floor(1.5 * floor((level - 1) / 2)))
    style: two_handed
    style_slots: 2
    # The game has no greataxe, so it takes the figures of the halberd.
    attacks:
      - { name: greataxe, dice: 1d10, damage_type: slashing, speed: 9, proficiency: 2 }
    not_modelled: [rage, resistance to weapons]
    without: rage
