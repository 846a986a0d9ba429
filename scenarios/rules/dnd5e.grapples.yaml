features:
  grapples:
    doc: Attacks that hold a creature until it escapes, or swallow it.
    default: true
    stats:
      escape_bonus: { default: "max(str_mod, dex_mod)", show: false, doc: Its Athletics or Acrobatics bonus. }
      escapes_grapples:
        {
          default: false,
          show: false,
          doc: "It spends its action to escape any grapple, and not only one that deals damage.",
        }
      grapple_attack:
        { type: word, default: none, doc: The attack that it makes as its turn starts on each creature that it holds. }
      swallow_attack: { type: word, default: none, doc: The same for each creature that it has swallowed. }
      swallow_limit: { default: 1000, min: 1, show: false, doc: How many creatures it can have swallowed. }
      regurgitation_damage:
        { default: 0, min: 0, doc: "This much damage in a turn from inside forces a Constitution save. Never if 0." }
      regurgitation_dc: { default: 10, doc: The DC of that save. }
    attack_stats:
      escape_dc:
        { default: 0, min: 0, doc: "A hit, or a failed save against an area, grapples. This is the DC to escape." }
      grapple_max_size:
        choices: &sizes [tiny, small, medium, large, huge, gargantuan, colossal]
        default: colossal
        doc: The largest target that it grapples or swallows.
      grapple_limit: { default: 1000, min: 1, show: false, doc: It grapples nobody while it holds this many creatures. }
      grapple_occupies: { default: false, doc: "At its limit, it can be made only on a creature that is held." }
      grapple_riders: { choices: [restrained, blinded], default: [], doc: Conditions that last as long as its grapple. }
      against_held:
        { choices: [usual, advantage, hits], default: usual, doc: How it is rolled against a creature that is held. }
      blinds_with_advantage: { default: false, doc: A hit with advantage blinds a held target until the grapple ends. }
      swallows:
        choices: [never, if_held, failed_save, always]
        default: never
        doc: When a hit swallows the target.
    tracks:
      held_count: { show: false, refill: fight }
      swallowed_count: { show: false, refill: fight }
      damage_from_inside: { show: false, refill: fight }
    conditions:
      held_fast:
        show: false
        doc: Its value is the DC to escape.
        ends_with_source: true
        on_end:
          - { change: held_count, by: -1, who: target }
          - lift: grappled
          - lift: restrained
          - lift: blinded
      swallowed:
        ends_with_source: true
        changes: { hindered: true, exposed: true }
        on_end:
          - { change: swallowed_count, by: -1, who: target }
          - { when: '"prone" not in immunities', give: prone }
      # It is given again whenever it ends, so that it is a clock for the source's turns.
      squeezed:
        show: false
        ends: source_turn_start
        on_end:
          - when: swallowed or held_fast
            effects:
              - give: squeezed
              - try: lone_blast
                by: target
                attack: if swallowed then target.swallow_attack else target.grapple_attack
    moves:
      attack:
        rolls:
          helped: inherited or attack.against_held == advantage and target.held_fast and held_count > 0
          hits_automatically: attack.against_held == hits and target.held_fast and held_count > 0
        effects:
          - name: swallow
            when: >-
              attack.swallows != never and hit and lands and swallowed_count < swallow_limit
              and size_rank(target.size) <= size_rank(attack.grapple_max_size)
              and (if attack.swallows == if_held then target.held_fast else attack.swallows == always or not saves)
            effects:
              - lift: held_fast
              - give: swallowed
              - { change: swallowed_count, by: 1, who: self }
              - { when: swallow_attack != none, give: squeezed }
          - &grapple
            name: grapple
            when: >-
              attack.escape_dc > 0 and hit and held_count < attack.grapple_limit and not target.held_fast
              and not target.swallowed and "grappled" not in target.immunities
              and size_rank(target.size) <= size_rank(attack.grapple_max_size)
            effects:
              - { give: held_fast, value: attack.escape_dc }
              - { change: held_count, by: 1, who: self }
              - { give: grappled, for: 1000 }
              - when: '"restrained" in attack.grapple_riders and "restrained" not in target.immunities'
                effects: [{ give: restrained, for: 1000 }]
              - when: '"blinded" in attack.grapple_riders and "blinded" not in target.immunities'
                effects: [{ give: blinded, for: 1000 }]
              - { when: grapple_attack != none, give: squeezed }
          - name: cover_head
            when: >-
              attack.blinds_with_advantage and hit and helped and not hampered and target.held_fast
              and "blinded" not in target.immunities
            effects: [{ give: blinded, for: 1000 }]
      lone_blast: { rolls: { is_eligible: true }, effects: [*grapple] }
      escape_grapple:
        effects:
          - { when: check_die + escape_bonus >= value(held_fast), lift: held_fast, who: self }
    triggers:
      release_by_holder: { on: turn_start, of: held_fast, when: not target.can_act, effects: [lift: held_fast] }
      release_fallen: { on: damaged, when: held_fast and hp <= 0, effects: [lift: held_fast] }
      hurt_from_inside:
        on: damaged
        when: regurgitation_damage > 0 and target.swallowed
        effects: [{ change: damage_from_inside, by: amount }]
      regurgitate:
        on: turn_end
        of: swallowed
        when: target.regurgitation_damage > 0
        effects:
          - when: >-
              target.damage_from_inside >= target.regurgitation_damage
              and target.check_die + target.con_save < target.regurgitation_dc
            lift: swallowed
            who: allies
          - { set: damage_from_inside, to: 0, who: target }
    actions:
      - name: escape_grapple
        before: area
        target: source
        of: held_fast
        when: (escapes_grapples or target.grapple_attack != none) and value(held_fast) - escape_bonus <= 16
        move: escape_grapple
    turn:
      reaches: >-
        inherited and not target.swallowed and (not swallowed or target.swallowed_count > 0)
        and (not attack.grapple_occupies or held_count < attack.grapple_limit or target.held_fast)
        and (attack.swallows == never or attack.target_must_be == any or swallowed_count < swallow_limit)

  target_limits:
    doc: Attacks that need a target in some state.
    default: true
    stats:
      hits_this_turn: { formula: value(hit_this_turn), show: false }
      averts_eyes: { default: true, show: false, doc: "It looks away from a gaze, unless it is surprised." }
      averts_gaze: { formula: averts_eyes and aware and "petrified" not in immunities, show: false }
      is_frightened: { formula: frightened or frightened_by_presence, show: false }
      counts_hits:
        { formula: "each_attack(attack.target_must_be in [already_hit, hit_twice, not_attacked]) > 0", show: false }
    attack_stats:
      target_must_be:
        choices: [any, prone, frightened, held, not_held, helpless, already_hit, hit_twice, not_attacked]
        default: any
        doc: The state that a target must be in. The last three refer to this creature's turn.
      target_max_size: { choices: *sizes, default: colossal, doc: The largest creature that it can be made on. }
      is_gaze: { default: false, doc: It does not affect a creature that looks away. }
      is_target_limited: { formula: target_must_be != any or target_max_size != colossal, show: false }
    conditions:
      hit_this_turn: { show: false, ends: source_turn_end, stacks: true }
      attacked_this_turn: { show: false, ends: source_turn_end }
    moves:
      attack:
        effects:
          - name: count_hits
            when: counts_hits
            effects: [give: attacked_this_turn, { when: hit, give: hit_this_turn }]
      lone_blast:
        rolls:
          is_eligible: &is_eligible >-
            inherited and (not attack.is_target_limited or size_rank(target.size) <= size_rank(attack.target_max_size)
            and (attack.target_must_be == any or attack.target_must_be == prone and target.prone
            or attack.target_must_be == frightened and target.is_frightened
            or attack.target_must_be == held and target.held_fast and held_count > 0
            or attack.target_must_be == not_held and not target.held_fast
            or attack.target_must_be == helpless and (target.held_fast or target.restrained or not target.can_act)
            or attack.target_must_be == already_hit and target.hit_this_turn
            or attack.target_must_be == hit_twice and target.hits_this_turn >= 2
            or attack.target_must_be == not_attacked and not target.attacked_this_turn))
          is_unaffected: >-
            not is_eligible or target.swallowed and attack.name != swallow_attack or swallowed and target.swallowed_count == 0
            or attack.is_gaze and (target.averts_gaze or target.blinded)
          passes_save: is_unaffected or inherited
        results:
          - { name: saved, damage: if is_unaffected then 0 else inherited }
        effects:
          - { name: extra_damage, when: not is_unaffected and inherited }
    turn:
      reaches: *is_eligible
