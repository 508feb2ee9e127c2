name: Immolate
summary: Sets a target alight, burning it every turn.
lists: [Fire]
mana: { text: "12", cost: 12 }
time: { text: 3.5s, seconds: 3.5 }
range: { text: 20m, metres: 20 }
damage:
  text: Burn
  types: [burn]
  reducedBy: armor
  sustained: true
duration: { text: 1 minute, seconds: 60 }
area: { text: Single Target, shape: targets }
effects:
  - The target takes burn damage (1d6 per point of Arcane Power, plus your spellcasting ability) when you cast the
    spell, and at the start of each of its turns until the fire is put out.
  - Only Armor reduces the damage.
modifications:
  - text: "+13"
    effect: Only arcane means, full immersion in water or the end of the spell puts the fire out.
    mana: 13
keywords: [fire, ignite]
basis: published
source: { title: Iron & Aether, edition: 2023 edition }
licence: game-facts
