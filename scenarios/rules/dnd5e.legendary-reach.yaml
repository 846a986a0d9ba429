# Features apply in the order of their files' names, and this trigger must come before those of "legendary_actions".
features:
  legendary_reach:
    doc: No legendary action is spent on an attack that reaches nobody.
    default: true
    triggers:
      measure:
        on: other_turn_end
        each: attack
        when: legendary_actions and distance > 0 and attack.legendary_cost > 0
        effects:
          - { set: reaches_foe, to: count_foes(distance - advance - target.advance <= attack.max_gap) > 0 }
