features:
  ability_damage:
    doc: Lost ability points last for the day. A creature is helpless at Strength or Dexterity 0, and dead at Constitution 0.
    default: true
    changes:
      str_mod: str_mod - floor((str_lost + 1 - str % 2) / 2)
      dex_mod: dex_mod - floor((dex_lost + 1 - dex % 2) / 2)
      con_mod: con_mod - floor((con_lost + 1 - con % 2) / 2)
    stats:
      is_helpless: { formula: str_lost > 0 and str_lost >= str or dex_lost > 0 and dex_lost >= dex, show: false }
    tracks:
      str_lost: { max: str }
      dex_lost: { max: dex }
      con_lost: { max: "max(1, con)", out_when: "con_lost >= max(1, con)", ending: killed }
    conditions:
      helpless: { out: helpless }
    triggers:
      stay_helpless: { on: fight_start, when: is_helpless, effects: [give: helpless] }

  venom:
    doc: A wound from a "venomous" attack poisons. The victim saves against ability damage at once, and again a minute later.
    arguments:
      dc:
        {
          default: 10 + floor(hit_dice_count / 2) + (if con == 0 then 0 else con_mod),
          doc: The Fortitude DC of its poison.,
        }
      str: { type: dice, default: 0, doc: The initial Strength damage of its poison. }
      dex: { type: dice, default: 0, doc: The initial Dexterity damage of its poison. }
      con: { type: dice, default: 0, doc: The initial Constitution damage of its poison. }
      secondary_str: { type: dice, default: venom_str, doc: The secondary Strength damage of its poison. }
      secondary_dex: { type: dice, default: venom_dex, doc: The secondary Dexterity damage of its poison. }
      secondary_con: { type: dice, default: venom_con, doc: The secondary Constitution damage of its poison. }
    attack_stats:
      venomous:
        type: boolean
        default: name == first_attack.name
        doc: It delivers the poison of "venom". By default, only the first attack does.

  being_poisoned:
    doc: The saves against "venom". All doses have their secondary effect ten turns after the first, or when the fight ends.
    default: true
    tracks:
      poison_doses: { show: false, max: 100 }
      poison_turns: { show: false, max: 10, refill: fight }
    conditions:
      envenomed: {}
    triggers:
      initial:
        on: damaged
        when: target.venom and hit and attack.venomous and living and poison not in immunities
        effects:
          - { when: poison_doses == 0, set: poison_turns, to: 0 }
          - { change: poison_doses, by: 1 }
          - { give: envenomed }
          - rolls: { save: check_die }
            effects:
              - when: &fails save == worst_roll or save < best_roll and save + fortitude < target.venom_dc
                rolls: { str_loss: target.venom_str, dex_loss: target.venom_dex, con_loss: target.venom_con }
                effects: &lose_abilities
                  - rolls: { earlier_con_mod: con_mod }
                    effects:
                      - { change: str_lost, by: str_loss }
                      - { change: dex_lost, by: dex_loss }
                      - { change: con_lost, by: con_loss }
                      - {
                          when: con_loss > 0,
                          damage: "max(1, hit_dice_count) * (earlier_con_mod - con_mod)",
                          type: poison,
                        }
                      - { when: is_helpless, give: helpless }
      count_turn: { on: turn_start, when: poison_doses > 0, effects: [{ change: poison_turns, by: 1 }] }
      secondary:
        on: turn_start
        of: envenomed
        repeats: true
        when: poison_doses > 0 and poison_turns >= 10
        effects: &secondary
          - { change: poison_doses, by: -1 }
          - rolls: { save: check_die }
            effects:
              - when: *fails
                rolls:
                  str_loss: target.venom_secondary_str
                  dex_loss: target.venom_secondary_dex
                  con_loss: target.venom_secondary_con
                effects: *lose_abilities
      after_fight: { on: fight_end, of: envenomed, repeats: true, when: poison_doses > 0, effects: *secondary }

  paralysis:
    doc: A melee hit leaves a living foe helpless for some rounds, unless it makes a Fortitude save.
    arguments:
      dc: { default: 10 + floor(hit_dice_count / 2) + cha_mod, doc: The Fortitude DC of its paralysis. }
      rounds: { type: dice, default: 1d4+1, doc: How long its paralysis lasts. }
    attack_stats:
      paralyzes: { type: boolean, default: is_melee, doc: It delivers "paralysis". Every melee attack does by default. }
    conditions:
      paralysed:
        loses_turn: true
        ends: turn_end
        changes: { dex_mod: -5, dodge_to_ac: 0, stance_to_ac: "min(0, stance_to_ac)" }
    moves:
      attack:
        rolls:
          defence: defence - (if target.paralysed and not attack.ranged then 4 else 0)
          sneaks: sneaks or target.paralysed and maximum(attack.sneak_attack) > 0 and not target.immune_to_criticals
        effects:
          - name: paralysis
            when: paralysis and attack.paralyzes and hit and target.living and paralyzed not in target.immunities
            rolls: { save: target.check_die }
            effects:
              - when: save == target.worst_roll or save < target.best_roll and save + target.fortitude < paralysis_dc
                give: paralysed
                for: paralysis_rounds

  energy_drain:
    doc: A melee hit gives a living foe negative levels, doubled on a critical, and gains 5 temporary hit points for each.
    arguments:
      levels: { default: 1, min: 1, whole: true, doc: Negative levels for each hit. }
    attack_stats:
      drains: { type: boolean, default: is_melee, doc: It delivers "energy_drain". Every melee attack does by default. }
    moves:
      attack:
        effects:
          - name: energy_drain
            when: energy_drain and attack.drains and hit and target.living
            rolls: { drained: energy_drain_levels * (1 + (result == critical)) }
            effects:
              - { change: negative_levels, by: drained }
              - { damage: 5 * drained, type: necrotic }
              - { set: temporary_hp, to: "max(temporary_hp, 5 * drained)", who: self }

  being_drained:
    doc: Each negative level is -1 to attacks and saves. A creature dies when it has as many as its Hit Dice.
    default: true
    changes:
      attack.position_bonus: position_bonus - negative_levels
      save_penalty: save_penalty + negative_levels
    tracks:
      negative_levels:
        { max: "max(1, hit_dice_count)", out_when: "negative_levels >= max(1, floor(hit_dice_count))", ending: killed }

  burn:
    doc: A foe that it hits in melee, or that hits it with a natural weapon, catches fire unless it makes a Reflex save.
    arguments:
      dc: { default: 10 + floor(hit_dice_count / 2) + con_mod, doc: The Reflex DC against catching fire. }
      damage: { type: dice, default: 0, doc: The fire damage to a foe that hits it with a natural weapon. }
    conditions:
      burning: { ends: turn_end }
    moves:
      attack:
        effects:
          - name: ignite_target
            when: burn and hit and attack.is_melee and fire not in target.immunities
            rolls: { save: target.check_die }
            effects:
              - when: save == target.worst_roll or save < target.best_roll and save + target.reflex < burn_dc
                give: burning
                for: 1d4
          - name: ignite_attacker
            when: target.burn and hit and attack.kind == natural and attack.is_melee and fire not in immunities
            rolls: { save: check_die }
            effects:
              - { damage: target.burn_damage, type: fire, who: self }
              - {
                  when: save == worst_roll or save < best_roll and save + reflex < target.burn_dc,
                  give: burning,
                  for: 1d4,
                  who: self,
                }

  being_on_fire:
    doc: A burning creature takes 1d6 fire damage each turn. It puts the fire out if that move action costs it no attack.
    default: true
    triggers:
      burn:
        on: turn_start
        of: burning
        effects:
          - { damage: 1d6, type: fire }
    moves:
      put_out_fire: { effects: [{ lift: burning, who: self }, { give: move_action_spent, who: self }] }
    actions:
      - name: put_out_fire
        cost: { moves_left: 1 }
        target: self
        when: >-
          burning and not has_acted
          and each_attack(if attack.is_fallback or attack.takes_turn then 0 else attack.count * attack.iteratives) <= 1
        move: put_out_fire
