doc: An unarmoured martial artist.
level: 5
highest_level: 20
str: 12
dex: 16
con: 12
int: 10
wis: 14
cha: 8
class: monk
armor_type: none
under:
  dnd35:
    dex: 16 + floor(level / 4)
    hp: 8 + con_mod + floor((level - 1) * (4.5 + con_mod))
    bab: floor(level * 3 / 4)
    other_ac: max(0, wis_mod) + floor(level / 5)
    reflex: 2 + floor(level / 2) + dex_mod
    fortitude: 2 + floor(level / 2) + con_mod
    damage_reduction: if level >= 20 then 10 else 0
    reduction_bypass: magic
    speed: 30 + 10 * floor(level / 3)
    will: 2 + floor(level / 2) + wis_mod
    spell_resistance: if level >= 13 then level + 10 else 0
    features:
      - death saves
      - evasion: level >= 2
      - improved evasion: level >= 9
    attacks:
      - name: unarmed strike
        dice: if level < 4 then 1d6 else if level < 8 then 1d8 else if level < 12 then 1d10 else if level < 16 then 2d6 else if level < 20 then 2d8 else 2d10
        damage_type: bludgeoning
        flurry: true
        finesse: level >= 3
        is_magic: level >= 4 or enhancement > 0 # ki strike
    not_modelled:
      [
        stunning blows,
        deflecting missiles,
        lawful and adamantine ki strikes,
        wholeness of body,
        quivering palm,
        other feats,
      ]
  dnd5e:
    dex: if level >= 8 then 20 else if level >= 4 then 18 else 16
    hp: 8 + con_mod + (level - 1) * (5 + con_mod)
    unarmored_bonus: wis_mod
    ac: 10 + dex_mod + unarmored_bonus + armor_plus
    str_save: str_mod + proficiency_bonus
    dex_save: dex_mod + proficiency_bonus
    # Diamond Soul, from level 14.
    con_save: con_mod + (if level >= 14 then proficiency_bonus else 0)
    int_save: int_mod + (if level >= 14 then proficiency_bonus else 0)
    wis_save: wis_mod + (if level >= 14 then proficiency_bonus else 0)
    cha_save: cha_mod + (if level >= 14 then proficiency_bonus else 0)
    speed: if level >= 2 then 40 + 5 * floor((level - 2) / 4) else 30
    # Of the Way of the Open Hand.
    hit_die: d8
    attacks:
      - name: unarmed strike
        dice: if level >= 17 then 1d10 else if level >= 11 then 1d8 else if level >= 5 then 1d6 else 1d4
        damage_type: bludgeoning
        finesse: true
        magical: level >= 6
        count: if level >= 5 then 2 else 1
    features:
      death saves: true
      ki: true
      deflect missiles: level >= 3
      open hand technique: level >= 3
      stunning strike: level >= 5
      wholeness of body: level >= 6
      evasion: level >= 7
      purity of body: level >= 10
      diamond soul: level >= 14
      quivering palm: level >= 17
      empty body: level >= 18
      perfect self: level >= 20
    not_modelled: [tranquility]
  bx:
    estimate: true
    hp: floor(min(level, 9) * (4.5 + con_mod)) + 2 * max(0, level - 9)
    descending_ac: 9 - dex_mod - wis_mod - floor(level / 4) - armor_plus
    morale_score: 12
    armed: false
    speed: 40
    attacks:
      - name: unarmed strike
        dice: if level >= 11 then 1d10 else if level >= 5 then 1d8 else 1d6
        damage_type: bludgeoning
        weapon_size: small
    not_modelled: [stunning blows, deflecting missiles]
  acsx:
    estimate: true
    dueling: ceil(level * 2 / 3)
    acsx_ac: 2 + wis_mod + armor_plus
    attacks:
      - { name: unarmed strike, ability: dex, damage_type: bludgeoning }
    not_modelled: [stunning blows, deflecting missiles]
  thac0:
    estimate: true
    hp: 8 + hp_per_die + floor((min(level, 9) - 1) * (4.5 + hp_per_die)) + 2 * max(0, level - 9)
    descending_ac: 9 - floor(level / 2) + dexterity_ac(dex) - armor_plus
    save: 15 - floor((level - 1) / 3) - (level >= 7) - (level >= 19)
    attacks:
      - name: unarmed strike
        dice: if level >= 15 then 1d20 else if level >= 9 then 1d12 else if level >= 6 then 1d10 else if level >= 3 then 1d8 else 1d6
        damage_type: bludgeoning
        speed: 1
    not_modelled: [stunning blows, deflecting missiles, magic resistance]
