features:
  martial_advantage:
    doc: While an ally stands, its first hit of each turn deals extra damage.
    arguments:
      damage: { type: dice, default: 2d6, doc: The extra damage of Martial Advantage. }
    changes:
      attack.burst: if allies > 0 then burst + martial_advantage_damage else burst

  magic_resistance:
    doc: It has advantage on saves against magic.
    attack_stats:
      magical_effect:
        type: boolean
        default: targets > 0 and recharge == 0 and not cools
        doc: Magic resistance applies to its save. By default, an area attack that does not recharge.
    moves:
      attack: &resist_magic
        rolls:
          is_magical_effect: attack.magical_effect
          save_helped: &magic_save_helped inherited or target.magic_resistance and is_magical_effect
      lone_blast: *resist_magic
      forced_save:
        rolls: { save_helped: *magic_save_helped }

  legendary_resistance:
    doc: It turns a failed save into a success, except one that would only knock it prone or grapple it.
    arguments:
      uses: { default: 3, min: 0, whole: true, doc: Legendary resistances in a day. }
    tracks:
      legendary_resistance_uses: { refill: long_rest }
    moves:
      attack:
        rolls:
          save_matters: >-
            attack.allows_save and (maximum(attack.rider_damage) > 0 or attack.rider not in [none, prone, grappled]
            and attack.rider not in target.immunities and target.creature_kind not in attack.rider_spares
            and size_rank(target.size) <= size_rank(attack.rider_max_size))
          resists_save: &resists_save >-
            target.legendary_resistance and target.legendary_resistance_uses > 0 and save_matters and not passes_save
          saves: &saves inherited or resists_save
        effects:
          - name: riders
            effects:
              - &spend { name: legendary_resistance, when: resists_save, change: legendary_resistance_uses, by: -1 }
      lone_blast:
        rolls:
          save_matters: attack.allows_save and (attack.rider != none or attack.has_extra or not immune(attack.damage_type))
          resists_save: *resists_save
          saves: *saves
        effects: [*spend]
      forced_save:
        rolls: { save_matters: true, resists_save: *resists_save, saves: *saves }
        effects: [*spend]

  legendary_actions:
    doc: At the end of each other creature's turn, it makes the first attack whose "legendary_cost" it can pay.
    arguments:
      count: { default: 3, min: 0, whole: true, doc: Legendary actions in a round. }
    attack_stats:
      legendary_cost: { default: 0, min: 0, whole: true, doc: The legendary actions that it costs. 0 if it is not one. }
    tracks:
      legendary_actions_count: { refill: turn }
      legendary_choices_left: { show: false }
    attack_tracks:
      reaches_foe: { start: 1, max: 1, show: false }
    triggers:
      reset: { on: other_turn_end, effects: [{ set: legendary_choices_left, to: 1 }] }
      act:
        on: other_turn_end
        each: attack
        cost: { legendary_actions_count: attack.legendary_cost, legendary_choices_left: 1 }
        when: attack.legendary_cost > 0 and attack.is_ready and attack.reaches_foe > 0 and can_act
        effects:
          - { when: attack.targets == 0, try: attack, attack: attack.name, who: foe }
          - { when: attack.targets > 0, try: area, attack: attack.name, who: foe }

  frightful_presence:
    doc: Before its first attacks, each foe makes a Wisdom save or is frightened for ten turns, with a new save after each.
    arguments:
      dc: { default: 8 + proficiency_bonus + cha_mod, doc: The DC of its Frightful Presence. }
      range: { default: 120, min: 0, doc: It waits until every foe is within this many feet. }
      is_persistent: { default: false, doc: The repeated saves have disadvantage. }
    tracks:
      frightful_presence_uses: { start: 1, refill: fight }
    conditions:
      frightened_by_presence:
        changes: { hindered: true }
        ends: turn_end
        ends_with_source: true
        save_ends: >-
          (if ("frightened" in save_advantages) == target.frightful_presence_is_persistent then check_die
          else if target.frightful_presence_is_persistent then lowest(2, check_die) else highest(2, check_die))
          + wis_save >= target.frightful_presence_dc
    moves:
      use_frightful_presence: { effects: [{ try: resist_frightful_presence, who: foes }] }
      resist_frightful_presence:
        like: forced_save
        rolls:
          forced_dc: frightful_presence_dc
          forced_ability: '"wis"'
          save_matters: not target.is_fearless
          save_helped: inherited or "frightened" in target.save_advantages
        effects:
          - { name: frighten, when: save_matters and not saves, give: frightened_by_presence, for: 10 }
    actions:
      - name: frightful_presence
        cost: { frightful_presence_uses: 1 }
        target: self
        when: not has_acted
        move: use_frightful_presence

  undead_fortitude:
    doc: Damage that would fell it leaves 1 hit point on a Constitution save of 5 + the damage, unless radiant or critical.
    damage_steps:
      - name: undead_fortitude
        when: >-
          target.hp > 0 and amount >= target.hp and damage_type != radiant and not is_critical(result)
          and target.check_die + target.con_save >= 5 + amount
        amount: target.hp - 1

  relentless:
    doc: Once between rests, a small amount of damage that would fell it leaves 1 hit point.
    arguments:
      limit: { default: 7, min: 0, doc: The most damage that Relentless applies to. }
    tracks:
      relentless_uses: { start: 1, refill: short_rest }
    damage_steps:
      - name: relentless
        cost: { relentless_uses: 1 }
        when: target.hp > 0 and amount >= target.hp and amount <= target.relentless_limit
        amount: target.hp - 1

  parry:
    doc: Its reaction raises its AC against one melee attack, when that turns a hit into a miss.
    arguments:
      bonus: { default: 2, min: 0, doc: What a parry adds to its AC. }
    conditions:
      parrying: { changes: { ac: ac + parry_bonus } }
    moves:
      attack:
        effects:
          - { name: end_parry, when: target.parry, lift: parrying }
    triggers:
      react:
        on: attacked
        cost: { reactions: 1 }
        when: not attack.ranged and lands and not sure_hit and total < ac + parry_bonus and can_act
        effects: [give: parrying]

  reckless:
    doc: The monsters' name for "reckless_attack".
    changes: { reckless_attack: true }

  blood_frenzy:
    doc: Its melee attacks have advantage against a creature that has lost hit points.
    moves:
      attack:
        rolls: { helped: inherited or blood_frenzy and not attack.ranged and target.hp < full(target.hp) }
