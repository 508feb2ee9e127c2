name: Shower of Sparks
summary: Sparks burn and blind a target close by.
lists: [Fire]
mana: { text: "1", cost: 1 }
time: { text: 2s, seconds: 2 }
range: { text: 3m, metres: 3 }
damage:
  text: Burn
  types: [burn]
save:
  text: Reflex
  options: [reflex]
area: { text: Single Target, shape: targets }
effects:
  - The target takes burn damage (1d6 per point of Arcane Power, plus your spellcasting ability).
  - On a failed save, it is blinded through its next two turns. On a Partial Success, it is blinded through its next
    turn.
keywords: [fire, blind]
basis: published
source: { title: Iron & Aether, edition: 2023 edition }
licence: game-facts
