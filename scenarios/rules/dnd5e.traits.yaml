features:
  # It stays in the fight at 0 hit points for as long as that attack takes.
  death_burst:
    doc: It makes an area attack as it dies.
    arguments:
      attack: { type: word, default: death burst, doc: The name of that attack. }
    changes:
      survives_zero_hp: true
      attack.count: if name == death_burst_attack then 0 else count
      attack.takes_turn: takes_turn and name != death_burst_attack
    tracks:
      death_bursts_left: { show: false, start: 1 }
    moves:
      die_after_burst:
        show: false
        effects: [{ set: slain, to: 1, who: self }]
      lone_blast:
        effects:
          - name: die_with_last_foe
            when: death_burst and attack.name == death_burst_attack and foes == 1 and target.hp <= 0
            effects: [{ set: slain, to: 1, who: self }]
    triggers:
      burst:
        on: damaged
        cost: { death_bursts_left: 1 }
        when: hp <= 0
        effects:
          - lift: stunned
          - lift: paralyzed
          - lift: caught_unaware
          - { try: area, attack: death_burst_attack, who: foe }
          - { try: die_after_burst, who: target }
          - { try: die_after_burst, who: self }
      die: { on: turn_start, when: hp <= 0, effects: [{ set: slain, to: 1 }] }

  rises_again:
    doc: At 0 hit points it falls, and dies only if it does not regenerate on its next turn or its side loses.
    changes: { survives_zero_hp: true }
    conditions:
      awaiting_regeneration: { out: killed }
    triggers:
      fall: { on: damaged, when: hp <= 0, effects: [give: awaiting_regeneration] }
      rise:
        on: turn_start
        when: awaiting_regeneration or hp <= 0
        effects:
          - { when: hp <= 0, set: slain, to: 1 }
          - { when: hp > 0, lift: awaiting_regeneration }
      die: { on: fight_end, when: awaiting_regeneration, effects: [{ set: slain, to: 1 }] }

  swarm:
    doc: It cannot regain hit points, passes the front rank, and deals less damage at half its hit points.
    attack_stats:
      bloodied_damage: { type: dice, default: 0, doc: The damage of a swarm with half its hit points or fewer. }
    changes:
      healing_limit: 0
      passes_front_rank: true
      attack.damage: if stated(bloodied_damage) and hp <= full(hp) / 2 then bloodied_damage else damage

  heated_body:
    doc: A creature that hits it with a melee attack from within 5 feet takes damage.
    arguments:
      damage: { type: dice, default: 1d10, doc: The damage that the attacker takes. }
      type: { type: word, default: fire, doc: Its damage type. }
    triggers:
      burn:
        on: attacked
        when: hit and (lands or not sure_miss) and attack.is_melee and (distance == 0 or distance - advance - target.advance <= 5)
        effects: [{ damage: heated_body_damage, type: heated_body_type, who: target }]

  absorption:
    doc: Damage of one type heals it instead.
    arguments:
      type: { type: word, default: lightning, doc: The damage type that it absorbs. }
    damage_steps:
      - name: absorption
        before: immunity
        when: damage_type == target.absorption_type
        amount: 0
        effects: [heal: amount]

  damage_aversion:
    doc: Damage of one type gives it disadvantage on attacks, or slows it, until the end of its next turn.
    arguments:
      type: { type: word, default: fire, doc: The damage type. }
      slows: { default: 0, min: 0, doc: "Feet of speed that it loses, in place of the disadvantage." }
    conditions:
      averse:
        ends: next_turn_end
        changes:
          hindered: hindered or damage_aversion_slows == 0
          speed: max(0, speed - damage_aversion_slows)
    damage_steps:
      - {
          name: damage_aversion,
          before: hit_points,
          when: damage_type == target.damage_aversion_type,
          effects: [give: averse],
        }

  weapon_materials:
    doc: Silvered and adamantine weapons pass some "nonmagical" defences.
    default: true
    stats:
      bypassed_by:
        { choices: [none, silvered, adamantine], default: none, doc: The weapons that pass its "nonmagical" defence. }
      nonmagical_exception:
        {
          choices: [none, bludgeoning, piercing, slashing],
          default: none,
          doc: A type that its "nonmagical" resistance omits.,
        }
    attack_stats:
      material: { choices: [plain, silvered, adamantine], default: plain, doc: What the weapon is made of. }
    damage_steps:
      - name: immunity
        when: >-
          not (target.bypassed_by != none and attack.material == target.bypassed_by and is_weapon_damage(damage_type)
          and damage_type not in target.immunities and target.weapons_ignored < 3) and inherited
      - name: resistance
        when: >-
          not ((target.bypassed_by != none and attack.material == target.bypassed_by or damage_type == target.nonmagical_exception)
          and is_weapon_damage(damage_type) and damage_type not in target.resistances and target.weapons_halved < 3) and inherited

  sunlight_sensitivity:
    doc: In sunlight, it attacks with disadvantage.
    stats:
      in_sunlight:
        { default: false, show: false, doc: "It fights in sunlight, which matters with sunlight_sensitivity." }
    changes: { hindered: hindered or in_sunlight }

  invisibility:
    doc: It has advantage on its attacks, and attacks on it have disadvantage, unless the foe has blindsight.
    arguments:
      ends_on_attack:
        { default: false, doc: "It starts each fight invisible, until it attacks or loses concentration." }
    stats:
      is_unseen: { formula: invisibility and not revealed, show: false }
    conditions:
      revealed: {}
    moves:
      area:
        effects:
          - &reveal { name: reveal, when: invisibility_ends_on_attack, give: revealed, who: self }
      attack:
        effects: [*reveal]
        rolls:
          helped: inherited or is_unseen and not target.blindsight
          hampered: inherited or target.is_unseen and not blindsight
    triggers:
      concentrate:
        on: damaged
        when: invisibility_ends_on_attack and not revealed and check_die + con_save < max(10, floor(amount / 2))
        effects: [give: revealed]

  ambush:
    doc: In the first round, it does more against a surprised foe.
    arguments:
      damage: { type: dice, default: 0, doc: Added to each hit on a surprised foe. }
      advantage: { default: false, doc: It has advantage against a surprised foe. }
      assassinates:
        {
          default: false,
          doc: "It has advantage against a foe that has had no turn, and its hits on a surprised one are critical.",
        }
    conditions:
      yet_to_act: { show: false, ends: turn_start }
    triggers:
      mark: { on: fight_start, when: ambush_assassinates and not drill, effects: [{ give: yet_to_act, who: foes }] }
    moves:
      attack:
        rolls:
          helped: inherited or ambush_advantage and target.surprised and not drill and round == 1 or ambush_assassinates and target.yet_to_act
          makes_hits_critical: inherited or ambush_assassinates and target.surprised and not drill and round == 1
        effects:
          - name: ambush
            when: maximum(ambush_damage) > 0 and hit and target.surprised and not drill and round == 1
            damage: if is_critical(result) then ambush_damage + dice_of(ambush_damage) else ambush_damage

  reactive:
    doc: It has a reaction in every turn.
    triggers:
      refill: { on: other_turn_end, when: value(lethargic) == 0, effects: [{ set: reactions, to: 1 }] }

  leadership:
    doc: With two allies standing, its action gives them d4 on attacks and saves for ten rounds, once between rests.
    tracks:
      leadership_uses: { start: 1, refill: short_rest }
    conditions:
      well_led:
        ends: source_turn_start
        ends_with_source: true
        changes:
          str_save: str_save + d4
          dex_save: dex_save + d4
          con_save: con_save + d4
          int_save: int_save + d4
          wis_save: wis_save + d4
          cha_save: cha_save + d4
    moves:
      lead: { effects: [{ try: follow_leader, who: allies }] }
      follow_leader: { show: false, effects: [{ when: not target.leadership, give: well_led, for: 10 }] }
      attack:
        rolls: { total: inherited + (if well_led then d4 else 0) }
    actions:
      - { name: lead, cost: { leadership_uses: 1 }, takes_turn: true, target: self, when: allies >= 2, move: lead }

  multiple_heads:
    doc: It makes each attack once for each head. Heavy damage in one turn kills a head, and two grow back.
    arguments:
      count: { default: 5, min: 1, whole: true, doc: The heads that it starts with. }
      threshold: { default: 25, min: 1, doc: The damage in one turn that kills a head. }
      healing: { default: 10, min: 0, doc: Hit points regained for each head that grows. }
      stopped_by: { type: word, default: fire, doc: The damage type that stops heads from growing. }
    tracks:
      heads_left: { start: multiple_heads_count, max: 50, refill: fight }
      heads_lost: { show: false, refill: fight }
      damage_this_turn: { show: false, refill: fight }
    conditions:
      cauterized: { ends: turn_end }
    damage_steps:
      - name: cauterize
        before: hit_points
        when: damage_type == target.multiple_heads_stopped_by
        effects: [give: cauterized]
    triggers:
      lose_head:
        on: damaged
        effects:
          - when: damage_this_turn < multiple_heads_threshold and damage_this_turn + amount >= multiple_heads_threshold
            effects: [{ change: heads_left, by: -1 }, { change: heads_lost, by: 1 }]
          - { change: damage_this_turn, by: amount }
          - { when: heads_left == 0, set: slain, to: 1 }
      next_turn: { on: other_turn_end, effects: [{ set: damage_this_turn, to: 0 }] }
      grow:
        on: turn_end
        effects:
          - when: not cauterized
            effects: [{ change: heads_left, by: 2 * heads_lost }, { heal: 2 * heads_lost * multiple_heads_healing }]
          - { set: heads_lost, to: 0 }
          - { set: damage_this_turn, to: 0 }
    turn:
      swings: if multiple_heads and attack.count == multiple_heads_count then heads_left else inherited

  rock_catching:
    doc: Its reaction and a Dexterity save stop the damage of an attack called "rock".
    arguments:
      dc: { default: 10, doc: The DC of that save. }
    damage_steps:
      - name: rock_catching
        before: immunity
        cost: { reactions: 1 }
        when: attack.name == "rock" and attack.ranged and damage_type == bludgeoning and target.can_act
        amount: if target.check_die + target.dex_save >= target.rock_catching_dc then 0 else amount
