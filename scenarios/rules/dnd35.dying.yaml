features:
  death_saves:
    doc: From -1 to -9 hit points it is unconscious and dying, with a 10% chance each turn to become stable. It dies at -10.
    changes: { lowest_hp: if living then -9 else lowest_hp }
    stats:
      conscious_hp: { formula: if stands_at_zero then 0 else 1, show: false }
      is_dying: { formula: hp < 0 and stabilized == 0, show: false }
    tracks:
      # Named here so that a rule with its own limit for hit points does without this feature.
      hp: { out_when: inherited }
      stabilized: { max: 1 }
    conditions:
      unconscious: { out: killed }
    moves:
      attack:
        effects:
          - &spare { name: collapse, when: inherited and not death_saves }
          - name: exert
            when: death_saves and stands_at_zero and hp == 0
            effects: &exert
              - { change: hp, by: -1, who: self }
              - { set: stabilized, to: 0, who: self }
              - { give: unconscious, who: self }
      collapse:
        effects: [*spare, { name: exert, when: death_saves and hp == 0, effects: *exert }]
      lone_blast:
        effects:
          [*spare, { name: exert, when: death_saves and stands_at_zero and hp == 0 and foes == 1, effects: *exert }]
      cure:
        effects:
          - name: revive
            after: heal
            when: target.death_saves
            effects:
              - { when: target.hp < 0, set: stabilized, to: 1 }
              - {
                  when: target.unconscious and target.hp >= target.conscious_hp,
                  effects: &wake [lift: unconscious, give: knocked_prone],
                }
    triggers:
      fall:
        on: damaged
        when: living and hp <= 0
        effects:
          - { set: stabilized, to: 0 }
          - { when: hp < conscious_hp, give: unconscious }
      # Conditions end between the fights of a day, and tracks do not.
      stay_unconscious: { on: fight_start, when: hp < conscious_hp, effects: [give: unconscious] }
      roll_each_turn:
        on: turn_start
        when: hp < 0 or unconscious
        effects:
          - when: is_dying
            effects: &roll_to_stabilize
              - { when: regeneration > 0 or diehard or d10 == 1, set: stabilized, to: 1 }
              - { when: stabilized == 0, change: hp, by: -1 }
          - { when: unconscious and hp >= conscious_hp, effects: *wake }
      roll_after_fight: { on: fight_end, repeats: true, when: is_dying, effects: *roll_to_stabilize }
    turn:
      actions:
        - name: cure_unconscious
          before: cure
          each: attack
          takes_turn: attack.takes_turn
          cost: { quick_uses_left: if attack.takes_turn then 0 else 1 }
          target: fallen_ally
          where: target.unconscious
          when: attack.is_cure and attack.is_ready and target.death_saves
          move: cure

  ferocity:
    doc: It fights without penalty while disabled or dying, until it dies at -10 hit points.
    changes: { death_saves: true, stands_at_zero: false, conscious_hp: -9 }

  diehard:
    doc: From 0 to -9 hit points it is stable and makes single attacks, which cost it 1 hit point a turn.
    changes:
      death_saves: true
      stands_at_zero: false
      conscious_hp: -9
      lacks_full_attack: lacks_full_attack or hp <= 0
    triggers:
      exert: { on: turn_end, when: hp <= 0 and has_acted, effects: [{ change: hp, by: -1 }] }

  massive_damage:
    doc: An attack that deals it 50 damage or more kills it, unless it makes a DC 15 Fortitude save.
    tracks:
      fatal_shock: { max: 1, out_when: fatal_shock >= 1, ending: killed }
    triggers:
      save:
        on: damaged
        when: living and amount >= 50
        effects:
          - rolls: { save: check_die }
            effects:
              - { when: save == worst_roll or save < best_roll and save + fortitude < 15, set: fatal_shock, to: 1 }
