doc: A priest in mail, with mace, shield and healing spells.
level: 5
highest_level: 20
str: 14
dex: 10
con: 14
int: 10
wis: 16
cha: 10
class: cleric
armor_type: chain
headgear: coif
not_modelled: [other spells]
under:
  dnd35:
    wis: 16 + floor(level / 4)
    hp: 8 + con_mod + floor((level - 1) * (4.5 + con_mod))
    bab: floor(level * 3 / 4)
    armor: 5
    max_dex: 2
    shield: 2
    reflex: floor(level / 3) + dex_mod
    fortitude: 2 + floor(level / 2) + con_mod
    speed: 20
    will: 2 + floor(level / 2) + wis_mod
    features: [death saves]
    attacks:
      - { name: mace, dice: 1d8, damage_type: bludgeoning }
      - { name: cure wounds, heals: "(min(4, ceil(level / 2)))d8 + min(level, 20)", uses: 2, range: 5, spell: true }
      - name: flame strike
        spell: true
        # Half is divine power, which nothing resists. Radiant stands for it.
        damage: (floor(min(level, 15) / 2))d6
        damage_type: radiant
        extra_damage: (ceil(min(level, 15) / 2))d6
        extra_type: fire
        targets: 2
        save_dc: 15 + wis_mod
        uses: if level >= 10 then 2 else 1
        when: level >= 9
    not_modelled: [turning undead, the danger of casting in melee, domains, feats]
    without: most spells
  dnd5e:
    wis: if level >= 8 then 20 else if level >= 4 then 18 else 16
    hp: 8 + con_mod + (level - 1) * (5 + con_mod)
    ac: 18 + armor_plus
    wis_save: wis_mod + proficiency_bonus
    cha_save: cha_mod + proficiency_bonus
    hit_die: d8
    # Of the Life domain.
    attacks:
      - name: mace
        dice: 1d6
        damage_type: bludgeoning
        extra_damage: if level >= 14 then 2d8 else if level >= 8 then 1d8 else 0
        extra_type: radiant
    spells:
      - sacred flame
      - bless
      - cure wounds
      - guiding bolt
      - healing word
      - spiritual weapon
      - spirit guardians
      - flame strike
      - mass cure wounds
      - harm
      - heal
      - fire storm
    features:
      death saves: true
      disciple of life: true
      turn undead: level >= 2
      preserve life: level >= 2
      blessed healer: level >= 6
      supreme healing: level >= 17
    not_modelled: [divine intervention]
  bx:
    hp: floor(min(level, 9) * (3.5 + con_mod)) + max(0, level - 9)
    morale_score: 12
    armed: true
    shield: 1
    speed: 20
    attacks:
      - { name: mace, dice: 1d6, damage_type: bludgeoning, weapon_size: medium }
      - { name: cure serious wounds, heals: 2d6+2, uses: 1, when: level >= 6, range: 5 }
      - { name: cure light wounds, heals: 1d6+1, uses: if level >= 3 then 2 else 1, when: level >= 2, range: 5 }
    not_modelled: [turning undead]
    without: most spells
  acsx:
    estimate: true
    dueling: ceil(level / 2)
    shield: 1
    not_modelled: [turning undead, healing]
    attacks:
      - { name: mace, ability: str, damage_type: bludgeoning }
    without: most spells
  thac0:
    hp: 8 + hp_per_die + floor((min(level, 9) - 1) * (4.5 + hp_per_die)) + 2 * max(0, level - 9)
    save: 15 - floor((level - 1) / 3) - (level >= 7) - (level >= 19)
    style: sword_and_shield
    style_slots: 1
    shield: 1
    attacks:
      - { name: mace, dice: 1d6+1, damage_type: bludgeoning, speed: 7 }
      - { name: cure light wounds, heals: 8, uses: if level >= 2 then 2 else 1, range: 5 }
      - { name: flame strike, damage: "(min(level, 20))d8", damage_type: fire, targets: 1, uses: 1, when: level >= 9 }
    not_modelled: [turning undead, casting time]
    without: most spells
