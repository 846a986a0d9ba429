features:
  monster_conditions:
    doc: More conditions for an attack's "rider".
    default: true
    stats:
      blindsight:
        { default: false, doc: "It has blindsight or truesight, so blindness and invisibility do not affect it." }
      healing_limit: if unhealable then 0 else if drained_hp > 0 then full(hp) - drained_hp else inherited
    attack_stats:
      is_strength_based: { formula: not ranged and not is_spell and not finesse and str_mod >= dex_mod, show: false }
    tracks:
      drained_hp: { refill: long_rest, doc: By how much its maximum hit points are lowered. }
      slain: { show: false, max: 1, out_when: slain >= 1, ending: killed, doc: "1 kills it, whatever its hit points." }
      reactions: { start: if lethargic then 0 else inherited }
      bonus_actions: { start: if lethargic then 0 else inherited }
    conditions:
      blinded:
        ends: next_turn_end
        changes: { hindered: hindered or not blindsight, exposed: exposed or not blindsight }
      asleep: { ends: next_turn_end, loses_turn: true, changes: { exposed: true, holds_spell: false } }
      lethargic: { ends: next_turn_end, doc: "One attack a turn, and no reaction or bonus action." }
      lethargic_attack_made: { show: false, ends: turn_end }
      weakened: { ends: next_turn_end, changes: { attack.disadvantage: disadvantage or is_strength_based } }
      unhealable: { ends: next_turn_end, doc: It cannot regain hit points. }
      suffering: { ends: next_turn_end, doc: It takes its source's "ongoing_damage" in each turn. }
      petrifying: { ends: next_turn_end, changes: { hindered: true, exposed: true } }
      petrified: { ends: next_turn_end, out: killed }
    moves:
      attack:
        rolls:
          save_hampered: &save_hampered >-
            inherited or target.weakened and attack.save_ability == str or target.petrifying and attack.save_ability == dex
          passes_save: &passes_save not (target.asleep and attack.save_ability in [str, dex]) and inherited
          makes_hits_critical: inherited or target.asleep and not attack.ranged
        effects:
          - { name: use_only_attack, when: lethargic, give: lethargic_attack_made, who: self }
      lone_blast:
        rolls: { save_hampered: *save_hampered, passes_save: *passes_save }
      wake_ally: { effects: [lift: asleep] }
    damage_steps:
      - { name: wake_sleeper, when: target.asleep, effects: [lift: asleep] }
    triggers:
      stay_petrified: { on: fight_end, when: petrified, effects: [{ set: slain, to: 1 }] }
    actions:
      - { name: wake_ally, before: area, target: ally, where: target.asleep, when: target.asleep, move: wake_ally }
    turn:
      ready: inherited and not lethargic_attack_made

  lasting_riders:
    doc: Riders that end on a repeated save or a check, and several riders on one save.
    default: true
    tables:
      ability_code: { str: 0, dex: 100, con: 200, int: 300, wis: 400, cha: 500 }
    stats:
      # A condition's value is its DC, plus its "ability_code", plus 1000 for a save, 2000 for one with advantage, 3000
      # for one with disadvantage, or 4000 for a check that takes an action.
      removable_code:
        formula: >-
          if value(restrained) >= 4000 then value(restrained) else if value(suffering) >= 4000 then value(suffering) else 0
        show: false
      removal_bonus:
        formula: >-
          if removable_code < 4100 then str_mod else if removable_code < 4200 then dex_mod
          else if removable_code < 4300 then con_mod else if removable_code < 4400 then int_mod
          else if removable_code < 4500 then wis_mod else cha_mod
        show: false
    attack_stats:
      rider_ends:
        choices: [turns, save, hard_save, action]
        default: turns
        doc: >-
          What else ends its rider: a "save" at the end of each of the target's turns, a "hard_save" with disadvantage,
          or an "action" and a check against "removal_dc".
      rider_turns: { default: if rider_ends == turns and rider != petrified then 1 else 1000 }
      removal_dc:
        { default: 0, min: 0, max: 99, doc: The check that ends a rider by an action. 0 if it always succeeds. }
      removal_ability: { choices: [str, dex, con, int, wis, cha], default: str, doc: The ability of that check. }
      linked_riders:
        choices: [paralyzed, restrained, blinded, asleep, unhealable, suffering, petrified]
        default: []
        doc: Conditions that come and end with its rider.
      linked_margin: { default: 1, min: 1, doc: The "linked_riders" need the save to fail by this much. }
      has_lasting_rider: { formula: rider_ends != turns or stated(linked_riders), show: false }
    conditions:
      owes_saves: { show: false, doc: One of its conditions may end on a save or a check. }
    moves:
      attack:
        effects:
          - name: riders
            effects:
              - &rider
                name: rider
                effects:
                  - name: lasting_rider
                    when: attack.has_lasting_rider
                    rolls:
                      code: >-
                        if attack.rider_ends == turns then 1
                        else if attack.rider_ends == action then 4000 + ability_code(attack.removal_ability) + attack.removal_dc
                        else min(99, attack.save_dc) + ability_code(attack.save_ability)
                        + (if (attack.rider_ends == hard_save) == has_save_advantage then 1000 else if has_save_advantage then 2000 else 3000)
                    effects:
                      - { when: attack.rider_ends != turns, give: owes_saves }
                      - { give: attack.rider, for: attack.rider_turns, value: code }
                      - when: >-
                          stated(attack.linked_riders)
                          and (attack.linked_margin == 1 or save_shortfall >= attack.linked_margin)
                        effects:
                          - when: '"paralyzed" in attack.linked_riders and "paralyzed" not in target.immunities'
                            effects: [{ give: paralyzed, for: attack.rider_turns, value: code }]
                          - when: '"restrained" in attack.linked_riders and "restrained" not in target.immunities'
                            effects: [{ give: restrained, for: attack.rider_turns, value: code }]
                          - when: '"blinded" in attack.linked_riders and "blinded" not in target.immunities'
                            effects: [{ give: blinded, for: attack.rider_turns, value: code }]
                          - when: '"asleep" in attack.linked_riders and "asleep" not in target.immunities'
                            effects: [{ give: asleep, for: attack.rider_turns, value: code }]
                          - {
                              when: '"unhealable" in attack.linked_riders',
                              give: unhealable,
                              for: attack.rider_turns,
                              value: code,
                            }
                          - {
                              when: '"suffering" in attack.linked_riders',
                              give: suffering,
                              for: attack.rider_turns,
                              value: code,
                            }
                          - { when: '"petrified" in attack.linked_riders', give: petrified, for: 1000 }
        rolls: &rolls
          save_shortfall: attack.save_dc - save_roll - save_bonus
          has_save_advantage: >-
            target.magic_resistance and attack.magical_effect or attack.rider in target.save_advantages
      lone_blast:
        rolls: *rolls
        effects: [*rider]
      remove_rider:
        rolls:
          is_removed: removable_code % 100 == 0 or check_die + removal_bonus >= removable_code % 100
          is_restraint: value(restrained) >= 4000
        effects:
          - { when: is_removed and is_restraint, lift: restrained, who: self }
          - { when: is_removed and not is_restraint, lift: suffering, who: self }
    triggers:
      repeat_saves:
        on: turn_end
        when: owes_saves
        effects:
          # One roll serves every condition, so that those of one attack end together.
          - rolls: { first_die: check_die, second_die: check_die }
            effects:
              - when: poisoned
                rolls: { code: value(poisoned) }
                effects:
                  - lift: poisoned
                    when: &is_saved >-
                      code >= 1000 and code < 4000
                      and (if code < 2000 then first_die else if code < 3000 then max(first_die, second_die) else min(first_die, second_die))
                      + (if code % 1000 < 100 then str_save else if code % 1000 < 200 then dex_save
                      else if code % 1000 < 300 then con_save else if code % 1000 < 400 then int_save
                      else if code % 1000 < 500 then wis_save else cha_save) >= code % 100
              - {
                  when: frightened,
                  rolls: { code: value(frightened) },
                  effects: [{ when: *is_saved, lift: frightened }],
                }
              - {
                  when: restrained,
                  rolls: { code: value(restrained) },
                  effects: [{ when: *is_saved, lift: restrained }],
                }
              - { when: stunned, rolls: { code: value(stunned) }, effects: [{ when: *is_saved, lift: stunned }] }
              - { when: paralyzed, rolls: { code: value(paralyzed) }, effects: [{ when: *is_saved, lift: paralyzed }] }
              - { when: blinded, rolls: { code: value(blinded) }, effects: [{ when: *is_saved, lift: blinded }] }
              - { when: asleep, rolls: { code: value(asleep) }, effects: [{ when: *is_saved, lift: asleep }] }
              - { when: lethargic, rolls: { code: value(lethargic) }, effects: [{ when: *is_saved, lift: lethargic }] }
              - { when: weakened, rolls: { code: value(weakened) }, effects: [{ when: *is_saved, lift: weakened }] }
              - {
                  when: unhealable,
                  rolls: { code: value(unhealable) },
                  effects: [{ when: *is_saved, lift: unhealable }],
                }
              - { when: suffering, rolls: { code: value(suffering) }, effects: [{ when: *is_saved, lift: suffering }] }
              - when: petrifying
                rolls: { code: value(petrifying) }
                effects:
                  - { when: *is_saved, lift: petrifying }
                  - { when: petrifying, give: petrified, for: 1000 }
    actions:
      - name: remove_rider
        before: area
        target: self
        when: owes_saves and value(restrained) >= 4000 and removable_code % 100 - removal_bonus <= 16
        move: remove_rider

  save_defences:
    doc: Advantage on saves against some conditions, and immunity to an effect once it has been resisted.
    default: true
    stats:
      save_advantages:
        choices: [poisoned, frightened, grappled, restrained, prone, stunned, paralyzed, blinded, asleep, charmed]
        default: []
        doc: It has advantage on saves against these conditions.
      lineage: { type: word, default: none, show: false, doc: "Such as elf or demon, for a foe's spares_lineage." }
      steadfast: { default: false, doc: It cannot be frightened while an ally stands. }
      is_fearless: { formula: '"frightened" in immunities or steadfast and allies > 0', show: false }
    attack_stats:
      spares_lineage: { type: word, default: none, doc: Its rider does not affect a creature of this "lineage". }
      immune_after:
        choices: [never, success, any_save]
        default: never
        doc: After this, a target is immune to its rider for the rest of the fight.
    conditions:
      inured_to_fear: { show: false }
      inured_to_others: { show: false }
    moves:
      attack:
        rolls: &defences
          save_helped: inherited or attack.rider in target.save_advantages
          ignores_rider: >-
            attack.rider == frightened and target.is_fearless
            or attack.spares_lineage != none and attack.spares_lineage == target.lineage
            or attack.rider == petrifying and "petrified" in target.immunities
            or attack.immune_after != never and (if attack.rider == frightened then target.inured_to_fear else target.inured_to_others)
        effects:
          - name: riders
            effects: [&ignored { name: rider, when: not ignores_rider and inherited }]
          - &inure
            name: inure
            when: attack.immune_after == any_save or attack.immune_after == success and saves
            give: if attack.rider == frightened then "inured_to_fear" else "inured_to_others"
      lone_blast:
        rolls: *defences
        effects: [*ignored, *inure]

  hit_effects:
    doc: What a hit or a failed save may do besides damage and a rider.
    default: true
    attack_stats:
      drains:
        choices: [never, failed_save, always]
        default: never
        doc: When its damage also lowers the target's maximum hit points until a long rest.
      stops_healing: { default: false, doc: A failed save stops the target from regaining hit points in this fight. }
      slays_below: { default: 0, min: 0, doc: "A failed save kills a target with this many hit points or fewer." }
      drops_to_zero: { default: false, doc: A failed save drops the target to 0 hit points. }
      has_hit_effects: { formula: drains != never or stops_healing or slays_below > 0 or drops_to_zero, show: false }
    moves:
      attack:
        rolls:
          save_matters: inherited or attack.allows_save and attack.has_hit_effects
        effects: &hit_effects
          - name: hit_effects
            when: attack.has_hit_effects and hit
            effects:
              - when: attack.drains == always or attack.drains == failed_save and not saves
                effects:
                  - { change: drained_hp, by: dealt }
                  - { when: target.drained_hp >= full(target.hp), set: slain, to: 1 }
              - { when: attack.stops_healing and not saves, give: unhealable, for: 1000 }
              - { when: attack.slays_below > 0 and target.hp <= attack.slays_below and not saves, set: slain, to: 1 }
              - { when: attack.drops_to_zero and not saves, damage: target.hp, type: '"untyped"' }
      lone_blast: { effects: *hit_effects }
