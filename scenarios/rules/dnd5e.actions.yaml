features:
  # Two features, so that a rule with a track of either name keeps the other.
  bonus_action_budget:
    doc: One bonus action, which returns at the start of each of its turns.
    default: true
    tracks:
      bonus_actions: { start: 1, refill: turn }

  reaction_budget:
    doc: One reaction, which returns at the start of each of its turns.
    default: true
    tracks:
      reactions: { start: 1, refill: turn }

  saving_throws:
    doc: A saving throw that belongs to no attack. A move that is like "forced_save" states its DC and bonus.
    default: true
    moves:
      forced_save:
        rolls:
          forced_dc: 10
          forced_ability: '"con"'
          is_magical_effect: false
          save_helped: false
          save_hampered: forced_ability == "dex" and target.restrained
          save_roll: >-
            if save_helped == save_hampered then target.check_die
            else if save_helped then highest(2, target.check_die) else lowest(2, target.check_die)
          save_bonus: >-
            if forced_ability == "str" then target.str_save else if forced_ability == "dex" then target.dex_save
            else if forced_ability == "con" then target.con_save else if forced_ability == "int" then target.int_save
            else if forced_ability == "wis" then target.wis_save else target.cha_save
          passes_save: >-
            not (forced_ability in ["str", "dex"] and (target.stunned or target.paralyzed))
            and save_roll + save_bonus >= forced_dc
          saves: passes_save
