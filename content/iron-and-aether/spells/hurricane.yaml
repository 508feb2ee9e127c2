name: Hurricane
summary: Winds travel with you, battering those nearby and turning shots aside.
lists: [Air]
mana: { text: "5", cost: 5 }
time: { text: 6.5s, seconds: 6.5 }
range: { text: Self, kind: self }
damage:
  text: Phys., half proficiency
  types: [physical]
  scale: 0.5
  sustained: true
duration: { text: 1 minute, seconds: 60 }
concentration: true
area: { text: Sphere (8m), shape: sphere, diameter: 8 }
effects:
  - The winds travel with you. A creature takes physical damage (1d6 per two points of Arcane Power, rounded up, plus
    your spellcasting ability) on entering the area and at the start of each turn there.
  - Your R-DEF rises by your Arcane Save DR, as does that of anyone shot at through the winds. Your own shots are exempt.
  - Creatures inside, up to Huge, are slowed.
  - The spell puts out any flames that it engulfs.
doubt: The spell does not say how half proficiency is rounded. We round it up.
keywords: [wind, protect, slow, extinguish]
basis: published
source: { title: Iron & Aether, edition: 2023 edition }
licence: game-facts
