features:
  turn_resistance:
    doc: It has advantage on saves against Turn Undead.
    arguments:
      covers_ghouls: { default: false, doc: 'Its allies with "lineage: ghoul" have that advantage too.' }
    moves:
      turning:
        rolls:
          save_helped: >-
            inherited or target.turn_resistance
            or target.lineage == "ghoul" and count_foes(target.turn_resistance_covers_ghouls) > 0

  barbed_hide:
    doc: As its turn starts, it damages the creature that holds it.
    arguments:
      damage: { type: dice, default: 1d10, doc: The piercing damage of its barbs. }
    triggers:
      pierce: { on: turn_start, of: held_fast, effects: [{ damage: barbed_hide_damage, type: piercing, who: target }] }

  damage_transfer:
    doc: While it holds a creature, that creature takes half of the damage dealt to it.
    tracks:
      transferred_damage: { show: false }
    damage_steps:
      - name: damage_transfer
        before: hit_points
        when: target.held_count > 0
        amount: amount / 2
        effects: [{ change: transferred_damage, by: ceil(amount / 2) }]
    moves:
      transfer_damage:
        show: false
        effects:
          - when: target.held_fast
            effects: [{ damage: transferred_damage, type: '"untyped"' }, { set: transferred_damage, to: 0, who: self }]
    triggers:
      transfer: { on: damaged, when: transferred_damage > 0, effects: [{ try: transfer_damage, who: foes }] }

  blood_drain:
    doc: After a hit it stays attached, and drains blood in each turn in place of attacking.
    arguments:
      damage: { type: dice, default: 1d4+3, doc: The hit points that it drains in a turn. }
      limit: { default: 10, min: 1, doc: It lets go once it has drained this many. }
    tracks:
      blood_drained: { refill: fight, show: false }
    conditions:
      latched_on: { ends_with_source: true, doc: Its source is the creature that it drains. }
    moves:
      attack:
        effects:
          - name: latch_on
            when: blood_drain and hit and target.hp > 0
            effects: [{ give: latched_on, who: self }, { set: blood_drained, to: 0, who: self }]
    triggers:
      drain:
        on: turn_start
        of: latched_on
        effects:
          - rolls: { drained: blood_drain_damage }
            effects:
              - { damage: drained, type: '"untyped"', who: target }
              - { change: blood_drained, by: drained }
              - { when: blood_drained >= blood_drain_limit or target.hp <= 0, lift: latched_on }
    turn:
      ready: not latched_on and inherited

  consume_life:
    doc: At the end of its turn, a bonus action kills a dying foe that fails a Constitution save, and heals this creature.
    arguments:
      dc: { default: 10, doc: The DC of the Constitution save. }
      healing: { type: dice, default: 3d6, doc: The hit points that it regains. }
    triggers:
      consume:
        on: turn_end
        when: can_act
        effects: [{ give: life_sought, who: foes }, { lift: life_sought, who: foes }]
    conditions:
      # "try" reaches only standing foes, and the end of a condition reaches the dying too.
      life_sought:
        show: false
        on_end:
          - when: survives_zero_hp and hp <= 0 and target.bonus_actions > 0
            effects:
              - { change: bonus_actions, by: -1, who: target }
              - when: check_die + con_save < target.consume_life_dc
                effects: [{ set: slain, to: 1 }, { heal: target.consume_life_healing, who: target }]

  reflective_carapace:
    doc: Magic missile, lightning bolt and ranged spell attacks do it no harm. One time in six, the caster takes the damage.
    damage_steps:
      - name: reflective_carapace
        before: immunity
        when: attack.is_spell and (attack.ranged or attack.is_blocked_by_shield or attack.name == "lightning_bolt")
        amount: 0
        effects: [{ when: d6 == 6, change: hp, by: -amount, who: self }]

  berserk:
    doc: Badly hurt, it may go berserk, and then turns on its allies as readily as on its foes.
    arguments:
      hp: { default: 40, min: 0, doc: "With this many hit points or fewer, it goes berserk on a d6 of 6 in each turn." }
    conditions:
      gone_berserk: {}
    triggers:
      roll:
        on: turn_start
        when: side_size > 1
        effects:
          - { when: hp >= full(hp), lift: gone_berserk }
          - { when: hp <= berserk_hp and not gone_berserk and d6 == 6, give: gone_berserk }
    moves:
      attack_ally: { effects: [try: attack, { when: attack.count >= 2, try: attack }] }
    actions:
      - name: attack_ally
        before: area
        each: attack
        target: ally
        where: not target.gone_berserk
        when: gone_berserk and attack.name == first_attack.name and d100 * (allies + foes) <= 100 * allies
        move: attack_ally

  quicken:
    doc: Its action gives it 2 AC, advantage on Dexterity saves and a bonus-action attack until the end of its next turn.
    arguments:
      recharge: { default: 5, min: 1, max: 6, doc: It comes back on a d6 of this or more. }
    tracks:
      quicken_uses: { start: 1, max: 1, refill: fight }
    conditions:
      quickened: { ends: next_turn_end, changes: { ac: ac + 2 } }
    triggers:
      recover:
        on: turn_start
        when: quicken_uses == 0 and d6 >= quicken_recharge
        effects: [{ set: quicken_uses, to: 1 }]
    moves:
      use_quicken: { effects: [give: quickened] }
      lone_blast:
        rolls: { save_helped: inherited or target.quickened and attack.save_ability == dex }
    actions:
      - {
          name: quicken,
          cost: { quicken_uses: 1 },
          takes_turn: true,
          target: self,
          when: not quickened,
          move: use_quicken,
        }
      - name: quickened_attack
        each: attack
        cost: { bonus_actions: 1 }
        when: quickened and attack.name == first_attack.name
        move: attack

  blink:
    doc: When it is recharged, it teleports toward a foe as part of its attack.
    arguments:
      distance: { default: 40, min: 0, doc: Feet that it can teleport. }
      recharge: { default: 4, min: 1, max: 6, doc: It comes back on a d6 of this or more. }
    tracks:
      blink_uses: { start: 1, max: 1, refill: fight }
    triggers:
      recover: { on: turn_start, when: blink_uses == 0 and d6 >= blink_recharge, effects: [{ set: blink_uses, to: 1 }] }
    moves:
      blink_closer:
        effects:
          - { change: advance, by: "min(blink_distance, distance - advance - target.advance - best_gap)", who: self }
    actions:
      - name: blink_closer
        before: cure
        cost: { blink_uses: 1 }
        highest: target.advance
        when: distance > 0 and not has_acted and distance - advance - target.advance > best_gap
        move: blink_closer

  legendary_move:
    doc: With no foe in reach, a legendary action moves it closer.
    arguments:
      distance: { default: speed / 2, min: 0, doc: Feet that it moves. }
    moves:
      move_as_legendary_action:
        effects:
          - change: advance
            by: max(0, min(legendary_move_distance, distance - advance - target.advance - best_gap))
            who: self
    triggers:
      approach:
        on: other_turn_end
        cost: { legendary_actions_count: 1, legendary_choices_left: 1 }
        when: distance > 0 and can_act and count_foes(distance - advance - target.advance <= best_gap) == 0
        effects: [{ try: move_as_legendary_action, who: foes, up_to: 1 }]

  luring_song:
    doc: Its action makes each humanoid and giant that fails a Wisdom save lose its turns and come to it, until it saves.
    arguments:
      dc: { default: 11, doc: The DC of its song. }
    stats:
      song_dc: { formula: value(lured), show: false }
    conditions:
      lured:
        loses_turn: true
        ends_with_source: true
        save_ends: not target.can_act or check_die + wis_save >= target.luring_song_dc
      heard_song: { show: false }
    moves:
      attack: &break_song
        effects:
          - name: break_song
            when: target.lured and dealt > 0 and not luring_song and target.check_die + target.wis_save >= target.song_dc
            lift: lured
      lone_blast: *break_song
      sing: { effects: [{ try: resist_song, who: foes }] }
      resist_song:
        like: forced_save
        rolls:
          forced_dc: luring_song_dc
          forced_ability: '"wis"'
          is_magical_effect: true
          save_helped: inherited or "charmed" in target.save_advantages
          save_matters: &can_be_lured >-
            target.creature_kind in [humanoid, giant] and "charmed" not in target.immunities and not target.heard_song
        effects:
          - { name: lure, when: save_matters and not saves, give: lured, value: luring_song_dc }
          - { name: remember, give: heard_song }
    actions:
      - { name: sing, where: *can_be_lured, move: sing }

  lured_creatures:
    doc: What a creature does while a "luring_song" holds it.
    default: true
    triggers:
      approach:
        on: turn_start
        of: lured
        when: distance > 0
        effects: [{ change: advance, by: "max(0, min(speed, distance - advance - target.advance - 5))" }]

  gibbering:
    doc: In each round, a foe within 20 feet that fails a Wisdom save loses its turn on a d8 of 6 or less, and else makes one attack.
    arguments:
      dc: { default: 10, doc: The DC of its gibbering. }
    conditions:
      bewildered: { ends: turn_end, loses_turn: true }
    moves:
      resist_gibbering:
        like: forced_save
        rolls:
          forced_dc: gibbering_dc
          forced_ability: '"wis"'
          save_matters: distance - advance - target.advance <= 20
          loses_whole_turn: d8 <= 6
        effects:
          - name: bewilder
            when: save_matters and not saves
            effects: [give: lethargic, { when: loses_whole_turn, give: bewildered }]
    triggers:
      babble: { on: round_start, effects: [{ try: resist_gibbering, who: foes }] }

  healing_touch:
    doc: Its cures also end poison and blindness.
    moves:
      cure:
        effects:
          - { name: end_afflictions, when: healing_touch, effects: [lift: poisoned, lift: blinded] }

  deadly_leap:
    doc: Against its area attacks, a target uses its Dexterity save if that is the better.
    moves:
      lone_blast:
        rolls: { save_bonus: "if deadly_leap then max(inherited, target.dex_save) else inherited" }

  stoneskin_before_combat:
    doc: It casts stoneskin on itself before each fight, from a slot of level 4.
    triggers:
      cast: { on: fight_start, cost: { slots_4: 1 }, effects: [give: sustaining_spell, give: stone_skinned] }

  spell_immunity:
    doc: Spells up to some level do it no harm.
    arguments:
      level: { default: 6, min: 0, max: 9, doc: The highest level of spell that it ignores. }
    moves:
      lone_blast:
        rolls:
          is_unaffected: >-
            target.spell_immunity and attack.is_spell and attack.cast_level <= target.spell_immunity_level or inherited
    damage_steps:
      - name: spell_immunity
        before: immunity
        when: attack.is_spell and attack.cast_level <= target.spell_immunity_level
        amount: 0
