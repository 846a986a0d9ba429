# Four built-in archetypes, with their spells and features, against the young red dragon of the 5e SRD.
title: A party against a young red dragon
rules: [dnd5e, glancing-blows]
sides:
  party: { creatures: [fighter, rogue, cleric, wizard], level: 7 }
  dragon: [young red dragon]
measures:
  someone_falls: { mean: fallen > 0 }
trials: 200000
