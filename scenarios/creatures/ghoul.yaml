doc: An undead corpse eater with a paralysing touch.
size: medium
under:
  dnd35:
    hit_dice_count: 2
    hp: 13
    str: 13
    dex: 15
    con: 0
    bab: 1
    natural_armor: 2
    reflex: dex_mod
    fortitude: 0
    multiattack_feat: true
    immune_to_criticals: true
    immunities: [poison, poisoned, stunned, paralyzed]
    will: 5
    features: [{ paralysis: { dc: 12, rounds: 1d4+1 } }]
    attacks:
      - { name: bite, kind: natural, dice: 1d6, damage_type: piercing, bypasses: [bludgeoning, slashing] }
      - { name: claw, kind: natural, count: 2, secondary: true, dice: 1d3, damage_type: slashing, bypasses: [piercing] }
  dnd5e:
    hp: 22
    str: 13
    dex: 15
    int: 7
    cha: 6
    ac: 12
    max_dex: 99
    proficiency_bonus: 2
    immunities: [poison, poisoned, charmed]
    creature_kind: undead
    lineage: ghoul
    challenge_rating: 1
    attacks:
      - name: claws
        finesse: true
        dice: 2d4
        damage_type: slashing
        rider: paralyzed
        save_dc: 10
        rider_ends: save
        rider_spares: [undead]
        spares_lineage: elf
  bx:
    monster: true
    level: 2
    hp: 9
    descending_ac: 6
    morale_score: 9
    armed: false
    attacks:
      - { name: claw, count: 2, damage: 1d3, damage_type: slashing, weapon_size: small }
      - { name: bite, damage: 1d3, damage_type: piercing, weapon_size: small }
    not_modelled: [paralysis]
    without: paralysis
  acsx:
    estimate: true
    str: 13
    dex: 15
    dueling: 2
    acsx_ac: 4
    attacks:
      - { name: claws, ability: dex, damage_type: slashing }
    not_modelled: [paralysis]
    without: paralysis
  thac0:
    estimate: true
    level: 2
    hp: 9
    thac0: 18
    descending_ac: 6
    save: 16
    attacks:
      - { name: claw, count: 2, damage: 1d3, damage_type: slashing, kind: natural, speed: 3 }
      - { name: bite, damage: 1d3, damage_type: piercing, kind: natural, speed: 3 }
    not_modelled: [paralysis]
    without: paralysis
