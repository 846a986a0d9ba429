features:
  grappling:
    doc: Two creatures in a grapple fight only each other, at -4, and lose their Dexterity to AC against everyone else.
    default: true
    stats:
      grapple: { formula: bab + str_mod + 4 * size_steps, show: false, doc: Its grapple bonus. }
      is_grappling: { formula: held or holding, show: false }
      grapple_attempt_bonus: { formula: grapple - 5 * value(wrestled), show: false }
      has_grapple_attempt: { formula: not has_acted and value(wrestled) < attacks_at(bab), show: false }
      lost_dex_to_ac:
        doc: What it loses with its Dexterity bonus to AC.
        formula: max(0, dex_to_ac) + dodge_to_ac + max(0, stance_to_ac)
        show: false
    attack_stats:
      rake: { default: false, doc: "It is made only in a pounce, or on a turn that begins in a grapple." }
      suits_grapple:
        formula: is_melee and (kind == natural or grip == light and not off_hand)
        show: false
    changes:
      attack.is_fallback: is_fallback or rake
    conditions:
      holding:
        show: false
        changes:
          speed: 0
          can_fly: false
          can_take_opportunity: false
          attack.position_bonus: if rake then position_bonus else position_bonus - 4
      held:
        linked_to: holding
        on_end: [{ lift: holding, who: target }]
        changes:
          speed: 0
          can_fly: false
          can_take_opportunity: false
          counts_attacks: true
          may_fall_back: true
          attack.position_bonus: if rake then position_bonus else position_bonus - 4
          attack.is_ready: is_ready and not spell
      wrestled:
        show: false
        doc: Its value is the number of grapple checks that it has made in place of attacks this turn.
        ends: turn_end
        stacks: true
        changes: { attack.is_ready: is_ready and not takes_turn }
    moves:
      attack:
        rolls:
          is_bystander: target.is_grappling and not is_grappling
          defence: defence - (if is_bystander then target.lost_dex_to_ac else 0)
          sneaks: sneaks or is_bystander and maximum(attack.sneak_attack) > 0 and not target.immune_to_criticals
      grapple_attempt:
        like: opposed_check
        rolls: { own_bonus: grapple_attempt_bonus, other_bonus: target.grapple }
        effects:
          - { name: spend_attack, give: wrestled, who: self }
      escape_grapple:
        like: grapple_attempt
        effects:
          - { name: escape, when: wins_check, lift: held, who: self }
    triggers:
      release_fallen: { on: turn_start, of: holding, when: not can_act or not target.can_act, effects: [lift: holding] }
      leave_fallen: { on: turn_start, of: held, when: not target.can_act, effects: [lift: held] }
    actions:
      - name: escape_grapple
        takes_turn: false
        target: source
        of: held
        when: has_grapple_attempt and each_attack(attack.suits_grapple) == 0
        move: escape_grapple
    turn:
      swings: >-
        if not attack.rake then inherited
        else if held or holding and wrestled or pounce and charging then attack.count else 0
      reaches: inherited and (not holding or target.held) and (not held or target.holding)
      ready: >-
        if attack.rake then attack.is_ready
        else inherited and swing > value(wrestled) * attack.count
        and (not is_grappling or attack.suits_grapple and not (held and attack.kind == natural and attacks_made > 0))

  improved_grab:
    doc: A hit with an attack that "grabs" starts a grapple on an opposed check. Each later check deals that attack's damage.
    arguments:
      size:
        choices: &sizes [fine, diminutive, tiny, small, medium, large, huge, gargantuan, colossal]
        default: size
        doc: The largest size that it can grab. If left out, one size smaller than itself.
    attack_stats:
      grabs:
        type: boolean
        default: name == first_attack.name
        doc: Improved grab applies to it. By default, only to the first attack.
    moves:
      attack:
        effects:
          - name: improved_grab
            when: >-
              improved_grab and attack.grabs and attack.is_melee and hit and not is_grappling and not target.is_grappling
              and grappled not in target.immunities and target.size_steps <= size_steps + 1
              and target.size_steps <= steps_above_medium(improved_grab_size) - (not stated(improved_grab_size))
            try: start_grapple
      start_grapple:
        like: opposed_check
        rolls: { own_bonus: grapple, other_bonus: target.grapple }
        effects:
          - name: hold
            when: target.can_act and wins_check
            effects:
              - { give: holding, who: self }
              - { give: held }
              # It pulls a foe that it holds with a longer reach up to itself.
              - { when: distance > 0, change: advance, by: "max(0, distance - advance - target.advance - 5)" }
      squeeze:
        like: grapple_attempt
        results:
          - name: hit
            when: wins_check
            hit: true
            damage: max(1, attack.damage)
            effects: [{ when: attack.has_extra, damage: attack.extra_damage, type: attack.extra_type }]
          - name: miss
    actions:
      - name: squeeze
        each: attack
        takes_turn: false
        target: bearer
        of: held
        when: attack.grabs and has_grapple_attempt and target.can_act
        move: squeeze

  constrict:
    doc: Each grapple check that it wins to start or keep a hold deals extra bludgeoning damage.
    arguments:
      damage: { type: dice, doc: The damage of its constriction. }
      extra_damage: { type: dice, default: 0, doc: Energy damage that goes with its constriction. }
      extra_type: { choices: [acid, cold, fire, lightning, thunder], default: acid, doc: The type of that energy. }
    moves:
      start_grapple:
        effects:
          - name: constrict
            when: constrict and holding
            effects: &constrict
              - { damage: "max(1, constrict_damage)", type: bludgeoning }
              - { damage: constrict_extra_damage, type: constrict_extra_type }
      squeeze:
        effects:
          - { name: constrict, when: constrict and hit, effects: *constrict }

  swallow_whole:
    doc: A grapple check swallows a foe that it holds. The foe takes damage each round until it cuts its way out.
    arguments:
      damage: { type: dice, doc: The bludgeoning damage that a swallowed creature takes each round. }
      acid: { type: dice, default: 0, doc: The acid damage that a swallowed creature takes each round. }
      hp: { default: 25, min: 1, doc: The damage that cuts a way out of it. }
      ac: { default: 10 + floor(natural_armor / 2), doc: The AC of its interior. }
      size:
        choices: *sizes
        default: size
        doc: The largest size that it can swallow. If left out, one size smaller than itself.
    attack_stats:
      cuts:
        formula: >-
          suits_grapple and not rake
          and (damage_type in [physical, piercing, slashing] or piercing in bypasses or slashing in bypasses)
        show: false
    tracks:
      damage_to_gullet: { refill: fight, doc: What it has dealt from inside the creature that swallowed it. }
    conditions:
      swallowed:
        ends_with_source: true
        changes: { speed: 0, can_take_opportunity: false, attack.is_ready: false }
    moves:
      swallow:
        like: squeeze
        effects:
          - { name: constrict, remove: true }
          - { name: swallow, when: hit, effects: [{ lift: holding, who: self }, { give: swallowed }] }
          - { name: end_attacks, when: hit, give: wrestled, value: 3, who: self }
      cut_out:
        rolls:
          gullet_roll: check_die
          cut_damage: max(1, attack.damage)
        results:
          - name: hit
            when: >-
              gullet_roll == best_roll or gullet_roll > worst_roll
              and gullet_roll + attack.to_hit - 4 - 5 * value(wrestled) >= target.swallow_whole_ac
            hit: true
            damage: cut_damage
          - name: miss
        effects:
          - { give: wrestled, who: self }
          - { change: damage_to_gullet, by: dealt, who: self }
          - when: damage_to_gullet >= target.swallow_whole_hp
            effects: [{ lift: swallowed, who: self }, { set: damage_to_gullet, to: 0, who: self }]
      climb_out:
        like: grapple_attempt
        effects:
          - { name: escape, when: wins_check, lift: swallowed, who: self }
          - name: return_to_mouth
            when: wins_check and not target.is_grappling
            effects: [{ give: holding }, { give: held, who: self }]
    actions:
      - name: swallow
        before: squeeze
        each: attack
        takes_turn: false
        target: bearer
        of: held
        when: >-
          attack.grabs and has_grapple_attempt and target.can_act
          and target.size_steps <= steps_above_medium(swallow_whole_size) - (not stated(swallow_whole_size))
        move: swallow

  being_swallowed:
    doc: A swallowed creature is out of everyone's reach. It cuts its way out with a light weapon, or else tries to climb out.
    default: true
    triggers:
      digest:
        on: turn_start
        of: swallowed
        when: target.can_act
        effects:
          - { damage: target.swallow_whole_damage, type: bludgeoning }
          - { damage: target.swallow_whole_acid, type: acid }
      leave_fallen: { on: turn_start, of: swallowed, when: not target.can_act, effects: [lift: swallowed] }
    moves:
      lone_blast:
        rolls: &shielded
          harm: if target.swallowed then 0 else harm
          extra_harm: if target.swallowed then 0 else extra_harm
      shared_blast: { rolls: *shielded }
    actions:
      - name: cut_out
        each: attack
        takes_turn: false
        target: source
        of: swallowed
        when: attack.cuts and not has_acted and value(wrestled) < attack.iteratives
        move: cut_out
      - name: climb_out
        takes_turn: false
        target: source
        of: swallowed
        when: has_grapple_attempt and each_attack(attack.cuts) == 0
        move: climb_out
    turn:
      reaches: inherited and not target.swallowed
