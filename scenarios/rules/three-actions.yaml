name: three-actions
doc: 5e with three actions a turn, -5 for each earlier attack, four degrees of success, a shield to raise, and dying.
extends: dnd5e
stats:
  shield: { default: if worn_armor >= 2 then 2 else 0, min: 0, doc: The AC that its shield gives while raised. }
  hardness: { default: 5, min: 0, doc: The damage that its raised shield blocks as a reaction. }
  ac: ac - (if shielded then 0 else shield)
attack_stats:
  action_cost: { default: if takes_turn then 2 else 1, min: 1, doc: The actions that it takes. }
  can_cure: { formula: is_cure and is_ready, show: false }
tracks:
  actions: { start: 3, refill: turn }
  reactions: { start: 1, refill: turn }
  attacks_made: { refill: turn }
  hp: { min: 0, out_when: hp < 0 } # At 0 it is unconscious instead.
  dying: { out_when: dying >= 4, ending: killed }
  wounded: { doc: How many times it has dropped to 0 hit points. }
conditions: { shielded: { ends: turn_start }, unconscious: { out: unconscious } }
moves:
  attack:
    rolls:
      total: total - 5 * min(2, attacks_made)
      shift: (natural == 20) - (natural == 1)
      degree: shift + (total > target.ac - 10) + (total >= target.ac + 10) + (total >= target.ac)
      lands: degree >= 2
    results: [{ name: critical, when: degree >= 3 }, { name: critical_miss, when: degree <= 0 }]
    effects: [{ change: attacks_made, by: 1, who: self }]
  shield: { effects: [give: shielded] }
  cure: { effects: [lift: unconscious, { set: dying, to: 0 }] }
damage_steps:
  - { name: block, when: hit and target.shielded, cost: { reactions: 1 }, amount: amount - target.hardness }
triggers:
  drop:
    on: damaged
    when: hp == 0
    effects: [give: unconscious, { change: wounded, by: 1 }, { set: dying, to: wounded + (result == critical) }]
  recovery_check:
    on: turn_start
    when: dying > 0
    effects:
      - rolls: { check: d20 }
        effects: [{ change: dying, by: (check <= dying) + (if check < 10 + dying then 1 else -1) - (check == 20) }]
turn:
  swings: 0
  actions:
    - { name: cure, cost: &cost { actions: attack.action_cost } }
    - { name: revive, before: cure, each: attack, when: attack.can_cure, cost: *cost, move: cure, target: fallen_ally }
    - { name: area, cost: *cost }
    - { name: shield, before: alone, when: shield and not shielded, cost: { actions: 1 }, move: shield, target: self }
    - { name: alone, when: attack.targets == 0 and not attack.is_cure and attack.is_ready, cost: *cost }
features:
  death_saves: { remove: true } # It has its own rules for dying.
  action_surge: { remove: true }
  spellcasting:
    actions:
      - { name: cast_on_foe, cost: &spell_cost { actions: 2 - attack.is_bonus_spell } }
      - { name: cast_cantrip, cost: *spell_cost }
      - { name: cast_on_self, cost: *spell_cost }
      - { name: cast_on_ally, cost: *spell_cost }
      - { name: heal_with_spell, cost: *spell_cost }
      - { name: revive_with_spell, cost: *spell_cost }
