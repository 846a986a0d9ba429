doc: A fighter in studded leather, with a longbow.
level: 5
highest_level: 20
str: 12
dex: 16
con: 14
int: 10
wis: 10
cha: 10
class: fighter
armor_type: studded
headgear: hat
not_modelled: [running out of arrows, the danger of shooting in melee]
under:
  dnd35:
    dex: 16 + floor(level / 4)
    hp: 10 + con_mod + floor((level - 1) * (5.5 + con_mod))
    bab: level
    armor: 3
    max_dex: 5
    reflex: floor(level / 3) + dex_mod
    features: [death saves]
    # Weapon Focus and Specialization, their greater forms, and Improved Critical, each as early as allowed.
    attacks:
      - name: longbow
        dice: 1d8
        damage_type: piercing
        kind: composite_bow
        focus: (if level >= 8 then 2 else 1) - 2 # Rapid Shot
        damage: dice + damage_bonus + (if level >= 12 then 4 else if level >= 4 then 2 else 0)
        threat: if level >= 8 then 19 else 20
        multiplier: 3
      - name: rapid shot
        dice: 1d8
        damage_type: piercing
        kind: composite_bow
        focus: (if level >= 8 then 2 else 1) - 2
        damage: dice + damage_bonus + (if level >= 12 then 4 else if level >= 4 then 2 else 0)
        threat: if level >= 8 then 19 else 20
        multiplier: 3
        iteratives: min(1, bab) # As a formula, so that a change of level does not move it.
    not_modelled: [other feats]
  dnd5e:
    dex: if level >= 6 then 20 else if level >= 4 then 18 else 16
    hp: 10 + con_mod + (level - 1) * (6 + con_mod)
    ac: 12 + dex_mod + armor_plus + (level >= 10) # the Defense style
    shield: 0
    str_save: str_mod + proficiency_bonus
    con_save: con_mod + proficiency_bonus
    initiative: dex_mod + (if level >= 7 then ceil(proficiency_bonus / 2) else 0) # Remarkable Athlete
    regeneration: if level >= 18 and hp > 0 and hp <= full(hp) / 2 then 5 + con_mod else 0 # Survivor
    # A champion, with the Archery style.
    hit_die: d10
    attacks:
      - name: longbow
        range: 600
        normal_range: 150
        dice: 1d8
        damage_type: piercing
        mastery: slow # under dnd2024
        ranged: true
        to_hit: proficiency_bonus + ability_mod + enhancement + 2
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
    attacks:
      - { name: longbow, dice: 1d6, damage_type: piercing, ranged: true, weapon_size: small, range: 210 }
  acsx:
    estimate: true
    dueling: ceil(level * 2 / 3)
    attacks:
      - { name: longbow, ability: dex, damage_type: piercing, range: 210 }
  thac0:
    hp: 10 + hp_per_die + floor((min(level, 9) - 1) * (5.5 + hp_per_die)) + 3 * max(0, level - 9)
    save: max(6, 17 - floor(1.5 * floor((level - 1) / 2)))
    attacks:
      - name: longbow
        range: 210
        dice: 1d6
        damage_type: piercing
        kind: longbow
        speed: 7
        proficiency: min(5, 2 + floor(level / 3))
