features:
  attack_routines:
    doc: Other attack routines, for when no attack of the first can reach and harm a foe.
    default: true
    stats:
      routine_total:
        formula: >-
          if each_attack(attack.count_4) > 0 then 4 else if each_attack(attack.count_3) > 0 then 3
          else if each_attack(attack.count_2) > 0 then 2 else 1
        show: false
      # It closes in until every melee attack of its first routine reaches.
      best_gap: >-
        if each_attack(attack.count > 0 and attack.is_melee) < 2 or not first_attack.is_melee then inherited
        else if each_attack(attack.count > 0 and attack.is_melee and attack.reach <= 5) > 0 then min(5, inherited)
        else if each_attack(attack.count > 0 and attack.is_melee and attack.reach <= 10) > 0 then min(10, inherited)
        else inherited
      shared_uses_left: { formula: each_attack(if attack.recharge > 0 then attack.uses else 0), show: false }
    attack_stats:
      count_2: { default: 0, min: 0, whole: true, show: false, doc: How many times it is made in the second routine. }
      count_3: { default: 0, min: 0, whole: true, show: false, doc: The same for the third routine. }
      count_4: { default: 0, min: 0, whole: true, show: false, doc: The same for the fourth routine. }
      routine_count:
        formula: >-
          if current_routine == 1 then count else if current_routine == 2 then count_2
          else if current_routine == 3 then count_3 else count_4
        show: false
      rolled_count: { type: dice, default: 0, doc: "Such as 1d4. It is rolled in each turn, in place of its count." }
      replaces_attack: { default: false, doc: Using it takes one use from the attack that is "replaceable". }
      replaceable: { default: false, doc: It is made once less in a turn in which another attack replaces it. }
      shares_recharge_of:
        { type: word, default: none, doc: The attack whose recharge it spends. A creature may have only one. }
      is_ready: (shares_recharge_of == none or shared_uses_left > 0) and inherited
      is_rider_only:
        formula: rider != none and not is_spell and not is_cure and maximum(damage) == 0 and maximum(rider_damage) == 0
        show: false
    tracks:
      current_routine: { show: false, start: 1, max: 4, refill: turn }
    conditions:
      attack_replaced: { show: false, ends: turn_end, stacks: true }
    moves:
      attack: &spend
        effects:
          - { name: replace, when: attack.replaces_attack, give: attack_replaced, who: self }
          - name: spend_shared
            when: attack.shares_recharge_of != none
            change: uses
            attack: attack.shares_recharge_of
            by: -1
            who: self
      area: *spend
      change_routine: { show: false, effects: [{ change: current_routine, by: 1, who: self }] }
    actions:
      - name: change_routine
        takes_turn: false
        target: self
        when: >-
          current_routine < routine_total and not has_acted and not swallowed
          and count_foes(each_attack(attack.routine_count > 0 and not attack.takes_turn and attack.targets == 0 and attack.is_ready
          and (distance == 0 or distance - advance - target.advance <= attack.max_gap)
          and (target.height - height <= attack.max_gap or is_flying)
          and size_rank(target.size) <= size_rank(attack.target_max_size)
          and not (immune(attack.damage_type) and (not attack.has_extra or immune(attack.extra_type)))) > 0) == 0
        move: change_routine
    turn:
      swings: >-
        (if current_routine > 1 then attack.routine_count
        else if stated(attack.rolled_count) then attack.rolled_count else inherited)
        - (if attack.replaceable then value(attack_replaced) else 0)
      # An attack that only gives a condition is not wasted on a foe that has it, or cannot get it.
      reaches: >-
        inherited and (attack.escape_dc == 0 or maximum(attack.damage) > 0 or "grappled" not in target.immunities)
        and (not attack.is_rider_only or attack.rider not in target.immunities
        and target.creature_kind not in attack.rider_spares
        and not (attack.rider == frightened and (target.is_frightened or target.is_fearless))
        and not (attack.immune_after != never and (if attack.rider == frightened then target.inured_to_fear else target.inured_to_others))
        and not (attack.rider == paralyzed and target.paralyzed or attack.rider == asleep and target.asleep
        or attack.rider == restrained and target.restrained or attack.rider == blinded and target.blinded
        or attack.rider == lethargic and target.lethargic or attack.rider == weakened and target.weakened
        or attack.rider == petrifying and "petrified" in target.immunities))

  spells_against_the_immune:
    doc: A caster sets its weapons aside when every foe is immune to most of their damage.
    default: true
    conditions:
      weapons_set_aside: { show: false, ends: turn_end, changes: { weapon_damage_per_turn: 0 } }
    moves:
      set_weapons_aside: { show: false, effects: [give: weapons_set_aside] }
    actions:
      - name: set_weapons_aside
        before: cure
        takes_turn: false
        target: self
        when: >-
          stated(spells) and not weapons_set_aside and count_foes(2 * each_attack(
          if attack.is_spell or attack.is_cure or attack.takes_turn or attack.count == 0 then 0
          else attack.count * ((if immune(attack.damage_type) then 0 else average(attack.damage))
          + (if not attack.has_extra or immune(attack.extra_type) then 0 else average(attack.extra_damage))
          + (if maximum(attack.rider_damage) == 0 or immune(attack.rider_type) then 0 else average(attack.rider_damage) / 2)))
          >= weapon_damage_per_turn) == 0
        move: set_weapons_aside

  flight:
    doc: It moves at its flying speed, passes over the front rank, and may stay out of reach.
    arguments:
      speed: { default: 60, min: 0, doc: Its flying speed in feet. }
      altitude: { default: 0, min: 0, doc: Feet above the ground at which it stays. }
    stats:
      is_flying: { formula: flight and not (grappled or restrained or prone) and can_act, show: false }
      height: { formula: if flight_altitude > 0 and is_flying then flight_altitude else 0, show: false }
    changes:
      speed: if is_flying then max(speed, flight_speed) else speed
      passes_front_rank: passes_front_rank or is_flying
    turn:
      reaches: inherited and (abs(height - target.height) <= attack.max_gap or height < target.height and is_flying)

  aggressive:
    doc: A bonus action moves it up to its speed toward a foe.
    actions:
      - name: aggressive
        before: cure
        cost: { bonus_actions: 1 }
        highest: target.advance
        when: distance > 0 and speed > 0 and distance - advance - target.advance > best_gap
        move: close_in

  teleport:
    doc: In place of a second move, its action teleports it toward a foe.
    arguments:
      distance: { default: 120, min: 0, doc: Feet that it can teleport. }
    moves:
      teleport_closer:
        effects:
          - { change: advance, by: "min(teleport_distance, distance - advance - target.advance - best_gap)", who: self }
    actions:
      - name: teleport
        before: dash
        highest: target.advance
        when: >-
          distance > 0 and teleport_distance > speed and distance - advance - target.advance > best_gap
          and each_attack(not attack.is_cure and attack.is_ready and attack.max_gap >= distance - advance - target.advance) == 0
        move: teleport_closer

  charge:
    doc: After it closes in far enough in one turn, its first melee hit deals extra damage and may knock the target prone.
    arguments:
      distance: { default: 20, min: 1, doc: Feet that it must move to charge. }
      damage: { type: dice, default: 0, doc: The extra damage of a charge. }
      dc: { default: 0, min: 0, doc: The Strength save against being knocked prone by a charge. 0 if there is none. }
      push: { default: 0, min: 0, doc: Feet that a failed save also pushes the target. }
      routine: { default: 1, min: 1, max: 4, whole: true, doc: The attack routine that it makes after a charge. }
      follow_up:
        { type: word, default: none, doc: The attack that a bonus action makes on a target that is left prone. }
    attack_stats:
      charges: { type: boolean, default: is_melee, doc: A charge applies to this attack. }
    tracks:
      charge_origin: { show: false, min: -retreat, doc: Its "advance" at the start of its turn. }
    triggers:
      begin: { on: turn_start, when: distance > 0, effects: [{ set: charge_origin, to: advance }] }
    moves:
      attack:
        effects:
          - name: charge
            when: charge and distance > 0 and attack.charges and hit and lands and advance - charge_origin >= charge_distance
            effects:
              - { set: charge_origin, to: advance, who: self }
              - damage: if is_critical(result) then charge_damage + dice_of(charge_damage) else charge_damage
              - { when: charge_dc > 0 and "prone" not in target.immunities, try: resist_charge }
              - { when: charge_follow_up != none, try: follow_charge }
      resist_charge:
        like: forced_save
        rolls:
          forced_dc: charge_dc
          forced_ability: '"str"'
          save_matters: false
          save_helped: inherited or "prone" in target.save_advantages
        effects:
          - { name: knock_prone, when: not saves, give: prone }
          - { name: push, when: charge_push > 0 and not saves, change: advance, by: -charge_push }
      follow_charge:
        show: false
        effects:
          - { when: target.prone, cost: { bonus_actions: 1 }, try: attack, attack: charge_follow_up }
      choose_charge_routine: { show: false, effects: [{ set: current_routine, to: charge_routine, who: self }] }
    actions:
      - name: choose_charge_routine
        before: cure
        takes_turn: false
        highest: target.advance
        when: >-
          distance > 0 and current_routine < charge_routine and advance - charge_origin >= charge_distance
          and distance - advance - target.advance <= best_gap
        move: choose_charge_routine

  rampage:
    doc: When a melee attack on its turn fells a foe, a bonus action makes one more attack.
    arguments:
      attack: { type: word, default: bite, doc: The attack that a rampage makes. }
    triggers:
      attack_again:
        on: kill
        cost: { bonus_actions: 1 }
        when: attack.is_melee and has_acted
        effects: [{ try: attack, attack: rampage_attack, who: foe }]

  # A rule with no movement drops this feature, and keeps those that it adds to.
  monster_movement:
    doc: How attacks and conditions move a creature, or stop it from moving.
    default: true
    changes: { speed: if swallowed or petrifying then 0 else if value(lethargic) > 0 then speed / 2 else speed }
    turn:
      actions:
        - name: frightful_presence
          when: >-
            inherited and (distance == 0 or count_foes(distance - advance - target.advance > frightful_presence_range) == 0)
    attack_stats:
      push: { default: 0, doc: "Feet that a failed save pushes the target back. Below 0, it pulls." }
      then_moves: { default: 0, min: 0, show: false, doc: Feet that it may close in after this area attack. }
    moves:
      attack: &push
        effects:
          - name: push_target
            when: distance > 0 and attack.push != 0 and hit and not saves
            change: advance
            by: min(-attack.push, max(0, distance - advance - target.advance - 5))
      lone_blast: *push
      area:
        effects:
          - { name: then_move, when: distance > 0 and attack.then_moves > 0, try: close_in_after_area, who: foe }
      close_in_after_area:
        show: false
        effects:
          - change: advance
            by: max(0, min(attack.then_moves, speed, distance - advance - target.advance - best_gap))
            who: self

  auras:
    doc: It has an area attack that takes no action. An attack's "made_on" turns this on.
    stats:
      auras: { type: boolean, default: each_attack(attack.made_on != action) > 0, show: false }
      has_gaze: { formula: auras and each_attack(attack.is_gaze) > 0 and can_act, show: false }
    attack_stats:
      made_on:
        choices: [action, round_start, turn_start]
        default: action
        doc: The moment at which this area attack is made with no action.
    changes:
      attack.count: if made_on == action then count else 0
      attack.takes_turn: takes_turn and made_on == action
    moves:
      attack:
        rolls:
          helped: inherited or has_gaze and target.averts_gaze and not target.blindsight
          hampered: inherited or target.has_gaze and averts_gaze and not blindsight
    triggers:
      round:
        on: round_start
        each: attack
        when: attack.made_on == round_start and attack.is_ready
        effects: &make_area
          - { try: area, attack: attack.name, who: foe }
      turn:
        { on: turn_start, each: attack, when: attack.made_on == turn_start and attack.is_ready, effects: *make_area }
