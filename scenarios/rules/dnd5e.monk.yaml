features:
  ki:
    doc: After attacking, a bonus action makes two more of its first attack for a ki point, or one with none left.
    arguments:
      points: { default: if level >= 2 then level else 0, min: 0, whole: true, doc: Ki points between rests. }
    tracks:
      ki_points: { refill: short_rest }
      flurry_strikes_left: { refill: turn }
    moves:
      flurry_of_blows: { effects: [{ set: flurry_strikes_left, to: 2, who: self }] }
    actions:
      - name: flurry_strike
        cost: { flurry_strikes_left: 1 }
        move: attack
      - name: flurry_of_blows
        each: attack
        cost: { bonus_actions: 1, ki_points: 1 }
        when: has_acted and attack.name == first_attack.name
        move: flurry_of_blows
      - name: martial_arts
        each: attack
        cost: { bonus_actions: 1 }
        when: has_acted and attack.name == first_attack.name
        move: attack

  deflect_missiles:
    doc: Its reaction takes 1d10 + Dexterity + its level from the damage of a ranged weapon attack.
    damage_steps:
      - name: deflect_missiles
        before: resistance
        cost: { reactions: 1 }
        when: >-
          hit and attack.ranged and attack.targets == 0 and is_weapon_damage(damage_type)
          and not target.stunned and not target.paralyzed
        amount: amount - (1d10 + target.dex_mod + target.level)

  open_hand_technique:
    doc: A hit of its flurry knocks the target prone, unless it makes a Dexterity save.
    conditions:
      making_flurry: { ends: turn_end, show: false }
    moves:
      flurry_of_blows:
        effects: [{ when: open_hand_technique, give: making_flurry, who: self }]
      attack:
        effects:
          - name: open_hand_technique
            when: making_flurry and hit and lands and target.hp > 0 and not target.prone and "prone" not in target.immunities
            try: open_hand_technique
      open_hand_technique:
        like: forced_save
        rolls: { forced_dc: &ki_dc 8 + proficiency_bonus + wis_mod, forced_ability: '"dex"', save_matters: false }
        effects:
          - { name: knock_prone, when: not saves, give: prone }

  stunning_strike:
    doc: A melee hit spends a ki point to stun the target until the end of its next turn, unless it makes a Constitution save.
    conditions:
      stunned_by_strike: { ends: source_next_turn_end, on_end: [lift: stunned], show: false }
    moves:
      attack:
        effects:
          - name: stunning_strike
            cost: { ki_points: 1 }
            when: >-
              stunning_strike and hit and lands and not attack.ranged and target.hp > 0
              and not target.stunned and "stunned" not in target.immunities
            try: stunning_strike
      stunning_strike:
        like: forced_save
        rolls: { forced_dc: *ki_dc }
        effects:
          - { name: stun, when: not saves, effects: [{ give: stunned, for: 2 }, give: stunned_by_strike] }

  wholeness_of_body:
    doc: Between two fights it regains three times its level, if it has lost that much, once between long rests.
    tracks:
      wholeness_of_body_uses: { start: 1, refill: long_rest }
    triggers:
      heal:
        on: rest
        cost: { wholeness_of_body_uses: 1 }
        when: hp > 0 and full(hp) - hp >= 3 * level
        effects: [heal: 3 * level]

  purity_of_body:
    doc: It is immune to poison.
    changes:
      immunities: union(immunities, ["poison", "poisoned"])

  diamond_soul:
    doc: It spends a ki point to roll a failed save again.
    changes: { can_reroll_save: can_reroll_save or ki_points > 0 }
    moves:
      attack:
        effects:
          - name: riders
            effects:
              - &diamond_soul {
                  name: diamond_soul,
                  when: target.diamond_soul and rerolls_save,
                  change: ki_points,
                  by: -1,
                }
      lone_blast: { effects: [*diamond_soul] }
      forced_save: { effects: [*diamond_soul] }

  quivering_palm:
    doc: A hit on a foe with over 100 hit points spends 3 ki. Its next action drops that foe, or deals 10d10 on a Constitution save.
    conditions:
      quivering: {}
    moves:
      attack:
        effects:
          - name: quivering_palm
            cost: { ki_points: 3 }
            when: quivering_palm and hit and lands and not attack.ranged and target.hp > 100 and count_foes(target.quivering) == 0
            give: quivering
      quivering_palm:
        like: forced_save
        rolls: { forced_dc: *ki_dc }
        effects:
          - { name: end_vibrations, lift: quivering }
          - { name: harm, when: saves, damage: 10d10, type: necrotic }
          - { name: drop, when: not saves, damage: target.hp, type: '"untyped"' }
    actions:
      # The bonus action is spent because only the Attack action earns a flurry.
      - name: quivering_palm
        before: cure
        takes_turn: true
        cost: { bonus_actions: 1 }
        target: bearer
        of: quivering
        move: quivering_palm

  empty_body:
    doc: In the first round, its action and 4 ki make it invisible and resistant to all damage but force, for ten rounds.
    conditions:
      emptied:
        ends: turn_start
        changes:
          attack.advantage: true
          weapons_halved: 3
          resistances: >-
            union(resistances, ["acid", "cold", "fire", "lightning", "necrotic", "poison", "psychic", "radiant", "thunder"])
    moves:
      empty_body: { effects: [{ give: emptied, for: 10 }] }
      attack:
        rolls: { hampered: inherited or target.emptied }
    actions:
      - name: empty_body
        before: cure
        takes_turn: true
        cost: { ki_points: 4, bonus_actions: 1 }
        target: self
        when: round == 1
        move: empty_body

  perfect_self:
    doc: It regains 4 ki points if it starts a fight with none.
    triggers:
      regain: { on: fight_start, when: ki_points == 0, effects: [{ set: ki_points, to: 4 }] }
