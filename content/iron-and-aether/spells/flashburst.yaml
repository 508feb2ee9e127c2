name: Flashburst
summary: Burns, stuns and blinds the creatures in a cube.
lists: [Fire]
mana: { text: "3", cost: 3 }
time: { text: 2s, seconds: 2 }
range: { text: 30m, metres: 30 }
damage:
  text: Burn, half proficiency
  types: [burn]
  scale: 0.5
save:
  text: Fortitude
  options: [fortitude]
area: { text: Cube (5m), shape: cube, side: 5 }
effects:
  - Creatures in the cube take burn damage (1d6 per two points of Arcane Power, rounded up, plus your spellcasting
    ability).
  - On a failed save, a creature is stunned and blinded until the end of your next turn. On a Partial Success, it is
    only blinded, for as long. A success leaves only the damage, with no reduction listed.
doubt: The spell does not say how half proficiency is rounded. We round it up.
keywords: [fire, stun, blind]
basis: published
source: { title: Iron & Aether, edition: 2023 edition }
licence: game-facts
