# The fighter, the barbarian and the rogue.
features:
  second_wind:
    doc: At half its hit points or less, a bonus action heals 1d10 + its level, once between rests.
    tracks:
      second_wind_uses: { start: 1, refill: short_rest }
    moves:
      second_wind: { effects: [heal: 1d10 + level] }
    actions:
      - name: second_wind
        before: cure
        cost: { second_wind_uses: 1, bonus_actions: 1 }
        target: self
        when: hp <= full(hp) / 2
        move: second_wind
    triggers:
      before_rest:
        on: fight_end
        cost: { second_wind_uses: 1 }
        when: fights_until_rest == 1 and fights_left > 1 and hp > 0 and hp < full(hp)
        effects: [heal: 1d10 + level]

  action_surge:
    doc: It takes a second action as soon as a foe is in reach, once in a turn.
    arguments:
      uses: { default: if level >= 17 then 2 else 1, min: 0, whole: true, doc: Action surges between rests. }
    tracks:
      action_surge_uses: { refill: short_rest }
      surges_this_turn: { start: 1, refill: turn }
    actions:
      - name: action_surge
        each: attack
        cost: { action_surge_uses: 1, surges_this_turn: full(action_surge_uses) > 1 }
        when: has_acted and attack.count > 0 and attack.is_ready and not attack.is_cure
        extra_action: true

  save_reroll:
    doc: A failed save is rolled again, by a creature whose features give it "can_reroll_save".
    default: true
    stats:
      can_reroll_save: { formula: false, show: false }
    moves:
      attack: &reroll_save
        rolls:
          rerolls_save: target.can_reroll_save and save_matters and not passes_save and not fails_save_outright
          fails_save_outright: attack.save_ability in [str, dex] and (target.stunned or target.paralyzed)
          save_reroll: &second_roll >-
            if save_helped == save_hampered then target.check_die
            else if save_helped then highest(2, target.check_die) else lowest(2, target.check_die)
          saves: inherited or rerolls_save and save_reroll + save_bonus >= attack.save_dc
      lone_blast: *reroll_save
      forced_save:
        rolls:
          rerolls_save: target.can_reroll_save and save_matters and not passes_save and not fails_save_outright
          fails_save_outright: forced_ability in ["str", "dex"] and (target.stunned or target.paralyzed)
          save_reroll: *second_roll
          saves: inherited or rerolls_save and save_reroll + save_bonus >= forced_dc

  indomitable:
    doc: It rolls a failed save again, except one that would only knock it prone or grapple it.
    arguments:
      uses: { default: 1 + (level >= 13) + (level >= 17), min: 0, whole: true, doc: Rerolls between long rests. }
    changes: { can_reroll_save: can_reroll_save or indomitable_uses > 0 }
    tracks:
      indomitable_uses: { refill: long_rest }
    moves:
      attack:
        effects:
          - name: riders
            effects:
              - &indomitable {
                  name: indomitable,
                  when: target.indomitable and rerolls_save,
                  change: indomitable_uses,
                  by: -1,
                }
      lone_blast: { effects: [*indomitable] }
      forced_save: { effects: [*indomitable] }

  rage:
    doc: A bonus action gives ten rounds of extra melee damage, resistance to weapons and advantage on Strength saves.
    arguments:
      uses:
        default: if level >= 20 then 100 else 2 + (level >= 3) + (level >= 6) + (level >= 12) + (level >= 17)
        min: 0
        whole: true
        doc: Rages between long rests.
      damage: { default: 2 + (level >= 9) + (level >= 16), doc: Added to melee damage in a rage. }
    tracks:
      rage_uses: { refill: long_rest }
    conditions:
      raging:
        ends: turn_start
        changes:
          weapons_halved: 3
          attack.damage: if ranged or targets > 0 or is_cure then damage else damage + rage_damage
    moves:
      rage: { effects: [{ give: raging, for: 10 }] }
      attack: &strength_save
        rolls: { save_helped: inherited or attack.save_ability == str and target.raging }
      lone_blast: *strength_save
      forced_save:
        rolls: { save_helped: inherited or forced_ability == "str" and target.raging }
    actions:
      - name: rage
        before: cure
        cost: { bonus_actions: 1, rage_uses: 1 }
        target: self
        when: not raging
        move: rage
    triggers:
      end_at_zero_hp: { on: damaged, when: survives_zero_hp and hp <= 0, effects: [lift: raging] }

  reckless_attack:
    doc: Its melee attacks have advantage, and so do attacks against it until its next turn.
    conditions:
      attacking_recklessly:
        ends: turn_start
        changes: { exposed: true, attack.advantage: advantage or not ranged }
    triggers:
      begin: { on: turn_start, when: can_act, effects: [give: attacking_recklessly] }

  danger_sense:
    doc: It has advantage on Dexterity saves while it can act.
    moves:
      attack: &dexterity_save
        rolls: { save_helped: inherited or target.danger_sense and attack.save_ability == dex }
      lone_blast: *dexterity_save
      forced_save:
        rolls: { save_helped: inherited or target.danger_sense and forced_ability == "dex" }

  frenzy:
    doc: In a rage, a bonus action makes one more attack. It costs exhaustion, so only in the last fight before a long rest.
    actions:
      - name: frenzy
        cost: { bonus_actions: 1 }
        when: fights_left == 1 and has_acted and raging and first_attack.is_ready and not first_attack.ranged
        move: attack

  mindless_rage:
    doc: It cannot be frightened in a rage.
    changes:
      immunities: if raging then union(immunities, ["frightened"]) else immunities
    moves:
      rage: { effects: [{ when: mindless_rage, lift: frightened }] }

  feral_instinct:
    doc: It has advantage on initiative, and acts although surprised if it can rage.
    turn:
      initiative: { roll: "if feral_instinct then highest(2, inherited) else inherited" }
    triggers:
      act: { on: fight_start, when: surprised and rage_uses > 0, effects: [lift: caught_unaware] }

  brutal_critical:
    doc: A melee critical hit rolls more weapon dice.
    arguments:
      count:
        { default: 1 + (level >= 13) + (level >= 17), min: 0, whole: true, doc: How many dice a brutal critical adds. }
      die: { type: dice, default: 1d12, doc: One of its weapon's dice. }
    changes:
      attack.critical_dice: >-
        if ranged then critical_dice else critical_dice + repeat(brutal_critical_count, brutal_critical_die)

  relentless_rage:
    doc: In a rage, a Constitution save leaves it at 1 hit point. The DC is 10, and 5 more for each such save since a rest.
    tracks:
      relentless_rage_dc: { start: 10, refill: short_rest }
    damage_steps:
      - name: relentless_rage
        when: target.raging and target.hp > 0 and amount >= target.hp and amount - target.hp < full(target.hp)
        amount: if target.check_die + target.con_save >= target.relentless_rage_dc then target.hp - 1 else amount
        effects: [{ change: relentless_rage_dc, by: 5 }]

  retaliation:
    doc: Its reaction makes an attack on a foe that has damaged it with a melee attack.
    triggers:
      react:
        on: damaged
        cost: { reactions: 1 }
        when: hit and not attack.ranged and attack.targets == 0 and hp > 0 and can_act
        effects: [{ try: attack, who: target }]

  cunning_action:
    doc: It dashes as a bonus action, which doubles its speed.
    changes: { speed: 2 * speed }

  uncanny_dodge:
    doc: Its reaction halves the damage of the first attack that hits it.
    conditions:
      halving_attack: { ends: turn_start, show: false }
    triggers:
      # It reads no roll, so it fires for every move and clears the reaction to the previous one.
      reset: { on: attacked, effects: [lift: halving_attack] }
      react: { on: attacked, cost: { reactions: 1 }, when: hit and lands and can_act, effects: [give: halving_attack] }
    damage_steps:
      - { name: uncanny_dodge, before: resistance, when: target.halving_attack and result != none, amount: amount / 2 }

  evasion:
    doc: A Dexterity save for half damage leaves it with none on a success, and half on a failure.
    moves:
      lone_blast:
        rolls:
          evades: target.evasion and attack.save_ability == dex and attack.on_save == half and attack.allows_save
        results:
          - { name: saved, damage: if evades then 0 else inherited }
          - { name: caught, damage: if evades then inherited / 2 else inherited }
        effects:
          - { name: extra_damage, damage: if not evades then inherited else if saves then 0 else inherited / 2 }

  thiefs_reflexes:
    doc: It takes a second turn in the first round, at once after the first, unless it is surprised.
    tracks:
      second_turns_left: { start: 1, refill: fight, show: false }
    moves:
      thiefs_reflexes: { effects: [lift: burst_spent] }
    actions:
      - name: thiefs_reflexes
        cost: { second_turns_left: 1 }
        target: self
        when: round == 1 and has_acted and not surprised
        extra_action: true
        move: thiefs_reflexes

  elusive:
    doc: Advantage on an attack against it is cancelled while it can act.
    moves:
      attack:
        rolls: { hampered: inherited or target.elusive and helped and not target.stunned and not target.paralyzed }

  stroke_of_luck:
    doc: Once between rests, its first miss deals the damage of a hit.
    tracks:
      stroke_of_luck_uses: { start: 1, refill: short_rest }
    moves:
      attack:
        effects:
          - name: stroke_of_luck
            cost: { stroke_of_luck_uses: 1 }
            when: stroke_of_luck and not hit
            effects:
              - damage: attack.solid_damage
              - { when: attack.burst_joins, give: burst_spent, who: self }
