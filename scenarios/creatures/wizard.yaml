doc: An unarmoured caster of missiles and fireballs.
level: 5
highest_level: 20
str: 8
dex: 14
con: 14
int: 16
wis: 12
cha: 10
class: mage
armor_type: none
not_modelled: [other spells]
under:
  dnd35:
    int: 16 + floor(level / 4)
    hp: 4 + con_mod + floor((level - 1) * (2.5 + con_mod))
    bab: floor(level / 2)
    # Mage armor, cast beforehand.
    armor: 4
    reflex: floor(level / 3) + dex_mod
    will: 2 + floor(level / 2) + wis_mod
    features: [death saves]
    attacks:
      - { name: dagger, dice: 1d4, damage_type: piercing, grip: light, threat: 19 }
      - name: cone of cold
        spell: true
        damage: (min(level, 15))d6
        damage_type: cold
        targets: 6
        save_dc: 15 + int_mod
        uses: if level >= 10 then 2 else 1
        when: level >= 9
      - name: fireball
        spell: true
        range: 150
        damage: (min(level, 10))d6
        damage_type: fire
        targets: 4
        save_dc: 13 + int_mod
        uses: if level >= 6 then 2 else 1
        when: level >= 5
      - name: magic missile
        spell: true
        range: 120
        damage: repeat(min(5, ceil(level / 2)), 1d4+1)
        damage_type: force
        ranged: true
        touch: true
        automatic: true
        takes_turn: true
        uses: if level >= 2 then 2 else 1
    not_modelled: [the danger of casting in melee, feats]
    without: most spells
  dnd5e:
    int: if level >= 8 then 20 else if level >= 4 then 18 else 16
    hp: 6 + con_mod + (level - 1) * (4 + con_mod)
    # Mage armor, cast beforehand with one of its first-level slots.
    ac: 13 + dex_mod + armor_plus
    slots_1: full_caster_slots(1, caster_level) - 1
    shield: 0
    int_save: int_mod + proficiency_bonus
    wis_save: wis_mod + proficiency_bonus
    hit_die: d6
    # An evoker. Its first attack sets how near to its foes it goes.
    attacks:
      - name: fire bolt
        range: 120
        damage: (1 + (level >= 5) + (level >= 11) + (level >= 17))d10
        damage_type: fire
        ranged: true
        magical: true
        to_hit: proficiency_bonus + int_mod
    spells:
      - fire bolt
      - ray of frost
      - burning hands
      - magic missile
      - shield
      - scorching ray
      - counterspell
      - fireball
      - lightning bolt
      - cone of cold
      - chain lightning
      - disintegrate
      - finger of death
      - meteor swarm
    features:
      death saves: true
      arcane recovery: true
      potent cantrip: level >= 6
      empowered evocation: level >= 10
      overchannel: level >= 14
      spell mastery: level >= 18
      signature spells: level >= 20
    not_modelled: [disadvantage for casting in melee]
  bx:
    hp: floor(min(level, 9) * (2.5 + con_mod)) + max(0, level - 9)
    morale_score: 12
    armed: true
    speed: 40
    attacks:
      - { name: dagger, dice: 1d4, damage_type: piercing, weapon_size: small }
      - name: fireball
        range: 150
        damage: (level)d6
        damage_type: fire
        targets: 4
        save_against: spells
        uses: if level >= 6 then 2 else 1
        when: level >= 5
      - name: magic missile
        range: 120
        damage: repeat(1 + 2 * floor((level - 1) / 5), 1d6+1)
        damage_type: force
        ranged: true
        weapon_size: small
        automatic: true
        takes_turn: true
        uses: if level >= 2 then 2 else 1
    not_modelled: [losing a spell when hit]
    without: most spells
  acsx:
    estimate: true
    dueling: ceil(level / 3)
    attacks:
      - { name: dagger, ability: dex, damage_type: piercing }
      - name: fireball
        range: 150
        ability: int
        damage_type: fire
        targets: 4
        uses: if level >= 6 then 2 else 1
        when: level >= 5
    without: most spells
  thac0:
    hp: 4 + hp_per_die + floor((min(level, 10) - 1) * (2.5 + hp_per_die)) + max(0, level - 10)
    save: max(4, 12 - 2 * floor((level - 1) / 5))
    attacks:
      - { name: dagger, dice: 1d4, damage_type: piercing, speed: 2 }
      - name: fireball
        range: 150
        damage: (min(level, 10))d6
        damage_type: fire
        targets: 4
        uses: if level >= 6 then 2 else 1
        when: level >= 5
      - name: magic missile
        range: 120
        damage: repeat(min(5, ceil(level / 2)), 1d4+1)
        damage_type: force
        ranged: true
        automatic: true
        takes_turn: true
        uses: if level >= 2 then 2 else 1
    not_modelled: [casting time, losing a spell when hit]
    without: most spells
