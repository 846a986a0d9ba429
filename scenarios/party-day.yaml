# The claim: under glancing blows, chip damage wears a party down over a day.
# Four built-in archetypes of level 5 pace their spell slots, and spend hit dice at the short rest.
title: A party's adventuring day
rules: [dnd5e, glancing-blows]
sides:
  party: [fighter, paladin, cleric, wizard]
  monsters:
    fights: [[8 orcs], [3 ogres], short rest, [8 orcs], [2 ogres, 4 orcs]]
measures:
  slots_left: { mean: sum(slots_1 + slots_2 + slots_3), given: won }
  someone_falls: { mean: fallen > 0 }
trials: 100000
