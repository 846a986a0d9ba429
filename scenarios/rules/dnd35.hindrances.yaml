features:
  web:
    doc: Eight times a day it throws a web at a foe that it cannot reach, up to 50 feet away and one size larger.
    arguments:
      dc: { default: 14 + floor(hit_dice_count / 2) + con_mod, doc: The Strength check that bursts its web. }
    tracks:
      web_uses: { start: 8, refill: long_rest }
    conditions:
      entangled:
        changes:
          { speed: floor(speed / 2), charges: false, dex_mod: dex_mod - 2, attack.position_bonus: position_bonus - 2 }
    moves:
      throw_web:
        rolls:
          web_roll: check_die
          web_bonus: bab + dex_mod + size_bonus(size) - 2 * floor((distance - advance - target.advance) / 10)
          web_lands: >-
            web_roll == best_roll or web_roll > worst_roll and web_roll + web_bonus >= target.touch_ac + target.stance_to_ac
        results:
          - name: hit
            when: web_lands
            hit: true
            effects: [give: entangled]
          - name: miss
      burst_web:
        effects:
          - { when: check_die + str_mod >= target.web_dc, lift: entangled, who: self }
    actions:
      - name: throw_web
        before: make_charge
        takes_turn: true
        cost: { web_uses: 1 }
        where: >-
          not target.entangled and target.size_steps <= size_steps + 1 and grappled not in target.immunities
          and distance - advance - target.advance > best_gap + 5 and distance - advance - target.advance <= 50
        when: distance > 0 and not is_grappling
        move: throw_web
    turn:
      actions:
        - name: burst_web
          before: make_charge
          target: source
          of: entangled
          when: count_foes(distance - advance - target.advance <= best_gap + speed) == 0
          move: burst_web

  frightful_presence:
    doc: When it first acts, each foe with fewer Hit Dice makes a Will save or is shaken for 4d6 rounds, or panicked up to 4 Hit Dice.
    arguments:
      dc: { default: 10 + floor(hit_dice_count / 2) + cha_mod, doc: The Will DC of its frightful presence. }
    stats:
      will: { default: floor(hit_dice_count / 3) + wis_mod, doc: "Its Will save bonus, for frightful presence." }
    tracks:
      frightful_presence_uses: { show: false, start: 1, refill: fight }
    conditions:
      shaken:
        ends: turn_end
        changes: { attack.position_bonus: position_bonus - 2, save_penalty: save_penalty + 2 }
      panicked: { ends: turn_end, loses_turn: true }
    moves:
      use_frightful_presence: { effects: [{ try: resist_frightful_presence, who: foes }] }
      resist_frightful_presence:
        rolls:
          save: target.check_die
          is_frightened: >-
            target.living and frightened not in target.immunities and not target.frightful_presence
            and target.hit_dice_count < hit_dice_count
            and (save == target.worst_roll or save < target.best_roll and save + target.will < frightful_presence_dc)
          fear_rounds: 4d6
        effects:
          - { when: is_frightened, give: shaken, for: fear_rounds }
          - { when: is_frightened and target.hit_dice_count <= 4, give: panicked, for: fear_rounds }
    actions:
      - {
          name: frightful_presence,
          before: stand_up,
          cost: { frightful_presence_uses: 1 },
          target: self,
          move: use_frightful_presence,
        }

  save_penalties:
    doc: The penalties that fear, sickness and negative levels put on every save.
    default: true
    stats:
      save_penalty: { formula: 0, show: false, doc: Taken off every save. }
    changes: { fortitude: fortitude - save_penalty, reflex: reflex - save_penalty, will: will - save_penalty }

  stench:
    doc: Once it is within 10 feet of them, living foes make a Fortitude save or take -2 to attacks, damage and saves.
    arguments:
      dc: { default: 10 + floor(hit_dice_count / 2) + con_mod, doc: The Fortitude DC of its stench. }
      range: { default: 10, min: 0, doc: Feet that its stench reaches. }
      rounds: { type: dice, default: 10, doc: How long its stench sickens. }
    conditions:
      exposed_to_stench: { show: false }
      sickened:
        ends: turn_end
        changes:
          attack.position_bonus: position_bonus - 2
          attack.power_damage: power_damage - 2
          save_penalty: save_penalty + 2
    moves:
      resist_stench:
        rolls:
          save: target.check_die
        effects:
          - when: >-
              not target.exposed_to_stench and target.living and poison not in target.immunities and not target.stench
              and distance - advance - target.advance <= stench_range
            effects:
              - { give: exposed_to_stench }
              - when: save == target.worst_roll or save < target.best_roll and save + target.fortitude < stench_dc
                give: sickened
                for: stench_rounds
    triggers:
      at_start: { on: fight_start, effects: &spread [{ try: resist_stench, who: foes }] }
      after_moving: { on: turn_end, when: distance > 0, effects: *spread }

  swarm:
    doc: It takes half as much again from areas, and nothing from a spell with one target. Its wounds nauseate.
    arguments:
      dc: { default: 10 + floor(hit_dice_count / 2) + con_mod, doc: The Fortitude DC of its distraction. }
    changes: { stands_at_zero: false, can_take_opportunity: false }
    conditions:
      nauseated: { loses_turn: true, ends: next_turn_end }
    moves:
      attack:
        effects:
          - name: distraction
            when: swarm and dealt > 0 and target.living
            rolls: { save: target.check_die }
            effects:
              - {
                  when: save == target.worst_roll or save < target.best_roll and save + target.fortitude < swarm_dc,
                  give: nauseated,
                }
    damage_steps:
      - name: swarm
        amount: if attack.spell and attack.targets <= 1 then 0 else if attack.targets > 0 then amount * 1.5 else amount
