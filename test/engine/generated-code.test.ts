/** Code for a long run is specialized and keeps many trials in flight. It must play the very trials that plain code does. */
import { test } from 'vitest';
import { expectSameTrials } from '../support/same-trials.js';

const VETERAN = { hp: 20, ac: 14, attacks: [{ count: 2, to_hit: 5, damage: '1d8+2' }] };

test.each([
  ['a party with state', 'bench/party.yaml'],
  ['a day of fights', { rules: ['bx'], sides: { a: 'knight, rogue', b: { fights: [['3 goblins'], ['2 wolves']] } } }],
  ['an order drawn each round', { rules: ['thac0'], sides: { a: '2 knights, rogue', b: '5 orcs' } }],
  [
    'sides that act together',
    { rules: ['sorted-pairs'], creatures: { unit: { hp: 1 } }, sides: { a: '4 unit', b: '3 unit' } },
  ],
  [
    'an order that the host sorts',
    { rules: ['dnd5e'], creatures: { veteran: VETERAN }, sides: { a: '15 veteran', b: '25 orcs' } },
  ],
  ['a sorted order with tie-breakers', { rules: ['dnd35'], sides: { a: '20 goblins', b: '10 orcs, 5 wolves' } }],
])('%s', (_name, scenario) => expectSameTrials(scenario, { interpretedCount: 3 }));
