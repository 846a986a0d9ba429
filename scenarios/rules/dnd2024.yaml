name: dnd2024
doc: The 2024 revision of 5e, with weapon masteries. Surprise gives disadvantage on initiative.
extends: dnd5e

attack_stats:
  mastery:
    choices: [none, cleave, graze, nick, push, sap, slow, topple, vex]
    default: none
    doc: The mastery property of the weapon, if its wielder can use it.

tracks:
  cleaves_left: { start: 1, refill: turn }

conditions:
  cleave_origin: { show: false, doc: It was the first target of a Cleave. }
  cleaving: { changes: { attack.damage: "damage - max(0, ability_mod)" } }
  sapped: { ends: source_turn_start, doc: Its next attack has disadvantage. }
  vexing: { ends: next_turn_end, show: false, doc: Its next attack on a vexed creature has advantage. }
  vexed: { ends: source_next_turn_end }

moves:
  attack:
    rolls:
      helped: inherited or vexing and target.vexed
      hampered: inherited or sapped
    effects:
      - { name: end_sap, lift: sapped, who: self }
      - { name: end_vex, when: vexing and target.vexed, lift: vexing, who: self }
      - { name: graze, when: attack.mastery == graze and not hit, damage: attack.ability_mod }
      - { name: sap, when: attack.mastery == sap and hit, give: sapped }
      - name: vex
        when: attack.mastery == vex and hit and dealt > 0
        effects: [give: vexed, { give: vexing, who: self }]
      - name: cleave
        cost: { cleaves_left: 1 }
        when: attack.mastery == cleave and hit and not attack.ranged and foes > 1
        effects:
          - give: cleave_origin
          - { give: cleaving, who: self }
          - { try: attack, who: foe }
          - { try: end_cleave, who: foes }
  end_cleave:
    show: false
    effects: [lift: cleave_origin, { lift: cleaving, who: self }]

triggers:
  surprise: { remove: true }

turn:
  reaches: inherited and not (cleaving and target.cleave_origin)
  initiative: { roll: "(if surprised then lowest(2, check_die) else check_die) + initiative" }

# These read other features, so they are dropped together with them.
features:
  topple_mastery:
    doc: The mastery property Topple.
    default: true
    moves:
      attack:
        effects:
          - name: topple
            when: attack.mastery == topple and hit and not target.prone and "prone" not in target.immunities
            try: topple_target
      topple_target:
        like: forced_save
        rolls: { forced_dc: 8 + attack.ability_mod + proficiency_bonus, save_matters: false }
        effects:
          - { name: knock_prone, when: not saves, give: prone }
  movement_masteries:
    doc: The mastery properties Push and Slow, which matter only with a "distance".
    default: true
    conditions:
      slowed_by_weapon: { ends: source_turn_start, changes: { speed: "max(0, speed - 10)" } }
    moves:
      attack:
        effects:
          - { name: slow, when: distance > 0 and attack.mastery == slow and hit and dealt > 0, give: slowed_by_weapon }
          - name: push
            when: distance > 0 and attack.mastery == push and hit and size_rank(target.size) <= size_rank(large)
            change: advance
            by: -10

examples:
  - attacker: { hp: 9, ac: 12, str: 16, attacks: [{ to_hit: 5, damage: 2d6+3, mastery: graze }] }
    target: { hp: 20, ac: 16 }
    dice: [2]
    result: miss
    damage: 3
