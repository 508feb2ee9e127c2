name: Wilt
summary: A line on the ground rots creatures and kills plants.
lists: [Decay, Death]
mana: { text: "3", cost: 3 }
time: { text: 3.5s, seconds: 3.5 }
range: { text: Self, kind: self }
damage:
  text: Rot
  types: [rot]
  sustained: true
duration: { text: 1 minute, seconds: 60 }
area: { text: Line (10m), shape: line, length: 10 }
effects:
  - You draw a line on the ground, in any shape.
  - A creature takes rot damage (1d6 per point of Arcane Power, plus your spellcasting ability) on entering the area and
    at the start of each turn there.
  - Plants in the line, up to Big, die at once.
doubt: The Decay list differs by domain, and only the Dark domain's has this spell.
keywords: [plants, decay, blight]
basis: published
source: { title: Iron & Aether, edition: 2023 edition }
licence: game-facts
