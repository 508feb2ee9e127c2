name: Scorching Rebuke
summary: A reaction that burns a creature for attacking you.
lists: [Fire]
mana: { text: "1", cost: 1 }
time: { text: 1 reaction, reaction: true }
range: { text: 20m, metres: 20 }
damage:
  text: Burn
  types: [burn]
area:
  text: Creature that has just targeted you with a damage-dealing effect
  shape: targets
effects:
  - Cast this as a reaction when a creature aims a damaging effect at you.
  - That creature takes burn damage (1d6 per point of Arcane Power, plus your spellcasting ability), once and with no
    save.
keywords: [fire, retaliate]
basis: published
source: { title: Iron & Aether, edition: 2023 edition }
licence: game-facts
