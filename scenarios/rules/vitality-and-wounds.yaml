name: vitality-and-wounds
doc: 3.5e in which hit points become vitality, and critical hits go past it to a small pool of wounds.
extends: dnd35

tables:
  wounds_for_size: { fine: 1/8, diminutive: 1/4, tiny: 1/2, huge: 2, gargantuan: 4, colossal: 8, else: 1 }

stats:
  npc_class: { default: false, doc: "A warrior, commoner or the like, which has no vitality." }
  toughness: { default: 0, min: 0, doc: 'How many Toughness feats it has. Each moves 3 of its "hp" to wounds.' }
  fortitude:
    formula: usual_fortitude
    doc: Its Fortitude save bonus. Unless stated, it is a good save for a full base attack bonus, and else a poor one.
  vitality: if npc_class or con == 0 then 0 else max(0, printed(hp) - 3 * toughness)
  wounds: if con == 0 then printed(hp) else max(1, floor(con * wounds_for_size(size))) + 3 * toughness
  stands_at_zero: false # It has its own rule for 0 wounds.

attack_stats:
  multiplier: 1
  threat: max(2, 21 - (21 - threat) * max(1, printed(multiplier) - 1))

tracks:
  vitality: { max: full }
  # The hit points of the base game hold its wounds. At 0 the living make a save, and the rest are destroyed.
  hp: { start: "max(1, wounds)", min: 0, out_when: hp < (if con == 0 then 1 else 0), ending: destroyed }
  disabled: { out_when: disabled >= 1, ending: disabled }
  dying: { out_when: dying >= 1, ending: dying }

conditions:
  fatigued:
    changes: { str: "max(0, str - 2)", dex: "max(0, dex - 2)" }
  stunned:
    loses_turn: true
    ends: next_turn_end
    changes: { dex_to_ac: "min(0, dex_to_ac)", dodge_to_ac: 0, stance_to_ac: "min(0, stance_to_ac) - 2" }

damage_steps:
  - { name: damage_reduction, when: inherited and result != critical }
  - { name: vitality, when: result != critical, into: vitality }
  - name: hit_points
    effects:
      - when: target.con > 0 and target.disabled == 0 and target.dying == 0
        rolls: { save: target.check_die }
        effects:
          - { give: fatigued }
          - when: >-
              save == target.worst_roll or save < target.best_roll
              and save + target.fortitude < (if target.hp > 0 then 5 + amount else 15)
            effects:
              - { when: target.hp > 0, give: stunned, for: 1d4 }
              - { when: target.hp == 0, set: dying, to: 1 }
          - { when: target.hp == 0 and target.dying == 0, set: disabled, to: 1 }

triggers:
  regeneration:
    effects:
      - { name: regain, when: con == 0 }
      - { change: vitality, by: "max(0, min(regeneration, full(vitality) - lasting_damage - vitality))" }
  still_fatigued: { on: rest, when: con > 0 and hp < full(hp), effects: [{ give: fatigued }] }

# It has its own rules for dying, and its own "fortitude".
features:
  death_saves: { remove: true }
  ferocity: { remove: true }
  diehard: { remove: true }
  massive_damage: { remove: true }
  fortitude_save: { remove: true }

examples:
  - doc: An axe threatens on 19, is not multiplied, and ignores damage reduction. The target saves against the stun.
    attacker: { hp: 9, attacks: [{ to_hit: 5, damage: 1d8+3, multiplier: 3 }] }
    target: { hp: 20, ac: 15, con: 12, damage_reduction: 5 }
    dice: [19, 10, 6, 20]
    result: critical
    damage: 9
