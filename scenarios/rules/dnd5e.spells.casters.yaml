# The cleric, the paladin and the wizard. The name sorts after dnd5e.spells.yaml, whose moves these features add to.
features:
  disciple_of_life:
    doc: Its healing spells restore 2 + the level of the slot more.
    changes:
      attack.heals: if is_spell and stated(heals) then heals + 2 + cast_level else heals

  blessed_healer:
    doc: When it heals another creature with a spell, it regains 2 + the level of the slot.
    moves:
      finish_spell:
        effects:
          # Only the caster has either condition.
          - name: blessed_healer
            when: >-
              blessed_healer and attack.is_cure
              and (attack.ally_count > 1 or not target.cast_bonus_spell and not target.cast_leveled_spell)
            heal: 2 + attack.cast_level
            who: self

  supreme_healing:
    doc: Its healing spells restore the most that their dice can show.
    changes:
      attack.heals: if is_spell then maximum(heals) else heals

  channel_divinity:
    doc: The uses that "turn_undead", "preserve_life" and "sacred_weapon" share.
    default: true
    arguments:
      uses:
        default: if turn_undead or preserve_life or sacred_weapon then 1 + (level >= 6) + (level >= 18) else 0
        min: 0
        whole: true
        show: false
        doc: Channel Divinities between rests.
    tracks:
      channel_divinity_uses: { refill: short_rest }

  turn_undead:
    doc: Against three or more undead, each that fails a Wisdom save loses ten turns or until it is damaged, or is destroyed if weak.
    arguments:
      fiends: { default: false, doc: It turns fiends too. }
      destroys:
        default: if level >= 8 then floor((level - 5) / 3) - (level >= 20) else if level >= 5 then 0.5 else -1
        doc: The highest "challenge_rating" that it destroys.
    stats:
      challenge_rating: { default: 30, min: 0, show: false, doc: Read by a cleric's Destroy Undead. }
    conditions:
      turned: { ends: turn_end, loses_turn: true }
    moves:
      turn_undead: { effects: [{ try: turning, who: foes }] }
      turning:
        like: forced_save
        rolls:
          forced_dc: spell_save_dc
          forced_ability: '"wis"'
          is_magical_effect: true
          save_matters: >-
            (target.creature_kind == undead or turn_undead_fiends and target.creature_kind == fiend) and not target.turned
        effects:
          - name: turn
            when: save_matters and not saves
            effects:
              - { when: target.challenge_rating > turn_undead_destroys, give: turned, for: 10 }
              - { when: target.challenge_rating <= turn_undead_destroys, set: hp, to: 0 }
    actions:
      - name: turn_undead
        before: repeat_spell
        takes_turn: true
        cost: { channel_divinity_uses: 1 }
        target: self
        when: >-
          count_foes((target.creature_kind == undead or turn_undead_fiends and target.creature_kind == fiend)
          and not target.turned) >= 3
        move: turn_undead

  turning_ends:
    doc: Damage ends the turning of a creature, so foes leave it for last.
    default: true
    turn:
      prefers: inherited and not target.turned
    triggers:
      on_damage: { on: damaged, when: turned, effects: [lift: turned] }

  preserve_life:
    doc: When two of its side are at a quarter of their hit points or less, it divides five times its level among them, up to half.
    tracks:
      preserve_life_pool: { show: false }
    moves:
      preserve_life:
        effects:
          - { set: preserve_life_pool, to: 5 * level, who: self }
          - { try: preserve_one_life, who: allies }
      preserve_one_life:
        show: false
        rolls:
          share: min(preserve_life_pool, ceil(5 * level / 2), floor(full(target.hp) / 2) - target.hp)
        effects:
          - when: target.hp <= full(target.hp) / 4 and target.creature_kind not in [undead, construct] and share > 0
            effects: [heal: share, { change: preserve_life_pool, by: -share, who: self }]
    actions:
      - name: preserve_life
        before: heal_with_spell
        takes_turn: true
        cost: { channel_divinity_uses: 1 }
        target: self
        when: count_allies(target.hp <= full(target.hp) / 4) + (hp <= full(hp) / 4) >= 2
        move: preserve_life

  divine_smite:
    doc: A melee weapon hit spends its lowest spell slot for radiant damage. It has a paladin's slots.
    stats:
      smite_slot:
        formula: >-
          if is_pacing and slot_budget == 0 then 0 else if slots_1 > 0 then 1 else if slots_2 > 0 then 2
          else if slots_3 > 0 then 3 else if slots_4 > 0 then 4 else if slots_5 > 0 then 5 else 0
        show: false
    attack_stats:
      smites:
        formula: divine_smite and not stated(burst) and not ranged and targets == 0 and not is_spell and not is_cure
        show: false
    # A smite is the attack's burst, so that house rules about bursts and critical hits apply to it.
    changes:
      caster_level: if stated(caster_level) then caster_level else if level >= 2 then ceil(level / 2) else 0
      attack.burst: if smites then (min(5, 1 + smite_slot))d8 else burst
      attack.burst_type: if smites then "radiant" else burst_type
      attack.bursts: if smites then smite_slot > 0 else bursts
    moves:
      attack:
        rolls:
          earns_burst: inherited and not (attack.smites and target.hp <= average(attack.damage))
        effects:
          - name: spend_burst
            effects:
              - name: divine_smite
                when: attack.smites
                rolls: { spent_slot: smite_slot }
                effects:
                  - when: target.creature_kind in [undead, fiend]
                    damage: if is_critical(result) then 2d8 else 1d8
                    type: radiant
                    who: target
                  - { change: slot_budget, by: -spent_slot }
                  - { when: spent_slot == 1, change: slots_1, by: -1 }
                  - { when: spent_slot == 2, change: slots_2, by: -1 }
                  - { when: spent_slot == 3, change: slots_3, by: -1 }
                  - { when: spent_slot == 4, change: slots_4, by: -1 }
                  - { when: spent_slot == 5, change: slots_5, by: -1 }

  sacred_weapon:
    doc: If every foe resists its weapon for being nonmagical, its action makes that magical and adds Charisma to hit, for ten rounds.
    conditions:
      wielding_sacred_weapon:
        ends: turn_start
        changes: { attack.magical: true, attack.to_hit: "if is_spell then to_hit else to_hit + max(1, cha_mod)" }
    moves:
      sacred_weapon: { effects: [{ give: wielding_sacred_weapon, for: 10 }] }
    actions:
      - name: sacred_weapon
        before: repeat_spell
        takes_turn: true
        cost: { channel_divinity_uses: 1 }
        target: self
        when: >-
          count_foes(nonmagical in target.immunities or nonmagical in target.resistances) >= max(1, foes)
          and not first_attack.magical
        move: sacred_weapon

  aura_of_protection:
    doc: While it is conscious, its whole side adds its Charisma modifier, or at least 1, to saves.
    arguments:
      courage: { type: boolean, default: level >= 10, doc: Its side cannot be frightened either. }
    conditions:
      projecting_aura: { show: false }
      protected_by_aura:
        linked_to: projecting_aura
        changes:
          str_save: str_save + value(protected_by_aura)
          dex_save: dex_save + value(protected_by_aura)
          con_save: con_save + value(protected_by_aura)
          int_save: int_save + value(protected_by_aura)
          wis_save: wis_save + value(protected_by_aura)
          cha_save: cha_save + value(protected_by_aura)
      encouraged_by_aura:
        linked_to: projecting_aura
        changes: { immunities: 'union(immunities, ["frightened"])' }
    triggers:
      begin:
        on: fight_start
        when: hp > 0
        effects: &project_aura
          - give: projecting_aura
          - { give: protected_by_aura, value: "max(1, cha_mod)", who: allies }
          - { when: aura_of_protection_courage, give: encouraged_by_aura, who: allies }
      resume: { on: turn_start, when: not projecting_aura and hp > 0, effects: *project_aura }
      end_at_zero_hp: { on: damaged, when: hp <= 0, effects: [lift: projecting_aura] }

  purity_of_spirit:
    doc: Aberrations, celestials, elementals, fey, fiends and undead attack it with disadvantage.
    moves:
      attack:
        rolls:
          hampered: >-
            inherited or target.purity_of_spirit and creature_kind in [aberration, celestial, elemental, fey, fiend, undead]

  holy_nimbus:
    doc: Against three or more foes, its action starts ten rounds in which each takes 10 radiant damage, once between long rests.
    tracks:
      holy_nimbus_uses: { start: 1, refill: long_rest }
    conditions:
      shining: { ends: turn_start }
    moves:
      holy_nimbus: { effects: [{ give: shining, for: 10 }] }
      holy_light: { effects: [{ damage: 10, type: radiant }] }
    actions:
      - name: holy_nimbus
        before: repeat_spell
        takes_turn: true
        cost: { holy_nimbus_uses: 1 }
        target: self
        when: foes >= 3
        move: holy_nimbus
    triggers:
      shine: { on: turn_end, when: shining, effects: [{ try: holy_light, who: foes }] }

  arcane_recovery:
    doc: At the first short rest after it has cast, it regains slots of up to half its level in all, the highest first.
    arguments:
      levels: { default: ceil(level / 2), min: 0, whole: true, doc: The levels of slots that it regains. }
    tracks:
      arcane_recovery_levels: { refill: long_rest, show: false }
    stats:
      recovered_slot:
        formula: >-
          if arcane_recovery_levels >= 5 and slots_5 < full(slots_5) then 5
          else if arcane_recovery_levels >= 4 and slots_4 < full(slots_4) then 4
          else if arcane_recovery_levels >= 3 and slots_3 < full(slots_3) then 3
          else if arcane_recovery_levels >= 2 and slots_2 < full(slots_2) then 2
          else if arcane_recovery_levels >= 1 and slots_1 < full(slots_1) then 1 else 0
        show: false
    triggers:
      recover:
        on: short_rest
        repeats: true
        when: hp > 0 and recovered_slot > 0
        effects:
          - rolls: { regained_slot: recovered_slot }
            effects:
              - { change: arcane_recovery_levels, by: -regained_slot }
              - { when: regained_slot == 1, change: slots_1, by: 1 }
              - { when: regained_slot == 2, change: slots_2, by: 1 }
              - { when: regained_slot == 3, change: slots_3, by: 1 }
              - { when: regained_slot == 4, change: slots_4, by: 1 }
              - { when: regained_slot == 5, change: slots_5, by: 1 }
          - { when: recovered_slot == 0, set: arcane_recovery_levels, to: 0 }

  potent_cantrip:
    doc: A foe that saves against its cantrip takes half damage.
    changes:
      attack.on_save: if is_spell and spell_level == 0 then "half" else on_save

  empowered_evocation:
    doc: It adds its spellcasting modifier to one damage roll of each evocation spell.
    attack_stats:
      is_evocation:
        type: boolean
        show: false
        default: >-
          is_spell and name in ["blade_barrier", "burning_hands", "chain_lightning", "cone_of_cold",
          "eldritch_blast", "faerie_fire", "fire_bolt", "fire_storm", "fireball", "flame_strike", "freezing_sphere",
          "guiding_bolt", "ice_storm", "lightning_bolt", "magic_missile", "meteor_swarm", "moonbeam",
          "ray_of_frost", "sacred_flame", "scorching_ray", "shatter", "shocking_grasp", "spiritual_weapon",
          "thunderwave", "wall_of_fire"]
    changes:
      attack.damage: >-
        if is_evocation and not is_control_spell and (ray_count == 1 or spell_attacks_left == ray_count - 1) then damage + spell_modifier else damage

  overchannel:
    doc: Its first damaging spell from a slot of level 3 to 5 deals the most that it can, once between long rests.
    tracks:
      overchannel_uses: { start: 1, refill: long_rest }
    conditions:
      overchanneling:
        ends: turn_end
        changes: { attack.damage: if is_spell and spell_level <= 5 then maximum(damage) else damage }
    moves:
      cast_spell:
        effects:
          - name: overchannel
            before: resolve
            cost: { overchannel_uses: 1 }
            when: >-
              overchannel and attack.is_hostile_spell and not attack.is_control_spell and attack.spell_level in [1, 2, 3, 4, 5]
              and attack.cast_level >= 3 and attack.cast_level <= 5
            give: overchanneling
            who: self

  spell_mastery:
    doc: It casts shield without a slot.
    changes: { pays_for_shield: false }

  signature_spells:
    doc: Between rests, its first fireball and its first lightning bolt from a slot of level 3 leave the slot unspent.
    attack_tracks:
      free_casts:
        { start: 'signature_spells and name in ["fireball", "lightning_bolt"]', refill: short_rest, show: false }
    moves:
      cast_spell:
        effects:
          - name: signature_spells
            before: resolve
            cost: { free_casts: 1 }
            when: signature_spells and attack.cast_level == 3
            who: self
            effects: [{ change: slots_3, by: 1 }, { change: slot_budget, by: 3 }]
