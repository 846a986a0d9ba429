name: accuracy-impact
doc: 3.5e with AC split in two. A d12 Accuracy roll must land, and then a d8 Impact roll must get through the armour.
extends: dnd35

options:
  ties:
    doc: Whether a roll that only equals the AC hits.
    choices: { hit: 0, miss: 1 }
  iterative_penalties: { choices: [accuracy, impact, both], doc: Which roll the -5 of each later attack comes off. }
  secondary_penalties: { choices: [accuracy, impact, both], doc: Which roll the -5 of a secondary attack comes off. }
  range_penalties: { choices: [accuracy, impact, both], doc: Which roll the -2 of each range increment comes off. }

tables:
  launcher_impact: { shortbow: 0, longbow: 1, greatbow: 2, hand_crossbow: 2, light_crossbow: 4, heavy_crossbow: 8 }

stats:
  accuracy_bab:
    default: if stated(impact_bab) then bab - printed(impact_bab) else ceil(bab / 2)
    min: 0
    max: bab
    best: true
    doc: The part of its base attack bonus put into Accuracy. The rest is Impact.
  impact_bab: { formula: bab - accuracy_bab, min: 0, max: bab, doc: The part of it put into Impact. }
  accuracy_ac:
    absolute: true
    require_set: { that: accuracy_ac >= 0, fix: A minus sign does not lower it. Give the whole number. }
    formula: 8 + dex_to_ac + shield + size_bonus(size) + deflection + dodge_to_ac + insight + luck + cover + other_ac
    doc: How hard it is to touch.
    require: &parts_of_ac
      that: >-
        ac_adds_up and (not stated(descending_ac) and not stated(acsx_ac) or stated(armor) or stated(natural_armor))
      missing: armor
      fix: This rule splits AC, so it needs parts that add up to "ac", such as "armor", "shield" and "natural_armor".
    require_unnamed:
      that: looks_third_edition
      missing: armor
      fix: Give the parts of its AC, such as "armor". For an unarmoured creature, write 0.
  impact_ac:
    absolute: true
    require_set: { that: impact_ac >= 0, fix: A minus sign does not lower it. Give the whole number. }
    formula: 2 + armor + natural_armor + deflection + luck
    doc: How hard it is to hurt once touched.
    require: *parts_of_ac
  split_bab:
    formula: impact_bab
    show: false
    require:
      that: not stated(impact_bab) or accuracy_bab + impact_bab == bab
      missing: bab
      fix: Its "accuracy_bab" and "impact_bab" must add up to its "bab".

attack_stats:
  finesse_shift:
    default: 0
    min: 0
    max: if not ranged and (finesse or grip == light or kind == natural) then max(0, dex_mod) else 0
    best: true
    doc: Weapon Finesse. Moved from Accuracy to Impact, up to the Dexterity modifier, on a light weapon.
  weapon_size:
    choices: [fine, diminutive, tiny, small, medium, large, huge, gargantuan, colossal]
    default: size
    doc: The size of creature that a bow or crossbow was made for.
  driving_force:
    doc: What drives the blow home, which is the bow itself or the arm behind the weapon.
    formula: if is_crossbow or is_plain_bow then launcher_impact(kind) - size_bonus(weapon_size) else str_mod + morale
    show: false
    require:
      that: stated(kind) or not ranged or touch or targets > 0
      missing: kind
      fix: Impact depends on the weapon, so add "kind:" to each ranged attack, such as longbow or thrown.
  accuracy:
    doc: The bonus on the d12.
    formula: >-
      accuracy_bab + dex_mod + size_bonus(size) + insight + morale + luck + focus - two_weapon_penalty - flurry_penalty
      - (if secondary_penalties == impact then 0 else secondary_penalty)
    require: &parts_of_to_hit
      that: (not stated(to_hit) or to_hit == derived(to_hit)) and (not stated(thac0) or stated(bab))
      missing: bab
      fix: >-
        This rule splits the attack bonus, so it needs parts that add up to "to_hit", such as "bab", "str" and "focus".
  impact:
    doc: The bonus on the d8.
    formula: >-
      split_bab + driving_force + luck + enhancement - two_weapon_penalty - flurry_penalty
      - (if secondary_penalties == accuracy then 0 else secondary_penalty)
    require: *parts_of_to_hit

moves:
  attack:
    rolls:
      natural: d12
      confirmation: d12
      bonus: >-
        attack.accuracy - attack.finesse_shift + attack.position_bonus - attack.power_penalty
        - (if iterative_penalties == impact then 0 else attack.iterative_penalty)
        - (if range_penalties == impact then 0 else range_loss)
      impact_bonus: >-
        attack.impact + attack.finesse_shift - attack.defensive_penalty
        - (if iterative_penalties == accuracy then 0 else attack.iterative_penalty)
        - (if range_penalties == accuracy then 0 else range_loss)
      defence: target.accuracy_ac + target.stance_to_ac + prone_shift + ties
      touches: natural == 12 or natural > 1 and natural + bonus >= defence
      lands: attack.automatic or touches and (attack.touch or d8 + impact_bonus >= target.impact_ac + ties)
      threatens: d20 >= attack.threat
      confirms: threatens and (confirmation == 12 or confirmation > 1 and confirmation + bonus >= defence)
    results:
      - { name: scratch, before: miss, when: touches }

features:
  web:
    moves:
      throw_web:
        rolls:
          web_roll: d12
          web_bonus: web_bonus - impact_bab
          web_lands: web_roll == 12 or web_roll > 1 and web_roll + web_bonus >= target.accuracy_ac + target.stance_to_ac + ties
