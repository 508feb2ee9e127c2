name: Warp
summary: Ruins or repairs an object at a touch.
lists: [Earth]
mana: { text: "2", cost: 2 }
time: { text: 3.5s, seconds: 3.5 }
range: { text: Touch, kind: touch }
damage:
  text: Physical
  types: [physical]
  lands: later
area: { text: Single Object, shape: targets }
effects:
  - You ruin one Tiny object in any way you choose, short of vaporising it.
  - Alternatively you repair one, unless it has been pulverised, vaporised or otherwise obliterated.
  - Against a worn item, or an autonomous creature such as an Automaton, the spell is resolved as a melee attack that
    deals physical damage (1d6 per point of Arcane Power, plus your spellcasting ability).
modifications:
  - text: "+3"
    effect: Affect a Small, Medium or Big object.
    mana: 3
  - text: +3 more per size above Big
    effect: Affect an object larger than Big, on top of the 3 Mana for a Big one.
    mana: 3
    most: 99
keywords: [repair, mend, break, sunder]
basis: published
source: { title: Iron & Aether, edition: 2023 edition }
licence: game-facts
