features:
  trip:
    doc: A melee hit knocks a foe of up to one size larger prone, on an opposed Strength check.
    stats:
      stable: { default: false, doc: "It has more than two legs, or is otherwise stable: +4 against a trip." }
    moves:
      attack:
        effects:
          - name: trip
            when: >-
              trip and hit and attack.is_melee and not target.prone and "prone" not in target.immunities
              and target.size_steps <= size_steps + 1
            try: trip_foe
      trip_foe:
        like: opposed_check
        rolls:
          own_bonus: str_mod + 4 * size_steps
          other_bonus: max(target.str_mod, target.dex_mod) + 4 * target.size_steps + 4 * target.stable
        effects:
          - { name: knock_prone, when: wins_check, give: knocked_prone }

  pounce:
    doc: It makes a full attack, and its rakes, at the end of a charge.
    moves:
      make_charge:
        effects:
          - { name: pounce, when: pounce, lift: move_action_spent, who: self }

  powerful_charge:
    doc: The attack at the end of its charge deals more damage.
    arguments:
      damage: { type: dice, doc: The whole damage of its attack at the end of a charge. }
    changes: { attack.damage: if charging then powerful_charge_damage else damage }

  sprint:
    doc: It charges up to ten times its speed.
    changes: { charge_range: 10 * speed }

  rend:
    doc: Once a turn, a second hit on one foe with an attack that "rends" deals extra damage.
    arguments:
      damage: { type: dice, doc: The extra damage of a rend. }
    attack_stats:
      rends: { type: boolean, default: count >= 2 and kind == natural, doc: Two hits with it earn a rend. }
    conditions:
      clawed: { show: false, ends: source_turn_end }
      has_rent: { show: false, ends: turn_end }
    moves:
      attack:
        effects:
          - name: rend
            when: rend and attack.rends and hit and not is_opportunity and not has_rent
            effects:
              - { when: target.clawed, effects: [{ damage: rend_damage }, { give: has_rent, who: self }] }
              - { give: clawed }

  trample:
    doc: It runs over smaller foes, who save for half, whenever that promises more damage than its full attack.
    arguments:
      damage: { type: dice, doc: The damage of its trample. }
      dc: { default: 10 + floor(hit_dice_count / 2) + str_mod, doc: The Reflex DC of its trample. }
      targets: { default: "1 + max(1, size_steps)", min: 1, doc: The most foes that it tramples in a turn. }
    stats:
      routine_damage:
        formula: >-
          each_attack(if attack.is_fallback or attack.takes_turn then 0
          else attack.count * attack.iteratives * average(attack.damage))
        show: false
    moves:
      run_over: { show: false, effects: [{ try: trample_foe, who: foes, up_to: trample_targets }] }
      trample_foe:
        rolls:
          save_roll: target.check_die
          saves: >-
            save_roll == target.best_roll or save_roll > target.worst_roll and save_roll + target.reflex >= trample_dc
          is_underfoot: >-
            target.size_steps < size_steps and target.is_in_melee_reach and not target.swallowed
            and distance - advance - target.advance <= 2 * speed
        results:
          - { name: miss, when: not is_underfoot }
          - name: saved
            when: saves
            effects: [{ when: not target.evasion, damage: trample_damage / 2, type: bludgeoning }]
          - { name: caught, hit: true, effects: [{ damage: trample_damage, type: bludgeoning }] }
    actions:
      - name: trample
        where: target.size_steps < size_steps and target.is_in_melee_reach
        when: >-
          moves_left > 0 and not is_grappling and not swallowed and distance - advance - target.advance <= best_gap
          and min(trample_targets, count_foes(target.size_steps < size_steps)) * average(trample_damage) > routine_damage
        move: run_over

  wounded_rage:
    doc: On the turn after it takes damage, it gains +4 Strength and Constitution and -2 AC for the rest of the fight.
    conditions:
      provoked_to_rage: { show: false }
      enraged:
        changes: { str_mod: str_mod + 2, con_mod: con_mod + 2, stance_to_ac: stance_to_ac - 2 }
    triggers:
      provoke: { on: damaged, effects: [give: provoked_to_rage] }
      begin:
        on: turn_start
        when: provoked_to_rage and not enraged and can_act
        effects: [give: enraged, { change: temporary_hp, by: "2 * max(1, hit_dice_count)" }]

  temporary_hit_points:
    doc: Hit points that are lost first, and last for one fight.
    default: true
    tracks:
      temporary_hp: { refill: fight }
    damage_steps:
      - { name: temporary_hp, when: target.wounded_rage or target.energy_drain, into: temporary_hp }

  single_actions_only:
    doc: It moves or attacks once in a turn. It does both only in a charge of up to its speed.
    changes:
      lacks_full_attack: true
      standard_attacks: if move_action_spent and not charging then 0 else standard_attacks
      charge_range: speed
    turn:
      actions:
        - { name: dash, when: inherited and not single_actions_only }

  resisting_spells:
    doc: A spell affects a creature with spell resistance only if d20 + caster level reaches it.
    default: true
    stats:
      spell_resistance: { default: 0, min: 0, doc: Its spell resistance. }
      caster_level: { default: level, min: 0, doc: Added to its d20 against spell resistance. }
    attack_stats:
      spell: { default: false, doc: "It is a spell: spell resistance applies, and it cannot be cast while held." }
    moves:
      attack:
        rolls:
          is_resisted: &resisted attack.spell and target.spell_resistance > 0 and check_die + caster_level < target.spell_resistance
          lands: lands and not is_resisted
      lone_blast:
        rolls:
          is_resisted: *resisted
          saves: saves or is_resisted
          harm: &harm if is_resisted then 0 else harm
          extra_harm: &extra_harm if is_resisted then 0 else extra_harm
      shared_blast:
        rolls: { harm: *harm, extra_harm: *extra_harm }

  incorporeal:
    doc: Damage from a corporeal source, other than force, is ignored half the time. Give it immunity to "nonmagical" too.
    damage_steps:
      - { name: incorporeal, when: not incorporeal and damage_type != force and d2 == 1, amount: 0 }

  invisibility:
    doc: It has total concealment, and +2 to hit foes that are denied their Dexterity to AC.
    changes: { concealment: "max(concealment, 50)" }
    moves:
      attack:
        rolls:
          is_unseen: invisibility and not target.blindsight and not (target.blind_fight and not attack.ranged)
          bonus: bonus + 2 * is_unseen
          defence: defence - (if is_unseen and not is_bystander and not target.uncanny_dodge then target.lost_dex_to_ac else 0)

  light_sensitivity:
    doc: It is dazzled, for -1 to hit, under the option "daylight".
    options:
      daylight:
        { default: false, doc: "The fight is in bright sunlight, which dazzles a creature with light sensitivity." }
    changes: { attack.position_bonus: position_bonus - daylight }
