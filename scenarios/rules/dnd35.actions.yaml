features:
  movement:
    tables:
      range_increment_of:
        thrown: 10
        hand_crossbow: 30
        sling: 50
        shortbow: 60
        light_crossbow: 80
        longbow: 100
        composite_bow: 110
        heavy_crossbow: 120
        greatbow: 120
        else: 0
    attack_stats:
      range_increment:
        default: if touch or automatic or targets > 0 then 0 else range_increment_of(kind)
        min: 0
        doc: Feet. Each full increment of the gap to the target is -2. It is 0 for an attack with no such penalty.
      range:
        { default: if range_increment == 0 then inherited else range_increment * (if kind == thrown then 5 else 10) }
    moves:
      attack:
        rolls:
          range_loss: >-
            range_loss + (if distance == 0 or attack.range_increment == 0 then 0
            else 2 * floor((distance - advance - target.advance) / attack.range_increment))

  fortitude_save:
    doc: The Fortitude save.
    default: true
    stats:
      fortitude: { formula: usual_fortitude, show: false, doc: "Its Fortitude save bonus, for poison and paralysis." }

  hit_dice_total:
    doc: The number of its Hit Dice.
    default: true
    stats:
      hit_dice_count:
        default: if stated(level) then level else max(1, bab)
        min: 0
        doc: Its Hit Dice, for save DCs, Constitution damage and negative levels.

  opposed_checks:
    doc: A move that is like "opposed_check" states both bonuses. A tie goes to the higher bonus, and then at random.
    default: true
    tables:
      steps_above_medium:
        { fine: -4, diminutive: -3, tiny: -2, small: -1, medium: 0, large: 1, huge: 2, gargantuan: 3, colossal: 4 }
    stats:
      size_steps: { formula: steps_above_medium(size), show: false }
    moves:
      opposed_check:
        rolls:
          own_bonus: 0
          other_bonus: 0
          check_margin: check_die + own_bonus - target.check_die - other_bonus
          wins_check: >-
            check_margin > 0 or check_margin == 0 and (own_bonus > other_bonus or own_bonus == other_bonus and d2 == 1)

  standard_action:
    doc: A creature that has spent its move action makes a single attack in place of its full attack.
    default: true
    stats:
      standard_attacks:
        { default: 1, min: 0, whole: true, doc: "Attacks that it makes after moving, as a hydra's heads." }
      lacks_full_attack: { formula: false, show: false }
      counts_attacks: { formula: distance > 0 or lacks_full_attack, show: false }
    tracks:
      attacks_made: { show: false, max: 100, refill: turn, doc: "In this turn, while that can matter." }
    conditions:
      move_action_spent: { show: false, ends: turn_end, changes: { lacks_full_attack: true } }
    moves:
      attack:
        effects:
          - { name: count_attack, when: counts_attacks and not is_opportunity, change: attacks_made, by: 1, who: self }
    turn:
      ready: inherited and (not lacks_full_attack or attacks_made < standard_attacks)

  approach:
    doc: Moving more than 5 feet spends the move action, and provokes a foe that has a longer reach.
    default: true
    stats:
      moves_unopposed: { formula: false, show: false }
    moves:
      close_in:
        rolls:
          stride_limit: speed
          stride: min(stride_limit, distance - advance - target.advance - best_gap)
          final_gap: distance - advance - target.advance - stride
        effects:
          - { name: advance, by: stride }
          - { name: spend_move_action, when: stride > 5, give: move_action_spent, who: self }
          - name: provoke
            when: >-
              stride > 5 and not moves_unopposed and target.has_attacks and target.can_take_opportunity
              and final_gap < target.first_attack.reach
            try: free_attack
            by: target
      fall_back:
        rolls:
          stride: min(speed, advance + retreat, best_gap - (distance - advance - target.advance))
        effects:
          - { name: spend_move_action, when: stride > 5, give: move_action_spent, who: self }
    turn:
      actions:
        - { name: close_in, when: inherited and attacks_made <= standard_attacks }
        - { name: fall_back, when: inherited and attacks_made <= standard_attacks }

  charge_action:
    doc: It charges a foe that is 10 feet to twice its speed beyond its reach, for +2 to hit and -2 AC.
    default: true
    stats:
      charges: { default: true, doc: It charges whenever it can. }
      charge_range: { formula: 2 * speed, show: false }
    conditions:
      charging: { ends: turn_end, changes: { attack.position_bonus: position_bonus + 2 } }
      overextended: { show: false, ends: turn_start, doc: It has charged., changes: { stance_to_ac: stance_to_ac - 2 } }
    moves:
      make_charge:
        like: close_in
        rolls: { stride_limit: charge_range }
        effects:
          - {
              name: charge,
              before: provoke,
              effects: [{ give: charging, who: self }, { give: overextended, who: self }],
            }
    actions:
      - name: make_charge
        before: close_in
        cost: { moves_left: 1 }
        highest: target.advance
        where: target.is_in_melee_reach or can_fly
        when: >-
          distance > 0 and charges and not has_acted and has_attacks and first_attack.is_melee
          and each_attack(attack.targets > 0 and attack.takes_turn and attack.is_ready) == 0
          and distance - advance - target.advance - best_gap >= 10
          and distance - advance - target.advance - best_gap <= charge_range
        move: make_charge

  flight:
    doc: It moves at its fly speed. While it can shoot, only a foe that also flies can reach it in melee.
    default: true
    stats:
      fly_speed: { default: 0, min: 0, doc: Feet that it flies in a turn. }
      has_attacks: { formula: each_attack(1) > 0, show: false }
      can_fly: { formula: fly_speed > 0, show: false }
      is_in_melee_reach:
        formula: not (distance > 0 and can_fly and can_act and has_attacks and first_attack.ranged and first_attack.is_ready)
        show: false
    changes: { speed: "max(speed, fly_speed)" }
    turn:
      reaches: inherited and (target.is_in_melee_reach or can_fly or not attack.is_melee)

  routines:
    doc: It makes one of the routines that its Full Attack joins with "or". It falls back on another if that one is unusable.
    default: true
    stats:
      preferred_routine:
        default: 1
        min: 1
        max: >-
          1 + (each_attack(attack.routine >= 2) > 0) + (each_attack(attack.routine >= 3) > 0)
          + (each_attack(attack.routine >= 4) > 0)
        best: true
        doc: The "routine" that it makes by choice.
      may_fall_back: { formula: distance > 0, show: false }
    attack_stats:
      routine:
        { default: 1, min: 1, max: 4, whole: true, doc: The alternative of its Full Attack that this belongs to. }
      conditional_count:
        default: max(1, printed(count))
        min: 0
        whole: true
        doc: 'The "count" of a later routine or a rake. With "count: 0", a rule that lacks those never makes the attack.'
    changes:
      attack.count: if routine > 1 or rake then conditional_count else count
      attack.is_fallback: routine != preferred_routine and not takes_turn
    tracks:
      routine_in_use: { show: false, max: 4, refill: turn }
    moves:
      attack:
        effects:
          - name: commit_to_routine
            when: each_attack(attack.routine > 1) > 0 and may_fall_back and not is_opportunity
            set: routine_in_use
            to: attack.routine
            who: self
    turn:
      swings: if attack.is_fallback and not may_fall_back then 0 else inherited
      ready: inherited and (routine_in_use == 0 or routine_in_use == attack.routine)

  standing_up:
    doc: A creature that has been knocked prone stands as its move action, which provokes each foe in reach.
    default: true
    conditions:
      knocked_prone: { changes: { prone: true, can_fly: false } }
    moves:
      stand_up:
        effects:
          - { give: move_action_spent, who: self }
          - { try: provoke_by_standing, who: foes }
          - { try: finish_standing, who: self }
      provoke_by_standing:
        show: false
        effects:
          - when: >-
              target.has_attacks and target.can_take_opportunity
              and (distance == 0 or distance - advance - target.advance <= target.first_attack.reach)
            try: free_attack
            by: target
      finish_standing: { show: false, effects: [{ lift: knocked_prone, who: self }] }
    actions:
      - name: stand_up
        before: make_charge
        cost: { moves_left: 1 }
        target: self
        when: knocked_prone and not has_acted and not is_grappling
        move: stand_up
