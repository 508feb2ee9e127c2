name: Ice Bolt
summary: A long-range bolt of ice that can knock a target back, and deals double damage to structures.
lists: [Frost]
mana: { text: "1", cost: 1 }
time: { text: 3.5s, seconds: 3.5 }
range: { text: 100m, metres: 100 }
damage:
  text: Frz./Phys.
  types: [freeze, physical]
save:
  text: Fortitude
  options: [fortitude]
  onlyIfDamaged: true
area: { text: Single Target, shape: targets }
effects:
  - The target takes freeze/physical damage (1d6 per point of Arcane Power, plus your spellcasting ability). Objects and
    structures take double.
  - The target saves only if some final damage gets through.
  - On a failed save, it is pushed 1d3 m and falls prone. On a Partial Success, it is pushed or falls prone, but not
    both. A success leaves only the damage, with no reduction listed.
doubt: Who chooses between push and prone on a Partial Success is not stated.
keywords: [ice, cold, push, prone, siege]
related: [iron-and-aether/bolt]
basis: published
source: { title: Iron & Aether, edition: 2023 edition }
licence: game-facts
