features:
  ongoing_damage:
    doc: A creature to which it gives the rider "suffering" takes damage in each of its own turns.
    arguments:
      amount: { type: dice, default: 1d6, doc: The ongoing damage. }
      type: { type: word, default: fire, doc: Its damage type. }
      at_turn_end: { default: false, doc: "It comes at the end of the turn, and not at the start." }
      stacks: { default: false, doc: "Each further hit adds to it, and a cure ends it." }
    tracks:
      wound_count: { show: false, max: 20, doc: How many times it takes its ongoing damage. }
    conditions:
      deeply_wounded: { show: false, doc: A cure ends its ongoing damage. }
    moves:
      attack:
        effects:
          - name: deepen_wound
            after: spend_burst
            when: ongoing_damage_stacks and attack.rider == suffering and hit
            effects:
              - give: deeply_wounded
              - { set: wound_count, to: if target.suffering then target.wound_count + 1 else 1 }
      cure: &close_wound
        effects:
          - { name: close_wound, when: target.deeply_wounded and attack.is_cure, lift: suffering }
      aid_with_spell: *close_wound

  ongoing_damage_turns:
    doc: Deals the damage of "ongoing_damage", which its victim stops only when two more turns of it would be fatal.
    default: true
    triggers:
      start:
        on: turn_start
        of: suffering
        when: not target.ongoing_damage_at_turn_end
        effects: &suffer
          - damage: repeat(if target.ongoing_damage_stacks then wound_count else 1, target.ongoing_damage_amount)
            type: target.ongoing_damage_type
      end: { on: turn_end, of: suffering, when: target.ongoing_damage_at_turn_end, effects: *suffer }
    actions:
      - name: stop_ongoing_damage
        before: area
        target: source
        of: suffering
        when: >-
          value(suffering) >= 4000 and removable_code % 100 - removal_bonus <= 16
          and hp <= 2 * average(target.ongoing_damage_amount) * (if target.ongoing_damage_stacks then wound_count else 1)
        move: remove_rider
