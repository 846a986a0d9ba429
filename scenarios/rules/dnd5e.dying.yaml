features:
  death_saves:
    doc: At 0 hit points it falls unconscious and makes death saves. Healing wakes it.
    arguments:
      first_aid: { default: true, doc: "After a fight, its standing allies try to stabilise it." }
    changes: { survives_zero_hp: true }
    stats:
      is_dying: { formula: unconscious and hp <= 0 and death_save_successes < 3, show: false }
    tracks:
      # Named here so that a rule with its own limit for hit points does without this feature.
      hp: { out_when: inherited }
      death_save_successes: { max: 3 }
      death_save_failures: { max: 3, out_when: death_save_failures >= 3, ending: killed }
    conditions:
      unconscious: { out: killed }
    damage_steps:
      - name: massive_damage
        when: amount - target.hp >= full(target.hp)
        effects:
          - { set: death_save_failures, to: 3 }
      - name: damage_while_unconscious
        when: target.unconscious
        effects:
          - { change: death_save_failures, by: if is_critical(result) then 2 else 1 }
          - { when: target.death_save_successes >= 3, set: death_save_successes, to: 0 }
    triggers:
      fall_unconscious: { on: damaged, when: hp <= 0, effects: [give: unconscious] }
      # Conditions end between the fights of a day, and tracks do not.
      stay_unconscious: { on: fight_start, when: hp <= 0, effects: [give: unconscious] }
      wake_after_rest:
        on: fight_start
        when: hp > 0
        effects: &reset
          - { set: death_save_successes, to: 0 }
          - { set: death_save_failures, to: 0 }
      wake_when_healed:
        on: healed
        when: unconscious and hp > 0
        effects: [lift: unconscious, give: prone, effects: *reset]
      roll_each_turn:
        on: turn_start
        when: unconscious or hp <= 0
        effects: &death_save
          - { when: hp <= 0, give: unconscious }
          - when: is_dying
            rolls: { death_save: check_die }
            effects:
              - { when: death_save == maximum(check_die), heal: 1 }
              - { when: death_save >= 10, change: death_save_successes, by: 1 }
              - { when: death_save < 10, change: death_save_failures, by: 1 + (death_save == minimum(check_die)) }
              - { when: death_save_successes >= 3, set: death_save_failures, to: 0 }
          - { when: hp > 0, effects: [lift: unconscious, effects: *reset] }
      roll_after_fight:
        on: fight_end
        repeats: true
        when: is_dying or unconscious and hp > 0
        effects:
          # Up to three allies each make a Medicine check at DC 10.
          - when: death_saves_first_aid and is_dying and (allies > 0 and d20 >= 10 or allies > 1 and d20 >= 10 or allies > 2 and d20 >= 10)
            effects: [{ set: death_save_successes, to: 3 }, { set: death_save_failures, to: 0 }]
          - effects: *death_save
    turn:
      actions:
        - name: cure_unconscious
          before: cure
          each: attack
          takes_turn: attack.takes_turn
          cost: { quick_uses_left: if attack.takes_turn then 0 else 1 }
          target: fallen_ally
          where: target.unconscious and target.hp <= 0
          when: attack.is_cure and attack.is_ready and target.death_saves
          move: cure

  hit_dice_recovery:
    doc: A short rest spends hit dice, and a long rest restores all hit points and half the hit dice.
    default: true
    stats:
      hit_die: { type: dice, default: 0, doc: "Such as d10. It has one for each level, to spend at short rests." }
    tracks:
      hit_dice_left: { start: if maximum(hit_die) > 0 then level else 0, max: full }
    triggers:
      spend_hit_die:
        on: short_rest
        repeats: true
        cost: { hit_dice_left: 1 }
        when: hp <= 0 or full(hp) - hp >= max(1, average(hit_die) + con_mod)
        effects: [heal: hit_die + con_mod]
      recover:
        on: long_rest
        effects:
          - heal: full(hp)
          - { when: maximum(hit_die) > 0, change: hit_dice_left, by: "max(1, level / 2)" }
