name: injury
doc: 3.5e with no hit points, where each blow forces a Fortitude save that gets harder with every injury.
extends: dnd35

options:
  disabled_fight_on: { default: false, doc: A disabled creature makes one attack a turn until it fails again. }

stats:
  fortitude:
    formula: usual_fortitude
    doc: Its Fortitude save bonus. Unless stated, it is a good save for a full base attack bonus, and else a poor one.
  bonus_hp: { default: 0, min: 0, doc: "Hit points from Toughness or the like. Each 5, rounded up, is +1 to the save." }
  injury_save: fortitude + ceil(bonus_hp / 5) + (if con == 0 then 4 else 0)
  stands_at_zero: false

tracks:
  hp: { remove: true }
  absorbed: { doc: "Damage goes here to be counted, and is not kept." }
  injuries: { max: 100, doc: Each is -1 to the save. }
  disabled: { max: 1, out_when: disabled > disabled_fight_on, ending: disabled }
  destroyed: { out_when: destroyed >= 1, ending: destroyed }
  dead: { out_when: dead >= 1, ending: killed }
  rounds_dying: { max: 100 }

conditions:
  dying: { out: dying }

moves:
  cure: { remove: true }
  mend:
    like: use
    effects: [{ change: injuries, by: -ceil(attack.heals / 5) }]

damage_steps:
  - { name: damage_reduction, remove: true }
  - { name: lasting_damage, remove: true }
  - { name: hit_points, into: absorbed }

triggers:
  injury:
    on: damaged
    effects:
      - rolls:
          save: check_die
          shortfall: >-
            if save == best_roll then 0 else if save == worst_roll then 10
            else 15 + ceil(amount / 5) + injuries - save - injury_save
            - ceil((if attack.targets > 0 or not is_weapon_damage(attack.damage_type) then 0
            else if reduction_bypass == magic and attack.is_magic or reduction_bypass == attack.damage_type
            or reduction_bypass in attack.bypasses then firm_reduction else max(firm_reduction, damage_reduction)) / 5)
        effects:
          - when: shortfall > 0
            effects:
              - { when: dying, set: dead, to: 1 }
              - when: disabled > 0 and disabled_fight_on
                effects: [{ give: dying }, { set: rounds_dying, to: 1 }]
              - { when: shortfall < 10, change: injuries, by: 1 }
              - { when: shortfall >= 10 and con > 0, set: disabled, to: 1 }
              - { when: shortfall >= 10 and con == 0, set: destroyed, to: 1 }
  fading:
    on: turn_start
    when: disabled_fight_on and dying
    effects:
      - rolls: { save: check_die }
        effects:
          - { when: save == worst_roll or save < best_roll and save + fortitude < 9 + rounds_dying, set: dead, to: 1 }
      - { change: rounds_dying, by: 1 }
  left_dying: { on: rest, when: rounds_dying > 0, effects: [{ set: dead, to: 1 }] }
  regeneration:
    effects:
      - { name: regain, remove: true }
      - { change: injuries, by: -ceil(regeneration / 5) }
  rest_healing: { remove: true }
  rest_mending: { on: rest, effects: [{ change: injuries, by: -ceil(rest_healing / 5) }] }

turn:
  actions:
    - { name: cure, when: attack.is_cure and attack.is_ready and injuries > 0, move: mend, target: self }
  ready: inherited and not (disabled_fight_on and disabled > 0 and (swing > 1 or attack.name != first_attack.name))

# It has its own rules for dying, and its own "fortitude".
features:
  death_saves: { remove: true }
  ferocity: { remove: true }
  diehard: { remove: true }
  massive_damage: { remove: true }
  fortitude_save: { remove: true }

examples:
  - doc: Damage reduction helps the save, and takes nothing off the damage.
    attacker: { hp: 9, attacks: [{ to_hit: 5, damage: 1d8+3 }] }
    target: { hp: 20, ac: 15, damage_reduction: 5 }
    dice: [10, 6, 12]
    result: hit
    damage: 9
