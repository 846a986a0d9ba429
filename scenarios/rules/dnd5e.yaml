name: dnd5e
doc: The fifth edition's combat, with advantage, saves and concentration.

tables:
  is_weapon_damage: { physical: true, bludgeoning: true, piercing: true, slashing: true, else: false }
  # By result. They are tables so that a variant can remove a result, or add a row for a new one.
  is_critical: { critical: true, else: false }
  separate_dice_share: { else: 1 }
  size_rank: { small: 1, medium: 2, large: 3, huge: 4, gargantuan: 5, colossal: 6, else: 0 }
  usual_save: { grappled: '"str"', restrained: '"str"', prone: '"str"', frightened: '"wis"', else: '"con"' }

stats:
  ac:
    absolute: true
    require_set: { that: ac >= 0, fix: A minus sign does not lower it. Give the whole number. }
    formula: 10 + armor_plus + unarmored_bonus + (if max_dex > 0 then min(dex_mod, max_dex) else 0)
    doc: Armour class, as printed.
    require: { that: stated(ac), missing: ac, fix: 'Add "ac:" to it, as its stat block prints it.' }
  armor_plus: { default: 0, doc: The magic of its armour and shield. Part of its AC. }
  unarmored_bonus: { default: 0, doc: "Such as a monk's Wisdom. Part of its AC." }
  max_dex:
    default: 0
    min: 0
    doc: The most Dexterity bonus that its armour allows. Above 0, setting or sweeping its Dexterity moves its AC.
  proficiency_bonus: { formula: "2 + floor((max(1, level) - 1) / 4)", show: false, doc: By default from its level. }
  initiative: { formula: dex_mod, doc: Initiative modifier. }
  str_save: { formula: str_mod, show: false, doc: Its whole bonus on Strength saves. }
  dex_save: { formula: dex_mod, show: false, doc: Its whole bonus on Dexterity saves. }
  con_save: { formula: con_mod, show: false, doc: Its whole bonus on Constitution saves. }
  int_save: { formula: int_mod, show: false, doc: Its whole bonus on Intelligence saves. }
  wis_save: { formula: wis_mod, show: false, doc: Its whole bonus on Wisdom saves. }
  cha_save: { formula: cha_mod, show: false, doc: Its whole bonus on Charisma saves. }
  resistances:
    doc: Types of damage that are halved. "physical" is any weapon's, and "nonmagical" any that is not magical.
    choices:
      &defences [
        nonmagical,
        physical,
        bludgeoning,
        piercing,
        slashing,
        acid,
        cold,
        fire,
        force,
        lightning,
        necrotic,
        poison,
        psychic,
        radiant,
        thunder,
      ]
    default: []
  vulnerabilities: { doc: Types of damage that are doubled., choices: *defences, default: [] }
  immunities:
    doc: Types of damage, and conditions, that it ignores.
    choices:
      [
        nonmagical,
        physical,
        bludgeoning,
        piercing,
        slashing,
        acid,
        cold,
        fire,
        force,
        lightning,
        necrotic,
        poison,
        psychic,
        radiant,
        thunder,
        poisoned,
        frightened,
        grappled,
        restrained,
        prone,
        stunned,
        paralyzed,
        blinded,
        asleep,
        petrified,
        charmed,
      ]
    default: []
  regeneration_stopped_by:
    doc: Types of damage that stop it from regenerating on its next turn.
    choices:
      &damage_types [
        physical,
        bludgeoning,
        piercing,
        slashing,
        acid,
        cold,
        fire,
        force,
        lightning,
        necrotic,
        poison,
        psychic,
        radiant,
        thunder,
      ]
    default: []
  creature_kind:
    doc: Read by a foe's "rider_spares".
    choices:
      &creature_kinds [
        humanoid,
        aberration,
        beast,
        celestial,
        construct,
        dragon,
        elemental,
        fey,
        fiend,
        giant,
        monstrosity,
        ooze,
        plant,
        undead,
      ]
    default: humanoid
  pack_tactics: { default: false, doc: It has advantage while an ally stands. }
  concentrating: { default: false, doc: "It keeps up a spell, and casts it again on its next turn if it is lost." }

  check_die: { formula: d20, show: false, doc: "Rolled for attacks, saves and initiative." }
  worn_armor:
    formula: max(0, printed(ac) - 10 - max(0, dex_mod) - unarmored_bonus - armor_plus)
    show: false
    doc: The part of its printed AC that is plain armour, shield or hide.

  # How many of bludgeoning, piercing and slashing each list covers.
  weapons_ignored:
    formula: >-
      if physical in immunities then 3
      else (bludgeoning in immunities) + (piercing in immunities) + (slashing in immunities)
    show: false
  weapons_halved:
    formula: >-
      if physical in resistances then 3
      else (bludgeoning in resistances) + (piercing in resistances) + (slashing in resistances)
    show: false
  weapons_doubled:
    formula: >-
      if physical in vulnerabilities then 3
      else (bludgeoning in vulnerabilities) + (piercing in vulnerabilities) + (slashing in vulnerabilities)
    show: false
  minds_weapon_type:
    formula: weapons_ignored in [1, 2] or weapons_halved in [1, 2] or weapons_doubled in [1, 2]
    show: false
  holds_spell: { formula: concentrating and not spell_lost and not stunned and not paralyzed, show: false }
  survives_zero_hp: { formula: false, show: false, doc: Its hit points stop at 0 without killing it. }
  healing_limit: { formula: 1000000000, show: false, doc: Healing cannot take its hit points above this. }
  hindered: { formula: poisoned or frightened or restrained or prone, show: false }
  exposed: { formula: restrained or stunned or paralyzed, show: false }

attack_stats:
  finesse: { default: false, doc: Uses the better of Strength and Dexterity. }
  ability_mod:
    formula: if finesse then max(str_mod, dex_mod) else if ranged then dex_mod else str_mod
    show: false
  damage_bonus: if targets > 0 then 0 else enhancement + (if off_hand then min(0, ability_mod) else ability_mod)
  to_hit:
    formula: proficiency_bonus + ability_mod + enhancement
    doc: The printed attack bonus.
    require:
      that: stated(level) or stated(proficiency_bonus)
      missing: to_hit
      fix: Add "to_hit:" to each attack, or give the creature a "level" to derive it from.
  threat: { default: 20, min: 2, max: 20, doc: The lowest roll that is a critical hit. }
  advantage: { default: false, doc: It always has advantage. }
  disadvantage: { default: false, doc: It always has disadvantage. }
  magical: { type: boolean, default: enhancement > 0 or targets > 0, doc: It gets past "nonmagical" defences. }
  hex: { type: dice, default: 0, doc: Extra dice on every hit. }
  hex_type: { choices: *damage_types, default: damage_type, doc: 'The type of its "hex" dice, such as necrotic.' }
  burst: { type: dice, default: 0, doc: "Extra dice on the first solid hit of each turn, such as Sneak Attack." }
  burst_type: { choices: *damage_types, default: damage_type, doc: 'The type of its "burst" dice, such as radiant.' }
  burst_when:
    choices: [always, sneak_attack]
    default: always
    doc: With "sneak_attack", the burst needs advantage, or a standing ally and no disadvantage.
  burst_uses: { default: 0, min: 0, doc: "How many bursts it has in a day, such as smites. Unlimited if left out." }
  extra_damage: { type: dice, default: 0, doc: "Damage of a second type, on every hit or area attack." }
  extra_type: { choices: *damage_types, doc: 'The type of its "extra_damage", such as fire.' }
  rider:
    choices:
      [
        none,
        poisoned,
        frightened,
        grappled,
        restrained,
        prone,
        stunned,
        paralyzed,
        blinded,
        asleep,
        lethargic,
        weakened,
        unhealable,
        suffering,
        petrifying,
        petrified,
      ]
    default: none
    doc: A condition given on a hit, unless the target saves.
  rider_turns: { type: dice, default: 1, min: 1, doc: How many of the target's turns the rider lasts. }
  rider_max_size:
    choices: [tiny, small, medium, large, huge, gargantuan, colossal]
    default: colossal
    doc: The largest target that the rider affects.
  rider_spares: { choices: *creature_kinds, default: [], doc: The types of creature that the rider does not affect. }
  rider_damage: { type: dice, default: 0, doc: Damage on a hit that a save halves or prevents. }
  rider_type: { choices: *damage_types, doc: 'The type of its "rider_damage", such as poison.' }
  save_dc: { absolute: true, doc: The save against its rider or area. }
  allows_save:
    { default: true, doc: 'If false, its rider or area has full effect with no roll, and needs no "save_dc".' }
  save_ability:
    choices: [str, dex, con, int, wis, cha]
    default: if targets > 0 then "dex" else usual_save(rider)
    doc: The ability that saves against it.

  is_typed:
    formula: true
    show: false
    require:
      that: stated(damage_type)
      missing: damage_type
      fix: Its foe takes bludgeoning, piercing and slashing differently, so add "damage_type:" to each attack.
  has_extra: { formula: maximum(extra_damage) > 0, show: false }
  bonus: { formula: flat_of(damage), show: false, doc: The flat damage modifier. }
  bursts:
    formula: maximum(burst) > 0 and not burst_spent and (not stated(burst_uses) or burst_uses > 0)
    show: false
  # Dice of the weapon's own type join its damage, so that resistance and armour apply once to the sum.
  # A stat cannot see the target, so a burst that only the target's condition earns is dealt separately.
  burst_joins:
    formula: >-
      bursts and burst_type == damage_type
      and (burst_when == always or not disadvantage and not hindered and (advantage or allies > 0))
    show: false
  has_separate_hex: { formula: maximum(hex) > 0 and hex_type != damage_type, show: false }
  solid_damage:
    formula: damage + (if has_separate_hex then 0 else hex) + (if burst_joins then burst else 0)
    show: false
  critical_dice: { formula: dice_of(solid_damage), show: false, doc: What a critical hit adds. }
  critical_extra: { formula: dice_of(extra_damage), show: false, doc: What it adds to the second type of damage. }
  critical_hex: { formula: dice_of(hex), show: false, doc: What it adds to a hex that is dealt separately. }
  critical_burst: { formula: dice_of(burst), show: false, doc: What it adds to a burst that is dealt separately. }

tracks:
  hp:
    min: if survives_zero_hp then 0 else -1000000000
    ceiling: healing_limit
    out_when: hp <= (if survives_zero_hp then -1 else 0)
  extra_blast: { show: false, doc: 'The one "extra_damage" roll of an area attack that catches several foes.' }

attack_tracks:
  burst_uses: {}

conditions:
  poisoned: { ends: next_turn_end }
  frightened: { ends: next_turn_end }
  grappled: { ends: next_turn_end, doc: "It only stops movement, so it changes no roll." }
  restrained: { ends: next_turn_end }
  prone: { ends: turn_start, doc: It gets up as its turn starts. }
  stunned: { ends: next_turn_end, loses_turn: true }
  paralyzed: { ends: next_turn_end, loses_turn: true }
  burst_spent: { ends: turn_end, show: false, doc: It has had its burst for this turn. }
  spell_lost: { ends: turn_start, doc: It has no spell to concentrate on. }
  seared: { ends: turn_end, doc: It does not regenerate on its next turn. }

moves:
  attack:
    rolls:
      helped: attack.advantage or target.exposed or target.prone and not attack.ranged or pack_tactics and allies > 0
      hampered: attack.disadvantage or hindered or target.prone and attack.ranged
      natural: if helped == hampered then check_die else if helped then highest(2, check_die) else lowest(2, check_die)
      total: natural + attack.to_hit
      sure_hit: natural >= attack.threat
      sure_miss: natural == minimum(check_die)
      hits_automatically: false
      lands: sure_hit or hits_automatically or not sure_miss and total >= target.ac
      makes_hits_critical: target.paralyzed and not attack.ranged
      earns_burst: >-
        attack.burst_joins or attack.bursts
        and (attack.burst_when == always or (if helped == hampered then allies > 0 else helped))
      save_helped: false
      save_hampered: &save_hampered attack.save_ability == dex and target.restrained
      save_roll: &save_roll >-
        if save_helped == save_hampered then target.check_die
        else if save_helped then highest(2, target.check_die) else lowest(2, target.check_die)
      save_bonus: &save_bonus >-
        if attack.save_ability == str then target.str_save else if attack.save_ability == dex then target.dex_save
        else if attack.save_ability == con then target.con_save else if attack.save_ability == int then target.int_save
        else if attack.save_ability == wis then target.wis_save else target.cha_save
      passes_save: &passes_save >-
        attack.allows_save and not (attack.save_ability in [str, dex] and (target.stunned or target.paralyzed))
        and save_roll + save_bonus >= attack.save_dc
      saves: passes_save
    results:
      - name: critical
        when: sure_hit or makes_hits_critical and lands
        hit: true
        damage: attack.solid_damage + attack.critical_dice
        effects:
          - name: extra_damage
            when: attack.has_extra
            damage: attack.extra_damage + attack.critical_extra
            type: attack.extra_type
      - name: hit
        when: lands
        hit: true
        damage: attack.solid_damage
        effects:
          - { name: extra_damage, when: attack.has_extra, damage: attack.extra_damage, type: attack.extra_type }
      - name: miss
    effects:
      - name: separate_hex
        when: attack.has_separate_hex and hit
        damage: if is_critical(result) then attack.hex + attack.critical_hex else attack.hex * separate_dice_share(result)
        type: attack.hex_type
      - name: separate_burst
        when: earns_burst and not attack.burst_joins and hit
        damage: if is_critical(result) then attack.burst + attack.critical_burst else attack.burst * separate_dice_share(result)
        type: attack.burst_type
      - name: spend_burst
        when: earns_burst and hit
        who: self
        effects:
          - give: burst_spent
          - { when: stated(attack.burst_uses), change: burst_uses, by: -1 }
      - name: riders
        when: hit
        effects:
          - when: maximum(attack.rider_damage) > 0
            damage: >-
              if not saves then attack.rider_damage else if attack.on_save == half then attack.rider_damage / 2 else 0
            type: attack.rider_type
          - &rider
            name: rider
            when: >-
              attack.rider != none and attack.rider not in target.immunities
              and target.creature_kind not in attack.rider_spares
              and size_rank(target.size) <= size_rank(attack.rider_max_size) and not saves
            effects:
              - when: attack.rider in [stunned, paralyzed] and target.holds_spell
                count: spells_lost
                who: target
              - { give: attack.rider, for: attack.rider_turns }
  area:
    effects:
      - name: roll_extra_once
        when: attack.has_extra and attack.targets > 1 and foes > 1
        set: extra_blast
        to: attack.extra_damage
        who: self
  lone_blast:
    rolls:
      save_helped: false
      save_hampered: *save_hampered
      save_roll: *save_roll
      save_bonus: *save_bonus
      passes_save: *passes_save
      saves: passes_save
      extra_harm: attack.extra_damage
    effects:
      - name: extra_damage
        when: attack.has_extra and (not saves or attack.on_save == half)
        damage: if saves then extra_harm / 2 else extra_harm
        type: attack.extra_type
      - *rider
  shared_blast:
    rolls:
      extra_harm: extra_blast

damage_steps:
  - name: weapon_type
    doc: Changes nothing. It refuses a weapon with no type when the type would matter.
    when: target.minds_weapon_type and damage_type == physical and attack.is_typed
  - name: immunity
    when: >-
      damage_type in target.immunities or is_weapon_damage(damage_type)
      and (target.weapons_ignored == 3 or nonmagical in target.immunities and not attack.magical)
    amount: 0
  - name: resistance
    when: >-
      damage_type in target.resistances or is_weapon_damage(damage_type)
      and (target.weapons_halved == 3 or nonmagical in target.resistances and not attack.magical)
    amount: amount / 2
  - name: vulnerability
    when: >-
      damage_type in target.vulnerabilities or is_weapon_damage(damage_type)
      and (target.weapons_doubled == 3 or nonmagical in target.vulnerabilities and not attack.magical)
    amount: amount * 2
  - name: searing
    when: target.regeneration > 0 and damage_type in target.regeneration_stopped_by
    effects:
      - give: seared

triggers:
  regeneration:
    when: inherited and not seared
  concentration:
    on: damaged
    when: concentrating and holds_spell
    effects:
      - count: concentration_checks
      - when: check_die + con_save < max(10, floor(amount / 2))
        effects:
          - give: spell_lost
          - count: spells_lost

turn:
  initiative: { roll: check_die + initiative }

features:
  movement:
    changes: { speed: if grappled or restrained then 0 else speed }
    attack_stats:
      normal_range:
        { default: range, min: 0, doc: "Feet. Beyond this, up to its range, a ranged attack has disadvantage." }
    moves:
      attack:
        rolls:
          hampered: >-
            hampered or distance > 0 and attack.ranged and distance - advance - target.advance > attack.normal_range
