doc: A fighter in mail, with longsword and shield.
level: 5
highest_level: 20
str: 16
dex: 12
con: 14
int: 10
wis: 10
cha: 10
class: fighter
armor_type: chain
headgear: helmet
under:
  dnd35:
    str: 16 + floor(level / 4)
    hp: 10 + con_mod + floor((level - 1) * (5.5 + con_mod))
    bab: level
    armor: 5
    max_dex: 2
    shield: 2
    reflex: floor(level / 3) + dex_mod
    speed: 20
    features: [death saves]
    # Weapon Focus and Specialization, their greater forms, and Improved Critical, each as early as allowed.
    attacks:
      - name: longsword
        dice: 1d8
        damage_type: slashing
        focus: if level >= 8 then 2 else 1
        damage: dice + damage_bonus + (if level >= 12 then 4 else if level >= 4 then 2 else 0)
        threat: if level >= 8 then 17 else 19
    not_modelled: [other feats]
  dnd5e:
    str: if level >= 6 then 20 else if level >= 4 then 18 else 16
    hp: 10 + con_mod + (level - 1) * (6 + con_mod)
    ac: 18 + armor_plus + (level >= 10) # the Defense style
    str_save: str_mod + proficiency_bonus
    con_save: con_mod + proficiency_bonus
    initiative: dex_mod + (if level >= 7 then ceil(proficiency_bonus / 2) else 0) # Remarkable Athlete
    regeneration: if level >= 18 and hp > 0 and hp <= full(hp) / 2 then 5 + con_mod else 0 # Survivor
    # A champion, with the Dueling style.
    hit_die: d10
    attacks:
      - name: longsword
        dice: 1d8
        damage_type: slashing
        mastery: sap # under dnd2024
        damage: dice + damage_bonus + 2
        count: if level >= 20 then 4 else if level >= 11 then 3 else if level >= 5 then 2 else 1
        threat: if level >= 15 then 18 else if level >= 3 then 19 else 20
    features:
      death saves: true
      second wind: true
      action surge: level >= 2
      indomitable: level >= 9
  bx:
    hp: floor(min(level, 9) * (4.5 + con_mod)) + 2 * max(0, level - 9)
    morale_score: 12
    armed: true
    shield: 1
    speed: 20
    attacks:
      - { name: longsword, dice: 1d8, damage_type: slashing, weapon_size: medium }
  acsx:
    estimate: true
    dueling: ceil(level * 2 / 3)
    shield: 1
    attacks:
      - { name: longsword, ability: str, damage_type: slashing }
  thac0:
    hp: 10 + hp_per_die + floor((min(level, 9) - 1) * (5.5 + hp_per_die)) + 3 * max(0, level - 9)
    save: max(6, 17 - floor(1.5 * floor((level - 1) / 2)))
    style: sword_and_shield
    style_slots: 2
    shield: 1
    attacks:
      - { name: longsword, dice: 1d8, damage_type: slashing, speed: 5, proficiency: "min(5, 2 + floor(level / 3))" }
