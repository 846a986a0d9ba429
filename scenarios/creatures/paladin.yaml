doc: A holy warrior in full plate, with longsword and shield.
level: 5
highest_level: 20
str: 16
dex: 10
con: 14
int: 10
wis: 10
cha: 14
class: paladin
armor_type: full_plate
headgear: helmet
under:
  dnd35:
    str: 16 + floor(level / 4)
    hp: 10 + con_mod + floor((level - 1) * (5.5 + con_mod))
    bab: level
    armor: 8
    max_dex: 1
    shield: 2
    reflex: floor(level / 3) + dex_mod + (if level >= 2 then cha_mod else 0)
    fortitude: 2 + floor(level / 2) + con_mod + (if level >= 2 then cha_mod else 0)
    speed: 20
    will: floor(level / 3) + wis_mod + (if level >= 2 then cha_mod else 0)
    features: [death saves]
    attacks:
      - { name: longsword, dice: 1d8, damage_type: slashing, focus: 1, threat: if level >= 9 then 17 else 19 }
      - { name: lay on hands, heals: "level * max(0, cha_mod)", uses: 1, when: level >= 2, range: 5 }
    not_modelled: [spells, smite evil, mount, other feats]
  dnd5e:
    str: if level >= 8 then 20 else if level >= 4 then 18 else 16
    hp: 10 + con_mod + (level - 1) * (6 + con_mod)
    ac: 20 + armor_plus
    wis_save: wis_mod + proficiency_bonus
    cha_save: cha_mod + proficiency_bonus
    # Of the Oath of Devotion. It keeps its slots for smites.
    hit_die: d10
    attacks:
      - name: longsword
        dice: 1d8
        damage_type: slashing
        mastery: sap # under dnd2024
        damage: dice + damage_bonus + (if level >= 2 then 2 else 0) # the Dueling style
        count: if level >= 5 then 2 else 1
        extra_damage: if level >= 11 then 1d8 else 0
        extra_type: radiant
      - { name: lay on hands, heals: 5 * level, uses: 1, range: 5 }
    channel_divinity_uses: 1
    turn_undead_fiends: true
    turn_undead_destroys: -1
    features:
      death saves: true
      divine smite: level >= 2
      sacred weapon: level >= 3
      turn undead: level >= 3
      aura of protection: level >= 6
      purity of spirit: level >= 15
      holy nimbus: level >= 20
  bx:
    estimate: true
    hp: floor(min(level, 9) * (4.5 + con_mod)) + 2 * max(0, level - 9)
    morale_score: 12
    armed: true
    shield: 1
    speed: 20
    attacks:
      - { name: longsword, dice: 1d8, damage_type: slashing, weapon_size: medium }
      - { name: lay on hands, heals: 2 * level, uses: 1, range: 5 }
    not_modelled: [spells]
  acsx:
    estimate: true
    dueling: ceil(level * 2 / 3)
    shield: 1
    not_modelled: [spells, healing]
    attacks:
      - { name: longsword, ability: str, damage_type: slashing }
  thac0:
    hp: 10 + hp_per_die + floor((min(level, 9) - 1) * (5.5 + hp_per_die)) + 3 * max(0, level - 9)
    save: max(6, 17 - floor(1.5 * floor((level - 1) / 2))) - 2
    style: sword_and_shield
    style_slots: 2
    shield: 1
    attacks:
      - { name: longsword, dice: 1d8, damage_type: slashing, speed: 5, proficiency: 2 }
      - { name: lay on hands, heals: 2 * level, uses: 1, range: 5 }
    not_modelled: [spells]
