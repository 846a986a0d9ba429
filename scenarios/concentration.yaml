# The claim: a front-line cleric in chain mail must save for concentration nearly every turn, and a threshold cures it.
# The goblins' drill counts concentration_checks and spells_lost per round.
title: Can a cleric keep a spell up on the front line?
rules:
  - dnd5e
  - glancing-blows
  - use: glancing-blows
    name: threshold 5
    options: { concentration_threshold: 5 }
  - use: glancing-blows
    name: threshold 10
    options: { concentration_threshold: 10 }
creatures:
  goblin:
    hp: 7
    ac: 15
    dex: 14
    attacks:
      - { name: scimitar, to_hit: 4, damage: 1d6+2 }
  cleric:
    hp: 38
    ac: 18 # Chain mail and a shield.
    con: 14
    concentrating: true
    attacks:
      - { name: mace, to_hit: 5, damage: 1d6+2 }
sides:
  cleric: [cleric]
  goblins: [goblin]
sweep:
  goblin.count: 1..3
metric: spells_lost
highlight: { goblin.count: 2 }
trials: 100000
