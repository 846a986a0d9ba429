features:
  cleave:
    doc: Once a round, dropping a foe in melee earns the same attack on another foe in reach.
    conditions:
      has_cleaved: { show: false, ends: round_end }
    triggers:
      attack:
        on: kill
        when: attack.is_melee and attack.is_ready and not is_grappling and (great_cleave or not has_cleaved)
        effects:
          - { when: not great_cleave, give: has_cleaved }
          - { try: attack, who: foe }

  great_cleave:
    doc: Cleave, with no limit in a round.
    changes: { cleave: true }

  dodge_feat:
    doc: It has +1 dodge AC against the first foe to attack it after each of its turns.
    changes: { stance_to_ac: stance_to_ac + (not dodge_spent) }
    conditions:
      dodging_attacker: { show: false, ends: source_turn_end, on_end: [give: dodge_spent] }
      dodge_spent: { show: false, ends: turn_start }
    moves:
      attack:
        effects:
          - name: designate_attacker
            when: target.dodge_feat and allies > 0 and not is_opportunity and not target.dodge_spent
            give: dodging_attacker

  mobility:
    doc: It has +4 dodge AC against the attacks of opportunity that its movement provokes.
    moves:
      attack:
        rolls:
          defence: defence + (if target.mobility and is_opportunity and not target.knocked_prone then 4 else 0)

  spring_attack:
    doc: It closes in without provoking, attacks once, and goes back by as much of its speed as is left.
    changes: { charges: false, moves_unopposed: true }
    tracks:
      spring_distance: { show: false, refill: turn, doc: Feet that it will go back at the end of this turn. }
    moves:
      close_in:
        effects:
          - name: plan_spring
            when: spring_attack and stride > 5 and not has_acted
            set: spring_distance
            to: min(stride, speed - stride)
            who: self
    triggers:
      go_back:
        on: turn_end
        when: distance > 0 and attacks_made > 0 and can_act and not is_grappling
        effects: [{ change: advance, by: -spring_distance }]

  combat_reflexes:
    doc: It makes more attacks of opportunity in a round, and makes them while flat-footed.
    arguments:
      count: { default: "1 + max(0, dex_mod)", min: 1, whole: true, doc: Attacks of opportunity in a round. }
    changes:
      can_take_opportunity: >-
        opportunities_taken < combat_reflexes_count and not first_attack.ranged and not first_attack.takes_turn
    tracks:
      opportunities_taken: { show: false, max: 100, refill: round }
    moves:
      free_attack:
        effects:
          - { name: count_opportunity, when: combat_reflexes, change: opportunities_taken, by: 1, who: self }

  evasion:
    doc: A successful Reflex save for half damage leaves none.
    moves:
      lone_blast:
        rolls:
          evades: target.evasion and not target.paralysed and saves
        results:
          - { name: saved, damage: if evades then 0 else inherited }
        effects:
          - { name: extra_damage, when: inherited and not evades }

  improved_evasion:
    doc: Evasion, and a failed Reflex save for half damage leaves half.
    changes: { evasion: true }
    moves:
      lone_blast:
        rolls:
          halves: target.improved_evasion and not target.paralysed and attack.on_save == half
        results:
          - { name: caught, damage: if halves then inherited / 2 else inherited }
        effects:
          - { name: extra_damage, damage: if halves then inherited / 2 else inherited }

  uncanny_dodge:
    doc: It is never flat-footed.
    triggers:
      react: { on: fight_start, effects: [lift: caught_flat] }

  miss_chance:
    doc: An attack that would hit a concealed creature may miss.
    default: true
    stats:
      concealment: { default: 0, min: 0, max: 100, doc: The percent chance that an attack which would hit it misses. }
      blindsight: { default: false, doc: It ignores concealment and invisibility. }
    moves:
      attack:
        rolls:
          lands: >-
            lands and (target.concealment == 0 or blindsight or attack.automatic or d100 > target.concealment
            or blind_fight and not attack.ranged and d100 > target.concealment)

  blind_fight:
    doc: It rerolls a miss chance in melee, and an invisible foe gains nothing against it in melee.
