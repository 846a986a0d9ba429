features:
  spellcasting:
    doc: Spells, slots and concentration. Each spell that a sheet lists is one more attack.
    default: true
    tables:
      # By the level of the slot, and then of a full caster.
      full_caster_slots:
        1: { 1: 2, 2: 3, 3+: 4, else: 0 }
        2: { 3: 2, 4+: 3, else: 0 }
        3: { 5: 2, 6+: 3, else: 0 }
        4: { 7: 1, 8: 2, 9+: 3, else: 0 }
        5: { 9: 1, 10..17: 2, 18+: 3, else: 0 }
        6: { 11..18: 1, 19+: 2, else: 0 }
        7: { 13..19: 1, 20+: 2, else: 0 }
        8: { 15+: 1, else: 0 }
        9: { 17+: 1, else: 0 }

    stats:
      spells:
        default: []
        doc: The spells that it can cast, such as "fireball, shield".
        attack_defaults:
          { is_spell: true, count: 0, magical: true, dice: 0, to_hit: spell_attack_bonus, save_dc: spell_save_dc }
        # In order of priority. "cast_level" is the level of the slot that pays for it.
        attacks:
          # Healing.
          heal: { spell_level: 6, heals: 10 + 10 * cast_level }
          mass_cure_wounds: { spell_level: 5, heals: (cast_level - 2)d8 + spell_modifier, ally_count: 6 }
          mass_healing_word:
            { spell_level: 3, heals: (cast_level - 2)d4 + spell_modifier, ally_count: 6, is_bonus_spell: true }
          healing_word: { spell_level: 1, heals: (cast_level)d4 + spell_modifier, is_bonus_spell: true, upcasts: false }
          cure_wounds: { spell_level: 1, heals: (cast_level)d8 + spell_modifier }

          # Conditions for its own side.
          haste: { spell_level: 3, spell_condition: spell_hasted, ally_count: 1, needs_concentration: true }
          bless:
            { spell_level: 1, spell_condition: spell_blessed, ally_count: 2 + cast_level, needs_concentration: true }
          greater_invisibility:
            { spell_level: 4, spell_condition: spell_invisible, is_self_spell: true, needs_concentration: true }
          stoneskin: { spell_level: 4, spell_condition: stone_skinned, is_self_spell: true, needs_concentration: true }
          blur: { spell_level: 2, spell_condition: spell_blurred, is_self_spell: true, needs_concentration: true }
          barkskin:
            {
              spell_level: 2,
              spell_condition: bark_skinned,
              is_self_spell: true,
              needs_concentration: true,
              when: ac < 16,
            }
          shield_of_faith:
            {
              spell_level: 1,
              spell_condition: faith_shielded,
              is_self_spell: true,
              needs_concentration: true,
              is_bonus_spell: true,
            }

          # Against foes.
          power_word_kill:
            {
              spell_level: 9,
              targets: 1,
              allows_save: false,
              max_target_hp: 100,
              kills_outright: true,
              damage_type: force,
            }
          meteor_swarm:
            {
              spell_level: 9,
              targets: 8,
              dice: 20d6,
              damage_type: fire,
              extra_damage: 20d6,
              extra_type: bludgeoning,
              range: 5280,
            }
          power_word_stun:
            {
              spell_level: 8,
              targets: 1,
              allows_save: false,
              max_target_hp: 150,
              rider: stunned,
              rider_turns: 100,
              damage_type: force,
            }
          incendiary_cloud:
            {
              spell_level: 8,
              targets: 4,
              dice: 10d8,
              damage_type: fire,
              range: 150,
              spell_rounds: 10,
              needs_concentration: true,
              upcasts: false,
            }
          disintegrate:
            {
              spell_level: 6,
              targets: 1,
              dice: (3 * cast_level - 8)d6 + 40,
              damage_type: force,
              on_save: none,
              when: &few_foes foes <= 2 or not has_area_spell,
            }
          finger_of_death:
            {
              spell_level: 7,
              targets: 1,
              dice: 7d8 + 30,
              damage_type: necrotic,
              save_ability: con,
              upcasts: false,
              when: *few_foes,
            }
          harm:
            {
              spell_level: 6,
              targets: 1,
              dice: 14d6,
              damage_type: necrotic,
              save_ability: con,
              leaves_one_hp: true,
              when: *few_foes,
              upcasts: false,
            }
          plane_shift:
            {
              spell_level: 7,
              damage_type: force,
              save_ability: cha,
              magical_effect: true,
              slays_below: 1000000,
              max_target_hp: 1000000,
            }
          chain_lightning: { spell_level: 6, targets: cast_level - 2, dice: 10d8, damage_type: lightning, range: 150 }
          fire_storm: { spell_level: 7, targets: 6, dice: 7d10, damage_type: fire, range: 150, upcasts: false }
          blade_barrier:
            {
              spell_level: 6,
              targets: 3,
              dice: 6d10,
              damage_type: slashing,
              range: 90,
              spell_rounds: 100,
              needs_concentration: true,
              upcasts: false,
            }
          hold_monster:
            {
              spell_level: 5,
              targets: 1,
              save_ability: wis,
              rider: paralyzed,
              rider_turns: 10,
              rider_spares: [undead],
              range: 90,
              needs_concentration: true,
              damage_type: force,
            }
          banishment:
            {
              spell_level: 4,
              targets: 1,
              save_ability: cha,
              spell_condition: spell_banished,
              needs_concentration: true,
              damage_type: force,
              is_control_spell: true,
              when: foes > 1,
            }
          cone_of_cold: { spell_level: 5, targets: 6, dice: (cast_level + 3)d8, damage_type: cold, save_ability: con }
          freezing_sphere:
            { spell_level: 6, targets: 8, dice: (cast_level + 4)d6, damage_type: cold, save_ability: con, range: 300 }
          circle_of_death:
            {
              spell_level: 6,
              targets: 8,
              dice: (2 * cast_level - 4)d6,
              damage_type: necrotic,
              save_ability: con,
              range: 150,
            }
          cloudkill:
            {
              spell_level: 5,
              targets: 4,
              dice: (cast_level)d8,
              damage_type: poison,
              save_ability: con,
              range: 120,
              spell_rounds: 100,
              needs_concentration: true,
            }
          insect_plague:
            {
              spell_level: 5,
              targets: 4,
              dice: (cast_level - 1)d10,
              damage_type: piercing,
              save_ability: con,
              range: 300,
              spell_rounds: 100,
              needs_concentration: true,
            }
          wall_of_fire:
            {
              spell_level: 4,
              targets: 2,
              dice: (cast_level + 1)d8,
              damage_type: fire,
              range: 120,
              spell_rounds: 10,
              needs_concentration: true,
            }
          spirit_guardians:
            {
              spell_level: 3,
              targets: 3,
              dice: (cast_level)d8,
              damage_type: radiant,
              save_ability: wis,
              range: 15,
              spell_rounds: 100,
              needs_concentration: true,
            }
          blight:
            {
              spell_level: 4,
              targets: 1,
              dice: (cast_level + 4)d8,
              damage_type: necrotic,
              save_ability: con,
              rider_spares: [undead, construct],
              range: 30,
              when: *few_foes,
            }
          fireball: { spell_level: 3, targets: 4, dice: (cast_level + 5)d6, damage_type: fire, range: 150 }
          lightning_bolt: { spell_level: 3, targets: 3, dice: (cast_level + 5)d6, damage_type: lightning, range: 100 }
          flame_strike:
            {
              spell_level: 5,
              targets: 2,
              dice: (cast_level - 1)d6,
              damage_type: radiant,
              extra_damage: 4d6,
              extra_type: fire,
            }
          ice_storm:
            {
              spell_level: 4,
              targets: 4,
              dice: (cast_level - 2)d8,
              damage_type: bludgeoning,
              extra_damage: 4d6,
              extra_type: cold,
              range: 300,
            }
          hold_person:
            {
              spell_level: 2,
              targets: 1,
              save_ability: wis,
              rider: paralyzed,
              rider_turns: 10,
              humanoids_only: true,
              needs_concentration: true,
              damage_type: force,
            }
          moonbeam:
            {
              spell_level: 2,
              targets: 1,
              dice: (cast_level)d10,
              damage_type: radiant,
              save_ability: con,
              range: 120,
              spell_rounds: 10,
              needs_concentration: true,
            }
          spiritual_weapon:
            {
              spell_level: 2,
              ranged: false,
              reach: 60,
              dice: (floor(cast_level / 2))d8 + spell_modifier,
              damage_type: force,
              spell_rounds: 10,
              is_bonus_spell: true,
              upcasts: highest_slot >= 4,
            }
          scorching_ray:
            { spell_level: 2, ranged: true, dice: 2d6, damage_type: fire, ray_count: cast_level + 1, range: 120 }
          shatter: { spell_level: 2, targets: 2, dice: (cast_level + 1)d8, damage_type: thunder, save_ability: con }
          blindness/deafness:
            {
              spell_level: 2,
              targets: 1,
              save_ability: con,
              rider: blinded,
              rider_ends: save,
              rider_turns: 10,
              range: 30,
              damage_type: force,
            }
          sleep:
            {
              spell_level: 1,
              targets: 4,
              allows_save: false,
              sleep_dice: 2 * cast_level + 3,
              max_target_hp: 22,
              rider_spares: [undead],
              range: 90,
              damage_type: force,
              is_control_spell: true,
            }
          entangle:
            {
              spell_level: 1,
              targets: 2,
              save_ability: str,
              rider: restrained,
              rider_ends: action,
              rider_turns: 10,
              removal_dc: spell_save_dc,
              spell_condition: spell_entangled,
              needs_concentration: true,
              range: 90,
              damage_type: force,
            }
          faerie_fire:
            {
              spell_level: 1,
              targets: 2,
              spell_condition: spell_outlined,
              needs_concentration: true,
              damage_type: force,
              is_control_spell: true,
              when: round <= 2,
            }
          inflict_wounds: { spell_level: 1, dice: (cast_level + 2)d10, damage_type: necrotic }
          guiding_bolt:
            {
              spell_level: 1,
              ranged: true,
              dice: (cast_level + 3)d6,
              damage_type: radiant,
              spell_condition: bolt_marked,
              range: 120,
            }
          burning_hands:
            {
              spell_level: 1,
              targets: 2,
              dice: (cast_level + 2)d6,
              damage_type: fire,
              range: 15,
              when: foes > 1 or "magic_missile" not in spells,
            }
          thunderwave:
            {
              spell_level: 1,
              targets: 2,
              dice: (cast_level + 1)d8,
              damage_type: thunder,
              save_ability: con,
              range: 15,
              when: foes > 1 or "magic_missile" not in spells,
            }
          magic_missile:
            {
              spell_level: 1,
              targets: 1,
              dice: (cast_level + 2)d4 + cast_level + 2,
              damage_type: force,
              allows_save: false,
              is_blocked_by_shield: true,
              range: 120,
            }
          command:
            {
              spell_level: 1,
              targets: 1,
              save_ability: wis,
              spell_condition: spell_commanded,
              rider_spares: [undead, beast],
              damage_type: force,
              is_control_spell: true,
            }

          # Cantrips.
          eldritch_blast: { ranged: true, dice: 1d10, damage_type: force, ray_count: cantrip_dice, range: 120 }
          fire_bolt: { ranged: true, dice: (cantrip_dice)d10, damage_type: fire, range: 120 }
          poison_spray:
            { targets: 1, dice: (cantrip_dice)d12, damage_type: poison, save_ability: con, on_save: none, range: 10 }
          sacred_flame: { targets: 1, dice: (cantrip_dice)d8, damage_type: radiant, on_save: none }
          chill_touch:
            { ranged: true, dice: (cantrip_dice)d8, damage_type: necrotic, spell_condition: seared, range: 120 }
          ray_of_frost: { ranged: true, dice: (cantrip_dice)d8, damage_type: cold }
          produce_flame: { ranged: true, dice: (cantrip_dice)d8, damage_type: fire, range: 30 }
          shocking_grasp: { dice: (cantrip_dice)d8, damage_type: lightning, removes_reaction: true }
          acid_splash: { targets: 2, dice: (cantrip_dice)d6, damage_type: acid, on_save: none }
          vicious_mockery:
            {
              targets: 1,
              dice: (cantrip_dice)d4,
              damage_type: psychic,
              save_ability: wis,
              on_save: none,
              spell_condition: spell_mocked,
            }

          # These are triggers, and add no attack.
          counterspell: {}
          shield: {}
          mage_armor: {}
      caster_level:
        {
          default: if stated(spells) then floor(level) else 0,
          min: 0,
          show: false,
          doc: Sets its slots and its cantrips' dice.,
        }
      spell_modifier:
        { default: "max(int_mod, wis_mod, cha_mod)", show: false, doc: Its spellcasting ability modifier. }
      spell_attack_bonus: { default: proficiency_bonus + spell_modifier, show: false }
      spell_save_dc: { default: 8 + proficiency_bonus + spell_modifier, absolute: true, show: false }
      cantrip_dice: { formula: 1 + (caster_level >= 5) + (caster_level >= 11) + (caster_level >= 17), show: false }
      slots_1: { default: "full_caster_slots(1, caster_level)", min: 0, show: false }
      slots_2: { default: "full_caster_slots(2, caster_level)", min: 0, show: false }
      slots_3: { default: "full_caster_slots(3, caster_level)", min: 0, show: false }
      slots_4: { default: "full_caster_slots(4, caster_level)", min: 0, show: false }
      slots_5: { default: "full_caster_slots(5, caster_level)", min: 0, show: false }
      slots_6: { default: "full_caster_slots(6, caster_level)", min: 0, show: false }
      slots_7: { default: "full_caster_slots(7, caster_level)", min: 0, show: false }
      slots_8: { default: "full_caster_slots(8, caster_level)", min: 0, show: false }
      slots_9: { default: "full_caster_slots(9, caster_level)", min: 0, show: false }
      highest_slot:
        formula: >-
          if slots_9 > 0 then 9 else if slots_8 > 0 then 8 else if slots_7 > 0 then 7 else if slots_6 > 0 then 6
          else if slots_5 > 0 then 5 else if slots_4 > 0 then 4 else if slots_3 > 0 then 3 else if slots_2 > 0 then 2
          else if slots_1 > 0 then 1 else 0
        show: false
      next_slot:
        doc: The lowest slot left whose level is at least "requested_slot".
        formula: >-
          if requested_slot <= 1 and slots_1 > 0 then 1 else if requested_slot <= 2 and slots_2 > 0 then 2
          else if requested_slot <= 3 and slots_3 > 0 then 3 else if requested_slot <= 4 and slots_4 > 0 then 4
          else if requested_slot <= 5 and slots_5 > 0 then 5 else if requested_slot <= 6 and slots_6 > 0 then 6
          else if requested_slot <= 7 and slots_7 > 0 then 7 else if requested_slot <= 8 and slots_8 > 0 then 8 else 9
        show: false
      can_counterspell:
        { formula: '"counterspell" in spells and reactions > 0 and highest_slot >= 3 and can_act', show: false }

      # The policy.
      paces_slots: { default: true, show: false, doc: It divides its slots among the fights before its next long rest. }
      is_pacing: { formula: paces_slots and fights_left > 1, show: false }
      min_hp_per_slot_level:
        default: 8
        min: 0
        show: false
        doc: While it paces its slots, the foes that a spell catches must have this many hit points for each of its levels.
      pays_for_shield: { formula: true, show: false }
      heal_threshold:
        {
          default: 1 / 3,
          min: 0,
          max: 1,
          show: false,
          doc: It heals an ally with this fraction of its hit points or less.,
        }
      min_countered_level: { default: 3, min: 0, show: false, doc: It counters spells of this level or higher. }
      weapon_damage_per_turn:
        formula: >-
          each_attack(if attack.is_spell or attack.is_cure or attack.takes_turn then 0
          else attack.count * (average(attack.damage) + average(attack.extra_damage) + average(attack.rider_damage) / 2))
        show: false
      cantrip_damage:
        formula: if each_attack(attack.is_hostile_spell and attack.spell_level == 0) > 0 then 5 * cantrip_dice else 0
        show: false
      has_area_spell:
        { formula: each_attack(attack.is_threat and attack.spell_level >= 3 and attack.targets > 2) > 0, show: false }
      has_slot_attack:
        formula: each_attack(attack.is_hostile_spell and attack.spell_level > 0 and attack.is_affordable) > 0
        show: false
      has_lasting_attack:
        formula: each_attack(attack.spell_rounds > 1 and attack.needs_concentration and attack.is_affordable) > 0
        show: false

    attack_stats:
      is_spell: { default: false, show: false }
      spell_level: { default: 0, min: 0, max: 9, whole: true, show: false, doc: 0 for a cantrip. }
      innate: { default: false, show: false, doc: The spell needs no slot. }
      casts_per_day: { default: 0, min: 0, whole: true, show: false, doc: Unlimited if 0. }
      is_bonus_spell: { default: false, show: false }
      needs_concentration: { default: false, show: false }
      spell_rounds: { default: 1, min: 1, show: false, doc: It attacks on this many of its caster's turns. }
      ray_count: { default: 1, min: 1, show: false, doc: Attack rolls for one casting. }
      ally_count: { default: 0, min: 0, show: false, doc: How many allies it affects. }
      is_control_spell:
        { type: boolean, default: rider != none, show: false, doc: It hinders foes and deals no damage. }
      is_self_spell: { default: false, show: false }
      spell_condition: { type: word, default: none, show: false, doc: Given to each creature that it affects. }
      max_target_hp:
        { default: 0, min: 0, show: false, doc: It is not cast at a foe with more hit points. No limit if 0. }
      humanoids_only: { default: false, show: false }
      kills_outright: { default: false, show: false }
      leaves_one_hp: { default: false, show: false }
      removes_reaction: { default: false, show: false }
      is_blocked_by_shield: { default: false, show: false }
      upcasts:
        {
          type: boolean,
          default: is_cure or maximum(dice) > 0,
          show: false,
          doc: A higher slot is worth spending on it.,
        }
      cast_level: { formula: "max(spell_level, paid_slot)", show: false }
      uses_slot: { formula: spell_level > 0 and not innate, show: false }
      is_hostile_spell: { formula: is_spell and not is_cure and ally_count == 0 and not is_self_spell, show: false }
      is_affordable:
        formula: >-
          (casts_per_day == 0 or casts_left > 0)
          and (not uses_slot or highest_slot >= spell_level and (is_cure or not is_pacing or slot_budget >= spell_level))
        show: false
      is_shown:
        { formula: not uses_slot or highest_slot >= spell_level, show: false, doc: It has a slot for the spell. }
      is_threat:
        {
          formula: is_hostile_spell and not is_control_spell and (not uses_slot or highest_slot >= spell_level),
          show: false,
        }
      is_castable:
        formula: >-
          is_spell and when and is_affordable and spell_rounds_left == 0 and not (needs_concentration and sustaining_spell)
          and not (spell_level > 0 and cast_bonus_spell) and not (is_bonus_spell and cast_leveled_spell)
        show: false
      is_worth_casting:
        doc: The policy, apart from the choice of a target.
        formula: >-
          if is_cure then ally_count == 0 or allies > 0
          else if is_self_spell then round <= 2 and not has_slot_attack
          else if ally_count > 0 then round <= 2 and allies > 0 and not has_lasting_attack
          else if max_target_hp > 0 or is_bonus_spell then true
          else if is_control_spell then allies > 0
          else (average(damage) + average(extra_damage)) * ray_count * min(foes, max(1, targets)) * min(3, spell_rounds)
          >= max(weapon_damage_per_turn, if uses_slot then cantrip_damage else 0)
        show: false
      is_ready: not is_spell and inherited
      damage_bonus: if is_spell then 0 else inherited
      ability_mod: if is_spell then 0 else inherited

    tracks:
      slots_1: { max: full, refill: long_rest }
      slots_2: { max: full, refill: long_rest }
      slots_3: { max: full, refill: long_rest }
      slots_4: { max: full, refill: long_rest }
      slots_5: { max: full, refill: long_rest }
      slots_6: { max: full, refill: long_rest }
      slots_7: { max: full, refill: long_rest }
      slots_8: { max: full, refill: long_rest }
      slots_9: { max: full, refill: long_rest }
      requested_slot: { max: 9, show: false, doc: The level of the spell that it is casting. }
      slot_budget: { show: false, doc: The levels of slots that it may still spend in this fight. }
      mage_armor_paid: { max: 1, refill: long_rest, show: false }
    attack_tracks:
      paid_slot: { max: if uses_slot then highest_slot else 0, show: false }
      casts_left: { start: casts_per_day, max: full, refill: long_rest }
      spell_rounds_left: { max: if spell_rounds > 1 then spell_rounds else 0, refill: fight, show: false }
      spell_attacks_left: { max: if is_spell then 10 else 0, refill: fight, show: false }

    conditions:
      sustaining_spell: { changes: { concentrating: true }, doc: It is concentrating on a spell that it cast. }
      cast_bonus_spell: { ends: turn_end, show: false }
      cast_leveled_spell: { ends: turn_end, show: false }
      spell_countered: { ends: turn_end }
      mage_armored: { changes: { ac: "max(ac, 13 + dex_mod + armor_plus)" } }
      bark_skinned: { linked_to: sustaining_spell, changes: { ac: "max(ac, 16)" } }
      spell_shielded: { ends: turn_start, changes: { ac: ac + 5 } }
      faith_shielded: { linked_to: sustaining_spell, changes: { ac: ac + 2 } }
      spell_blurred: { linked_to: sustaining_spell }
      spell_invisible: { linked_to: sustaining_spell }
      stone_skinned: { linked_to: sustaining_spell }
      spell_blessed:
        linked_to: sustaining_spell
        changes:
          str_save: str_save + d4
          dex_save: dex_save + d4
          con_save: con_save + d4
          int_save: int_save + d4
          wis_save: wis_save + d4
          cha_save: cha_save + d4
      spell_hasted:
        linked_to: sustaining_spell
        changes: { ac: ac + 2 }
        on_end:
          - give: haste_lethargy
      haste_lethargy: { ends: next_turn_end, loses_turn: true }
      haste_attack_made: { ends: turn_end, show: false }
      bolt_marked: { ends: source_next_turn_end }
      spell_banished: { linked_to: sustaining_spell, out: killed }
      spell_outlined: { linked_to: sustaining_spell, changes: { exposed: true } }
      spell_commanded: { ends: next_turn_end, loses_turn: true }
      spell_entangled: { linked_to: sustaining_spell, show: false, on_end: [lift: restrained] }
      spell_mocked: { ends: next_turn_end }
      spell_held:
        show: false
        linked_to: sustaining_spell
        save_ends: not paralyzed or check_die + wis_save >= target.spell_save_dc
        on_end:
          - lift: paralyzed
          - { lift: sustaining_spell, who: target }
      word_stunned:
        show: false
        save_ends: check_die + con_save >= target.spell_save_dc
        on_end:
          - lift: stunned

    moves:
      cast_spell:
        effects:
          - name: pay
            who: self
            effects:
              - { when: attack.casts_per_day > 0, change: casts_left, by: -1 }
              - { when: attack.is_bonus_spell, give: cast_bonus_spell }
              - { when: attack.spell_level > 0 and not attack.is_bonus_spell, give: cast_leveled_spell }
              - set: requested_slot
                to: >-
                  if attack.uses_slot and attack.upcasts and not is_pacing then highest_slot
                  else attack.spell_level
              - when: attack.uses_slot
                effects:
                  - &spend_slot
                    who: self
                    effects:
                      - { set: requested_slot, to: next_slot }
                      - { change: slot_budget, by: -requested_slot }
                      - { when: requested_slot == 1, change: slots_1, by: -1 }
                      - { when: requested_slot == 2, change: slots_2, by: -1 }
                      - { when: requested_slot == 3, change: slots_3, by: -1 }
                      - { when: requested_slot == 4, change: slots_4, by: -1 }
                      - { when: requested_slot == 5, change: slots_5, by: -1 }
                      - { when: requested_slot == 6, change: slots_6, by: -1 }
                      - { when: requested_slot == 7, change: slots_7, by: -1 }
                      - { when: requested_slot == 8, change: slots_8, by: -1 }
                      - { when: requested_slot == 9, change: slots_9, by: -1 }
                  - { set: paid_slot, to: requested_slot }
              - lift: spell_countered
          - {
              name: offer,
              when: attack.is_hostile_spell and count_foes(target.can_counterspell) > 0,
              try: reveal_spell,
              who: foes,
            }
          - { name: resolve, try: finish_spell }
      reveal_spell:
        show: false
        effects:
          - when: target.can_counterspell and requested_slot >= target.min_countered_level and not spell_countered
            try: cast_counterspell
            by: target
      cast_counterspell:
        effects:
          - { change: reactions, by: -1, who: self }
          - { set: requested_slot, to: 3, who: self }
          - *spend_slot
          - when: requested_slot >= target.requested_slot or check_die + spell_modifier >= 10 + target.requested_slot
            give: spell_countered
      finish_spell:
        show: false
        effects:
          - when: not spell_countered
            effects:
              - { when: attack.needs_concentration, give: sustaining_spell, who: self }
              - { when: attack.spell_rounds > 1, set: spell_rounds_left, to: attack.spell_rounds, who: self }
              - { when: attack.ray_count > 1, set: spell_attacks_left, to: attack.ray_count - 1, who: self }
              - { when: attack.is_hostile_spell and attack.targets == 0, try: attack }
              - { when: attack.targets > 0, try: area }
              - { when: attack.ally_count > 1, try: aid_with_spell, who: allies, up_to: attack.ally_count }
              - { when: not attack.is_hostile_spell and attack.ally_count <= 1, try: aid_with_spell }
      repeat_spell:
        show: false
        effects:
          - { when: attack.targets == 0, try: attack }
          - { when: attack.targets > 0, try: area }
      attack_with_haste:
        show: false
        effects:
          - { give: haste_attack_made, who: self }
          - try: attack
      aid_with_spell:
        show: false
        effects:
          - { when: "attack.is_cure and target.creature_kind not in [undead, construct]", heal: attack.heals }
          - give: attack.spell_condition
      attack:
        rolls:
          total: inherited + (if spell_blessed then d4 else 0)
          helped: inherited or spell_invisible or target.bolt_marked
          hampered: inherited or spell_mocked or target.spell_invisible or target.spell_blurred
          save_helped: &hasted_save inherited or target.spell_hasted and attack.save_ability == dex
        effects:
          - { name: use_bolt_mark, when: target.bolt_marked, lift: bolt_marked }
          - { name: use_mockery, when: spell_mocked, lift: spell_mocked, who: self }
          - { name: spell_condition, when: attack.is_spell and hit, give: attack.spell_condition }
          - { name: remove_reaction, when: attack.removes_reaction and hit, set: reactions, to: 0 }
          - &end_concentration
            name: end_concentration
            when: target.sustaining_spell and not target.holds_spell
            lift: sustaining_spell
      lone_blast:
        rolls:
          save_helped: *hasted_save
        effects:
          - name: spell_effects
            when: attack.is_spell
            effects:
              - { when: hit, give: attack.spell_condition }
              - { when: attack.kills_outright, set: hp, to: 0 }
              - { when: attack.rider == stunned and hit and target.stunned, give: word_stunned }
              - { when: attack.rider == paralyzed and hit and target.paralyzed, give: spell_held }
              - { when: attack.spell_condition == "spell_banished" and not hit, lift: sustaining_spell, who: self }
              - { when: attack.rider == paralyzed and not target.spell_held, lift: sustaining_spell, who: self }
          - *end_concentration

    damage_steps:
      - { name: shield_spell, before: immunity, when: target.spell_shielded and attack.is_blocked_by_shield, amount: 0 }
      - name: stoneskin
        before: resistance
        when: >-
          target.stone_skinned and is_weapon_damage(damage_type) and not attack.magical and target.weapons_halved < 3
          and damage_type not in target.resistances and nonmagical not in target.resistances
        amount: amount / 2
      - { name: harm_spell, when: stated(spells) and attack.leaves_one_hp, amount: "min(amount, target.hp - 1)" }

    triggers:
      mage_armor:
        on: fight_start
        when: '"mage_armor" in spells and ac < 13 + dex_mod and (mage_armor_paid > 0 or slots_1 > 0)'
        effects:
          - { when: mage_armor_paid == 0, change: slots_1, by: -1 }
          - { set: mage_armor_paid, to: 1 }
          - give: mage_armored
      budget:
        on: fight_start
        when: is_pacing and full(slots_1) + highest_slot > 0
        effects:
          - set: slot_budget
            to: >-
              ceil((slots_1 + 2 * slots_2 + 3 * slots_3 + 4 * slots_4 + 5 * slots_5 + 6 * slots_6 + 7 * slots_7
              + 8 * slots_8 + 9 * slots_9) / fights_left)
      next_round:
        on: turn_start
        each: attack
        when: attack.spell_rounds > 1 and attack.spell_rounds_left > 0
        effects:
          - {
              set: spell_rounds_left,
              to: if attack.needs_concentration and not sustaining_spell then 0 else attack.spell_rounds_left - 1,
            }
          - { set: spell_attacks_left, to: attack.spell_rounds_left > 0 }
      lose_concentration:
        on: damaged
        when: sustaining_spell and (not holds_spell or hp <= 0)
        effects:
          - lift: sustaining_spell
      shield:
        on: attacked
        when: '"shield" in spells and can_act and not spell_shielded and hit and not sure_hit and total >= ac and total < ac + 5'
        cost: &shield_cost
          reactions: 1
          slots_3: pays_for_shield and slots_1 + slots_2 == 0
          slots_2: pays_for_shield and slots_1 == 0 and slots_2 > 0
          slots_1: pays_for_shield and slots_1 > 0
        effects:
          - give: spell_shielded
      shield_against_missiles:
        on: attacked
        move: lone_blast
        when: '"shield" in spells and can_act and not spell_shielded and attack.is_blocked_by_shield and not saves'
        cost: *shield_cost
        effects:
          - give: spell_shielded

    actions:
      - name: revive_with_spell
        before: cure
        each: attack
        takes_turn: not attack.is_bonus_spell
        cost: { bonus_actions: attack.is_bonus_spell }
        target: fallen_ally
        where: target.hp <= 0 and target.creature_kind not in [undead, construct]
        when: attack.is_spell and attack.is_cure and attack.ally_count == 0 and attack.is_castable and attack.is_worth_casting
        move: cast_spell
      - name: heal_with_spell
        before: cure
        each: attack
        takes_turn: not attack.is_bonus_spell
        cost: { bonus_actions: attack.is_bonus_spell }
        target: ally
        where: target.hp <= heal_threshold * full(target.hp) and target.creature_kind not in [undead, construct]
        lowest: target.hp
        when: >-
          attack.is_spell and attack.is_cure and attack.is_castable and attack.is_worth_casting
          and (if attack.ally_count == 0 then not (attack.is_bonus_spell and "cure_wounds" in spells)
          else count_allies(target.hp <= full(target.hp) / 2) + (hp <= full(hp) / 2) >= 2)
        move: cast_spell
      - name: repeat_spell
        before: cure
        each: attack
        cost: { spell_attacks_left: 1, bonus_actions: attack.is_bonus_spell }
        when: attack.is_hostile_spell and (sustaining_spell or not attack.needs_concentration)
        move: repeat_spell
      - name: cast_on_ally
        before: cure
        each: attack
        target: ally
        where: not target.spell_blessed and attack.ally_count > 1 or not target.spell_hasted and attack.ally_count == 1
        highest: target.weapon_damage_per_turn
        when: attack.ally_count > 0 and not attack.is_cure and attack.is_castable and attack.is_worth_casting
        move: cast_spell
      - name: cast_on_self
        before: cure
        each: attack
        takes_turn: not attack.is_bonus_spell
        cost: { bonus_actions: attack.is_bonus_spell }
        target: self
        when: attack.is_self_spell and attack.is_castable and attack.is_worth_casting
        move: cast_spell
      - name: cast_on_foe
        before: cure
        each: attack
        takes_turn: not attack.is_bonus_spell
        cost: { bonus_actions: attack.is_bonus_spell }
        where: &affects_target >-
          (attack.max_target_hp == 0 or target.hp <= attack.max_target_hp) and (not attack.leaves_one_hp or target.hp > 20)
          and target.creature_kind not in attack.rider_spares and (not attack.humanoids_only or target.creature_kind == humanoid)
          and (if attack.rider == none then attack.kills_outright or attack.is_control_spell and not target.spell_commanded
          or not attack.is_control_spell and not immune(attack.damage_type)
          else attack.rider not in target.immunities and not target.paralyzed and not target.stunned)
          and (not attack.uses_slot or not is_pacing
          or target.hp * min(foes, max(1, attack.targets)) >= min_hp_per_slot_level * attack.spell_level)
        when: attack.is_hostile_spell and attack.spell_level > 0 and attack.is_castable and attack.is_worth_casting
        move: cast_spell
      # Apart from the other spells, so that a cantrip among the sheet's own attacks does not come before them.
      - name: cast_cantrip
        before: cure
        each: attack
        takes_turn: not attack.is_bonus_spell
        cost: { bonus_actions: attack.is_bonus_spell }
        where: *affects_target
        when: attack.is_hostile_spell and attack.spell_level == 0 and attack.is_castable and attack.is_worth_casting
        move: cast_spell
      - name: haste_attack
        takes_turn: false
        when: spell_hasted and has_acted and not haste_attack_made and weapon_damage_per_turn > 0 and first_attack.is_ready and first_attack.targets == 0 and not first_attack.is_cure
        move: attack_with_haste
    turn:
      swings: if attack.is_spell then 0 else inherited
      danger: >-
        max(inherited, each_attack(if attack.is_threat then average(attack.damage) * max(1, attack.targets) else 0)
        / max(1, each_attack(attack.is_threat)))

  # Apart from "spellcasting", so that a rule with a condition of its own called "asleep" or "blinded" keeps the other spells.
  spell_riders:
    doc: What sleep, blindness/deafness and power word kill need of the monsters' conditions.
    default: true
    attack_stats:
      sleep_dice: { default: 0, min: 0, show: false, doc: The d8s of hit points that it puts to sleep. }
    tracks:
      sleep_hp_left: { show: false }
    moves:
      finish_spell:
        effects:
          - { name: roll_sleep, when: attack.sleep_dice > 0, set: sleep_hp_left, to: (attack.sleep_dice)d8, who: self }
      lone_blast:
        effects:
          - name: sleep
            when: >-
              attack.sleep_dice > 0 and target.hp <= sleep_hp_left and not target.asleep and target.creature_kind != undead
              and "charmed" not in target.immunities and "asleep" not in target.immunities
            effects: [{ give: asleep, for: 10 }, { change: sleep_hp_left, by: -target.hp, who: self }]
          - { name: kill_outright, when: attack.kills_outright, set: slain, to: 1 }
    actions:
      - name: cast_on_foe
        where: >-
          inherited and not (attack.rider == blinded and (target.blinded or target.blindsight))
          and not (attack.sleep_dice > 0 and (target.asleep or "charmed" in target.immunities or "asleep" in target.immunities))
