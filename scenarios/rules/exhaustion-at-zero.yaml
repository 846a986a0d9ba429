name: exhaustion-at-zero
doc: 5e in which a creature with death saves gains a level of exhaustion whenever it drops to 0 hit points.
extends: dnd5e
options:
  exhaustion_penalty: { default: 2, doc: Taken from attack rolls and saves for each level of exhaustion. }
tracks: { exhaustion: { out_when: exhaustion >= 6, ending: killed } }
damage_steps:
  - {
      name: exhaustion,
      when: target.death_saves and target.hp > 0 and amount >= target.hp,
      effects: [{ change: exhaustion, by: 1 }],
    }
triggers: { recover_from_exhaustion: { on: long_rest, effects: [{ change: exhaustion, by: -1 }] } }
moves:
  attack:
    {
      rolls:
        {
          total: total - exhaustion_penalty * exhaustion,
          save_bonus: &save save_bonus - exhaustion_penalty * target.exhaustion,
        },
    }
  lone_blast: { rolls: { save_bonus: *save } }
