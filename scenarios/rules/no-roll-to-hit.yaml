name: no-roll-to-hit
doc: Every attack hits, armour soaks some of it, and damage past 0 hit points drains Strength and forces a save.
extends: dnd5e
stats:
  soak: { default: "min(3, ceil(worn_armor / 3))", min: 0, doc: Taken off each weapon's damage. }
tracks:
  hp: { min: 0, out_when: hp < 0 } # Running out of hit points puts nobody out.
  strength: { start: "max(1, str)", out_when: strength <= 0, ending: killed }
  felled: { out_when: felled >= 1, ending: felled }
moves:
  attack:
    rolls: { lands: true }
    results:
      - { name: critical, remove: true }
      - { name: miss, remove: true }
damage_steps:
  - { name: soak, before: resistance, when: is_weapon_damage(damage_type), amount: amount - target.soak }
  - name: strength
    after: hit_points
    into: strength
    effects: [{ when: target.strength > 0 and target.check_die > target.strength, change: felled, by: 1 }]
features:
  death_saves: { remove: true } # It has its own rules for 0 hit points.
examples:
  - attacker: { hp: 9, ac: 12, attacks: [{ to_hit: 5, damage: 1d8+3 }] }
    target: { hp: 4, ac: 16, str: 11 }
    dice: [5, 12]
    result: hit
    damage: 6
